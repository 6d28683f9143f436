// graphics.shots: every shot of a pool, in one draw.
#include "lua/shots.h"

#include "lua/graphics/graphics.h"

static const char FUNCTION[] = "graphics.shots";

typedef struct {
    double alpha, size, length, glow;
} Look;

// A mesh is turned to fly nose first. A sprite takes its stretch in the same four numbers.
static Quat orient(const DrawOptions *draw, Vec3 velocity, double length) {
    Vec3 direction = vec3_unit_or(velocity, vec3(0, 0, -1)),
         stretch = vec3_scale(direction, length);
    if (draw->mesh) return quat_from_angles(vec3_yaw(direction), vec3_pitch(direction), 0);
    return (Quat){stretch.x, stretch.y, stretch.z, 0};
}

static int draw_shots(lua_State *L) {
    static const Option OPTIONS[] = {OPTION_RANGE(Look, alpha, 0, 1),
                                     OPTION_RANGE(Look, size, 0, WORLD_EXTENT),
                                     OPTION_RANGE(Look, length, 0, WORLD_EXTENT),
                                     OPTION_RANGE(Look, glow, 0, 1000),
                                     OPTION_OTHER("mesh"),
                                     OPTION_OTHER("material"),
                                     OPTION_OTHER("color"),
                                     {0}};
    const Shots *shots = check_object(L, 1, "graphics.shots: the first argument", &SHOTS_CLASS);
    lua_settop(L, 2);
    Look look = {.alpha = 1, .size = 1};
    read_options(L, 2, FUNCTION, OPTIONS, &look);
    DrawOptions draw = DRAW_DEFAULTS;
    draw.position = graphics_scene()->camera.position; // so that the nearest are the most exact
    draw.scale = vec3_scale(draw.scale, look.size);
    draw.glow = look.glow;
    draw.mesh = option_resource(L, 2, FUNCTION, "mesh", &MESH_CLASS);
    draw.material = option_resource(L, 2, FUNCTION, "material", &MATERIAL_CLASS);
    option_color(L, 2, FUNCTION, "color", &draw.color);
    if (!shots->flying.count) return 0;

    Error error;
    Instance *instance = scene_add_instances(graphics_scene(), &draw, shots->flying.count, &error);
    if (!instance) raise_error(L, "%s: %s", FUNCTION, error.message);
    for (size_t i = 0; i < shots->flying.count; i++, instance++) {
        const Shot *shot = &shots->flying.at[i];
        Vec3 offset =
            vec3_sub(vec3_lerp(shot->previous, shot->position, look.alpha), draw.position);
        Quat turn = orient(&draw, shot->velocity, look.length);
        const float place[] = {(float)offset.x, (float)offset.y, (float)offset.z};
        const float rotation[] = {(float)turn.x, (float)turn.y, (float)turn.z, (float)turn.w};
        memcpy(instance->offset, place, sizeof place);
        memcpy(instance->rotation, rotation, sizeof rotation);
    }
    return 0;
}

const luaL_Reg SHOT_FUNCTIONS[] = {{"shots", draw_shots}, {0}};
