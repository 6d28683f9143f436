// The draw list: all that one frame shows. Filling it needs no display.
#pragma once

#include "base/quat.h"
#include "render/camera.h"
#include "render/hud.h"
#include "render/landscape.h"
#include "render/material.h"
#include "render/mesh.h"
#include "render/sky.h"

// For one frame. A call that would pass a limit fails and adds nothing.
enum {
    SCENE_MAX_DRAWS = 1 << 16,
    SCENE_MAX_INSTANCES = 1 << 19,
    SCENE_MAX_TRIANGLES = 1 << 25,
    SCENE_MAX_JOINTS = 1 << 14,
    SCENE_MAX_STROKE_POINTS = 1 << 17,
    SCENE_MAX_LIGHTS = 1024, // of which the nearest few shine
};

// Column by column, as in OpenGL and cglm. It takes a vertex to its posed place in the mesh's
// space.
typedef struct {
    float m[16];
} JointMatrix;

typedef struct {
    Mesh *mesh;         // NULL draws a sprite: a soft disc facing the camera, `scale.x` across
    Material *material; // NULL is plain for a mesh, and a glow for a sprite
    Vec3 position;
    Quat rotation;
    Vec3 scale;
    Vec3 stretch; // a sprite is smeared along this
    Color color;
    double glow;
    double range;              // hidden further from the camera than this; 0 for no limit
    const JointMatrix *joints; // copied; without them a skinned mesh is drawn at rest
    size_t joint_count;
} DrawOptions;

#define DRAW_DEFAULTS                                                                              \
    ((DrawOptions){.rotation = QUAT_IDENTITY, .scale = {1, 1, 1}, .color = COLOR_WHITE})

// What the fraction of `first_joint` is in the full shadow of a hill.
#define INSTANCE_FULL_SHADE 0.98

// As shaders/mesh.vert reads it.
typedef struct {
    float offset[3], glow;
    float rotation[4]; // a sprite's stretch
    float scale[3], first_joint;
    Color color;
} Instance;

typedef struct {
    Mesh *mesh;
    Material *material;
    Vec3 origin; // in doubles, so that the camera can be taken off before rounding
    Vec3 centre; // with the radius, bounds the posed mesh in its own space
    double radius, range;
    size_t first, count; // instances
    Blend blend;
    bool skinned, mirrored;
} Draw;

typedef enum { STROKE_BLENDED, STROKE_ADDED, STROKE_THROUGH_WALLS, STROKE_LAYERS } StrokeLayer;

typedef struct {
    Vec3 position;
    float width; // metres; if negative, HUD units at any distance
    float softness;
    Color color;
} StrokePoint;

// A ribbon or a line through points, turned to face the camera.
typedef struct {
    size_t first, count;
    StrokeLayer layer;
} Stroke;

typedef struct {
    Vec3 position;
    double radius;
    Color color;
    bool is_shadow; // darkens the ground straight below instead, by the colour's alpha
} Light;

// An upright cylinder without ends, in which lit surfaces lose their colour.
typedef struct {
    Vec3 position;
    double radius, cleared, strength;
} Gloom;

enum { SCENE_MAX_VIEWS = 4, SCENE_MAX_GLOOMS = 4 };

// Zeroed, it is ready for scene_reset.
typedef struct Scene {
    Camera camera;
    bool camera_is_fixed; // a tool has set it for this frame, so scripts cannot
    Sky sky;
    double time; // seconds, for cosmetic motion
    Hud hud;
    Landscape landscape;

    Draw *draws;
    size_t draw_count, draw_capacity;
    Instance *instances;
    size_t instance_count, instance_capacity, triangle_count;
    JointMatrix *joints;
    size_t joint_count, joint_capacity;
    Stroke *strokes;
    size_t stroke_count, stroke_capacity;
    StrokePoint *points;
    size_t point_count, point_capacity;
    Light lights[SCENE_MAX_LIGHTS];
    size_t light_count;
    Gloom glooms[SCENE_MAX_GLOOMS];
    size_t gloom_count;
    struct {
        size_t draws, instances, triangles, joints, strokes, points, lights, glooms;
    } kept; // so many outlast scene_clear

    // A split screen: each view is a scene of its own, and this one adds only its HUD over them.
    struct Scene *views;
    int view_count;
    int filling; // the view that is being drawn into, from 1; 0 for this scene
} Scene;

void scene_reset(Scene *scene);              // clears it, and restores the default camera and sky
void scene_clear(Scene *scene, double time); // keeps the camera and the sky
// Makes all that has been drawn in the world so far outlast scene_clear, or ends that.
void scene_keep(Scene *scene, bool keeps);
void scene_free(Scene *scene); // what it holds; it is then as if zeroed

// Draws into one of `count` views from now on, or with 0 into the scene itself. The scene keeps the
// first view's camera, from which sounds are heard, and its sky.
void scene_fill_view(Scene *scene, int view, int count);

// Two views stand side by side, and three or four each take a quarter of the screen.
static inline int scene_view_rows(const Scene *scene) {
    return scene->view_count > 2 ? 2 : 1;
}

bool scene_draw(Scene *scene, const DrawOptions *options, Error *error);
// Gives `count` copies of the draw's instance for the caller to vary, or NULL.
Instance *scene_add_instances(Scene *scene, const DrawOptions *options, size_t count, Error *error);

// Gives `count` points for the caller to fill, or NULL.
StrokePoint *scene_add_stroke(Scene *scene, StrokeLayer layer, size_t count, Error *error);
bool scene_add_light(Scene *scene, Light light, Error *error);
void scene_add_gloom(Scene *scene, Gloom gloom); // those nearest to the camera are kept
