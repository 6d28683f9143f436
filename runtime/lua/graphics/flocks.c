// graphics.flock: every follower of a flock, in one draw.
#include "lua/flock/scripts.h"
#include "lua/graphics/graphics.h"

static const char FUNCTION[] = "graphics.flock";

typedef struct {
    double alpha, size, glow;
} Look;

static void read_colors(lua_State *L, const Flock *flock, Color plain, Color *by_motion) {
    for (size_t i = 0; i < flock->motion_count; i++) by_motion[i] = plain;
    if (!push_option(L, 2, "colors")) return;
    check_table(L, -1, "graphics.flock: colors");
    for (size_t i = 0; i < flock->motion_count; i++)
        option_color(L, lua_gettop(L), "graphics.flock: colors", flock->motions[i].name,
                     &by_motion[i]);
}

static int draw_flock(lua_State *L) {
    static const Option OPTIONS[] = {OPTION_RANGE(Look, alpha, 0, 1),
                                     OPTION_RANGE(Look, size, 0, WORLD_EXTENT),
                                     OPTION_RANGE(Look, glow, 0, 1000),
                                     OPTION_OTHER("mesh"),
                                     OPTION_OTHER("material"),
                                     OPTION_OTHER("color"),
                                     OPTION_OTHER("colors"),
                                     {0}};
    const Flock *flock = check_object(L, 1, "graphics.flock: the first argument", &FLOCK_CLASS);
    lua_settop(L, 2);
    Look look = {.alpha = 1, .size = 1};
    read_options(L, 2, FUNCTION, OPTIONS, &look);
    DrawOptions draw = DRAW_DEFAULTS;
    draw.position = flock->leader;
    draw.scale = vec3_scale(draw.scale, look.size);
    draw.glow = look.glow;
    draw.mesh = option_resource(L, 2, FUNCTION, "mesh", &MESH_CLASS);
    draw.material = option_resource(L, 2, FUNCTION, "material", &MATERIAL_CLASS);
    option_color(L, 2, FUNCTION, "color", &draw.color);
    Color colors[FLOCK_MOTION_LIMIT];
    read_colors(L, flock, draw.color, colors);
    if (flock_count(flock) == 0) return 0;

    Error error;
    Instance *instance = scene_add_instances(graphics_scene(), &draw, flock_count(flock), &error);
    if (!instance) raise_error(L, "%s: %s", FUNCTION, error.message);
    for (size_t i = 0; i < flock->length; i++) {
        if (flock_state(flock, i) == FOLLOWER_REMOVED) continue;
        Vec3 offset = vec3_sub(flock_position(flock, i, look.alpha), draw.position);
        instance->offset[0] = (float)offset.x;
        instance->offset[1] = (float)offset.y;
        instance->offset[2] = (float)offset.z;
        instance->color = colors[flock_motion_of(flock, i)];
        instance++;
    }
    return 0;
}

const luaL_Reg FLOCK_FUNCTIONS[] = {{"flock", draw_flock}, {0}};
