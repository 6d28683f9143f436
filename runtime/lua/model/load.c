#include "base/memory.h"
#include "base/problems.h"
#include "lua/assets.h"
#include "lua/context.h"
#include "lua/model/handles.h"
#include "model/import.h"
#include "platform/worker.h"

#include <stdio.h>

typedef struct {
    lua_State *L;
    Asset asset;
    Error problem; // the first problem found with a material or its images
    bool has_height_map;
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

// Tries each of the names, which are one to a line. If all fail, it gives the first one's error.
static bool push_image(Loading *loading, const char *names, Asset *asset, Error *error) {
    Error later;
    for (const char *at = names;; at++) {
        char name[1024];
        snprintf(name, sizeof name, "%.*s", (int)strcspn(at, "\n"), at);
        if (push_asset(loading->L, name, loading->asset.name, asset, at == names ? error : &later))
            return true;
        if (!(at = strchr(at, '\n'))) return false;
    }
}

// An OBJ's bump map may be of heights, which are grey, where we need normals.
static bool is_height_map(const Model *model, const ModelImage *image, const Texture *texture) {
    const uint8_t *first = texture->pixels;
    for (size_t i = 0; first[0] == first[1] && first[1] == first[2] && i < model->materials.count;
         i++)
        if (model->materials.items[i].maps[MAP_NORMAL].image == image - model->images.items)
            return true;
    return false;
}

static Texture *load_image(void *context, const Model *model, const ModelImage *image) {
    Loading *loading = context;
    int top = lua_gettop(loading->L);
    Asset asset = {model->text.items + image->bytes.first, image->bytes.count, "an embedded image"};
    Error error;
    Texture *texture = NULL;
    if (asset.size || push_image(loading, model->text.items + image->name, &asset, &error))
        texture = texture_decode(asset.bytes, asset.size, asset.name, &error);
    lua_settop(loading->L, top);
    if (!texture) report(loading, error.message);
    if (!texture || !is_height_map(model, image, texture)) return texture;
    loading->has_height_map = true;
    resource_release(texture);
    return NULL;
}

static void warn_of_ignored(const Loading *loading, const Model *model) {
    if (!model->ignored.count && !loading->has_height_map) return;
    push_context_field(loading->L, "warn");
    lua_pushfstring(loading->L, "%s uses what Alula does not read: %s%s%s", loading->asset.name,
                    model->ignored.items,
                    model->ignored.count && loading->has_height_map ? ", " : "",
                    loading->has_height_map ? "a bump map of heights" : "");
    lua_call(loading->L, 1, 0);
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
    warn_of_ignored(&loading, &((DrawnModel *)*handle)->model);
    if (!loading.problem.message[0]) return 1;
    lua_pushstring(L, loading.problem.message);
    return 2;
}
