#include "motion/animation/animator.h"

#include "lua/model/handles.h"

#include <stdlib.h>
#include <string.h>

// Its links map the name of each state to its index.
typedef struct {
    Animator animator;
    ModelView view;
} Handle;

static const Class ANIMATOR_CLASS;

static Handle *check_animator(lua_State *L, const char *what) {
    return check_object(L, 1, what, &ANIMATOR_CLASS);
}

// A number, or a list of one to three. Gives how many there were.
static size_t check_point(lua_State *L, int index, const char *what, Vec3 *point) {
    double parts[3] = {0};
    size_t count = 1;
    if (is_table(L, index)) {
        const double *numbers = check_numbers(L, index, what, 3, &count);
        if (!count) raise_error(L, "%s must be a list of one to three numbers", what);
        memcpy(parts, numbers, count * sizeof *parts);
        lua_pop(L, 1);
    } else {
        parts[0] = check_number(L, index, what);
    }
    *point = vec3(parts[0], parts[1], parts[2]);
    return count;
}

static size_t read_samples(lua_State *L, int list, const char *what, const DrawnModel *drawn,
                           BlendSample *samples) {
    static const Option OPTIONS[] = {OPTION_OTHER("clip"), OPTION_OTHER("at"), {0}};
    size_t count = is_table(L, list) ? lua_objlen(L, list) : 0, axes = 0;
    if (count < 1 || count > BLEND_MAX_SAMPLES)
        raise_error(L, "%s must be a clip's name, or a list of 1 to %d { clip =, at = }", what,
                    BLEND_MAX_SAMPLES);
    for (size_t i = 0; i < count; i++) {
        const char *where = lua_pushfstring(L, "%s[%d]", what, (int)i + 1);
        lua_rawgeti(L, list, (int)i + 1);
        check_table(L, -1, where);
        read_options(L, -1, where, OPTIONS, NULL);
        push_raw_field(L, -1, "clip");
        samples[i].clip = check_clip(L, -2, lua_pushfstring(L, "%s.clip", where), drawn);
        push_raw_field(L, -3, "at");
        size_t given = check_point(L, -2, lua_pushfstring(L, "%s.at", where), &samples[i].at);
        if (i && given != axes)
            raise_error(L, "%s.at has %zu axes, and the first sample has %zu", where, given, axes);
        axes = given;
        for (size_t k = 0; k < i; k++)
            if (vec3_distance(samples[k].at, samples[i].at) < 1e-9)
                raise_error(L, "%s is at the same point as sample %zu", where, k + 1);
        lua_pop(L, 6);
    }
    return count;
}

static void add_state(lua_State *L, Handle *handle, const char *name) {
    const char *what = lua_pushfstring(L, "model:animator: %s", name);
    push_raw_field(L, 2, name);
    BlendSample samples[BLEND_MAX_SAMPLES] = {0};
    size_t count = 1;
    if (lua_type(L, -1) == LUA_TSTRING)
        samples[0].clip = check_clip(L, -1, what, handle->view.drawn);
    else
        count = read_samples(L, lua_gettop(L), what, handle->view.drawn, samples);
    if (handle->animator.sample_count + count > ANIMATOR_MAX_SAMPLES)
        raise_error(L, "model:animator: the limit is %d samples in all", ANIMATOR_MAX_SAMPLES);
    animator_add_state(&handle->animator, samples, count);
    lua_pop(L, 2);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

// In order, so that poses are summed the same way in every run.
static size_t list_states(lua_State *L, const char **names) {
    size_t count = 0;
    for (lua_pushnil(L); lua_next(L, 2); lua_pop(L, 1)) {
        if (count == ANIMATOR_MAX_STATES)
            raise_error(L, "model:animator: the limit is %d states", ANIMATOR_MAX_STATES);
        names[count++] = check_string(L, -2, "model:animator: the name of a state");
    }
    qsort(names, count, sizeof *names, compare_names);
    return count;
}

int new_animator(lua_State *L) {
    const ModelView *view = check_object(L, 1, "model:animator", &MODEL_CLASS);
    check_table(L, 2, "model:animator: states");
    const char *names[ANIMATOR_MAX_STATES];
    size_t count = list_states(L, names);
    Handle *handle = push_object(L, &ANIMATOR_CLASS);
    handle->view = *view;
    DrawnModel *drawn = resource_retain(view->drawn);
    animator_init(&handle->animator, model_skeleton(&drawn->model));
    push_object_links(L, -1);
    for (size_t i = 0; i < count; i++) {
        add_state(L, handle, names[i]);
        set_number(L, names[i], (double)i);
    }
    lua_pop(L, 1);
    return 1;
}

typedef struct {
    const char *state;
    double fade, rate;
} UpdateOptions;

static size_t find_state(lua_State *L, const char *name) {
    push_object_links(L, 1);
    push_raw_field(L, -1, name);
    if (lua_isnil(L, -1)) raise_error(L, "animator:update: there is no state '%.60s'", name);
    return lua_tointeger(L, -1);
}

static int update(lua_State *L) {
    static const Option OPTIONS[] = {OPTION_STRING(UpdateOptions, state),
                                     OPTION_RANGE(UpdateOptions, fade, 0, 3600),
                                     OPTION_RANGE(UpdateOptions, rate, -1000, 1000),
                                     OPTION_OTHER("at"),
                                     {0}};
    Animator *animator = &check_animator(L, "animator:update")->animator;
    double seconds = check_range(L, 2, "animator:update: seconds", 0, NUMBER_LIMIT);
    lua_settop(L, 3);
    UpdateOptions options = {.fade = 0.25, .rate = 1};
    read_options(L, 3, "animator:update", OPTIONS, &options);
    size_t index = options.state ? find_state(L, options.state) : animator->current;
    AnimatorState *state = &animator->states[index];
    if (push_option(L, 3, "at")) check_point(L, -1, "animator:update: at", &state->at);
    state->rate = options.rate;
    if (options.state) animator_enter(animator, index, options.fade);
    animator_update(animator, seconds);
    return 0;
}

static int add_layer(lua_State *L) {
    static const Option OPTIONS[] = {OPTION_RANGE(Layer, rate, 0.01, 100),
                                     OPTION_RANGE(Layer, weight, 0, 1),
                                     OPTION_RANGE(Layer, fade_in, 0, 3600),
                                     OPTION_RANGE(Layer, fade_out, 0, 3600),
                                     {0}};
    Handle *handle = check_animator(L, "animator:layer");
    Layer layer = {check_clip(L, 2, "animator:layer", handle->view.drawn), .rate = 1, .weight = 1,
                   .fade_in = 0.05, .fade_out = 0.1};
    read_options(L, 3, "animator:layer", OPTIONS, &layer);
    animator_add_layer(&handle->animator, layer);
    return 0;
}

static int bend(lua_State *L) {
    Handle *handle = check_animator(L, "animator:bend");
    size_t node = check_node(L, 2, "animator:bend", handle->view.drawn);
    animator_bend(&handle->animator, node, check_quat(L, 3, "animator:bend: rotation"));
    return 0;
}

static int morph(lua_State *L) {
    Handle *handle = check_animator(L, "animator:morph");
    const Model *model = &handle->view.drawn->model;
    size_t first = check_morph(L, 2, "animator:morph", handle->view.drawn);
    double weight = check_range(L, 3, "animator:morph: weight", -100, 100);
    // Several meshes may each have a target of that name.
    for (size_t i = first; i < model->nodes.count; i++)
        if (model->notes.items[i].role == NODE_WEIGHT &&
            strcmp(model->text.items + model->nodes.items[i].name, lua_tostring(L, 2)) == 0)
            handle->animator.pose[i].position.x = weight;
    handle->animator.placed = false;
    return 0;
}

static int get_weights(lua_State *L) {
    const Handle *handle = check_animator(L, "animator:weights");
    lua_newtable(L);
    for (size_t i = 0; i < handle->animator.sample_count; i++) {
        if (handle->animator.weights[i] == 0) continue;
        const char *name =
            handle->view.drawn->model.text.items + handle->animator.samples[i].clip->name;
        push_raw_field(L, -1, name);
        double weight = lua_tonumber(L, -1) + handle->animator.weights[i];
        lua_pop(L, 1);
        set_number(L, name, weight);
    }
    return 1;
}

static int get_joint(lua_State *L) {
    Handle *handle = check_animator(L, "animator:joint");
    return push_joint(L, "animator:joint", &handle->view, animator_places(&handle->animator));
}

static int draw(lua_State *L) {
    Handle *handle = check_animator(L, "animator:draw");
    return draw_model(L, "animator:draw", &handle->view, animator_places(&handle->animator));
}

static void push_phase(lua_State *L, void *object) {
    const Animator *animator = &((Handle *)object)->animator;
    lua_pushnumber(L, animator->states[animator->current].phase);
}

static void destroy(void *object) {
    Handle *handle = object;
    animator_free(&handle->animator);
    resource_release(handle->view.drawn);
}

static const luaL_Reg METHODS[] = {
    {"update", update},       {"layer", add_layer}, {"bend", bend}, {"morph", morph},
    {"weights", get_weights}, {"joint", get_joint}, {"draw", draw}, {0}};
static const Property PROPERTIES[] = {{"phase", push_phase}, {0}};
static const Class ANIMATOR_CLASS = {"animator", sizeof(Handle), METHODS, PROPERTIES,
                                     .destroy = destroy};
