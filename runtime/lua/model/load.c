#include "base/memory.h"
#include "base/problems.h"
#include "lua/assets.h"
#include "lua/model/handles.h"
#include "model/import.h"
#include "platform/worker.h"

typedef struct {
    lua_State *L;
    Asset asset;
    Error problem; // the first with a material
} Loading;

typedef struct {
    bool placeholder;
} LoadOptions;

static bool read_beside(void *context, const char *name, ModelFile *file, Error *error) {
    Loading *loading = context;
    Asset asset;
    if (!push_asset(loading->L, name, loading->asset.name, &asset, error)) return false;
    *file = (ModelFile){asset.bytes, asset.size};
    return true;
}

static bool import_asset(Loading *loading, Bytes *packed, Error *error) {
    const Asset *asset = &loading->asset;
    ModelSource source = {asset->name, {asset->bytes, asset->size}, read_beside, loading};
    Import import = {0};
    int top = lua_gettop(loading->L);
    Bytes request = {0};
    bool done = import_gather(&source, &import, error);
    if (done) import_pack(&import, &request);
    lua_settop(loading->L, top);
    import_free(&import);
    done = done && worker_run(&request, packed, error);
    memory_free(request.data);
    return done;
}

static void report(Loading *loading, const char *cause) {
    Error problem;
    fail(&problem, "%s: %s", loading->asset.name, cause);
    problems_add(PROBLEM_SEEN, &problem);
    if (!loading->problem.message[0]) loading->problem = problem;
}

static Texture *load_image(void *context, const Model *model, const ModelImage *image) {
    Loading *loading = context;
    int top = lua_gettop(loading->L);
    Asset asset = {model->text.items + image->bytes.first, image->bytes.count, "an embedded image"};
    Error error;
    Texture *texture = NULL;
    if (asset.size || push_asset(loading->L, model->text.items + image->name, loading->asset.name,
                                 &asset, &error))
        texture = texture_decode(asset.bytes, asset.size, asset.name, &error);
    lua_settop(loading->L, top);
    if (!texture) report(loading, error.message);
    return texture;
}

static DrawnModel *read_model(Loading *loading, Error *error) {
    Model model = {0};
    Error cause;
    DrawnModel *drawn = NULL;
    if (import_asset(loading, &model.packed, &cause) && model_unpack(&model, &cause)) {
        if (model.warning.count) report(loading, model.warning.items);
        drawn = drawn_model_new(&model, loading->asset.name, load_image, loading, &cause);
    } else {
        model_free(&model);
    }
    if (!drawn) fail(error, "%s: %s", loading->asset.name, cause.message);
    return drawn;
}

int load_model(lua_State *L) {
    static const Option OPTIONS[] = {OPTION_BOOLEAN(LoadOptions, placeholder), {0}};
    const char *name = check_string(L, 1, "model.load: name");
    LoadOptions options = {0};
    read_options(L, 2, "model.load", OPTIONS, &options);

    Loading loading = {.L = L};
    Error error;
    bool found = push_asset(L, name, NULL, &loading.asset, &error);
    void **handle = push_resource(L, &MODEL_CLASS);
    if (found) *handle = read_model(&loading, &error);
    if (!*handle) {
        if (!options.placeholder) return push_failure(L, &error);
        problems_add(PROBLEM_SEEN, &error);
        loading.problem = error;
        *handle = drawn_model_placeholder(name, &error);
    }
    finish_resource(L, "model.load", &error);
    if (!loading.problem.message[0]) return 1;
    lua_pushstring(L, loading.problem.message);
    return 2;
}
