#include "render/gl/stroke_pass.h"

#include "base/memory.h"
#include "render/attributes.h"

void stroke_pass_open(StrokePass *pass) {
    glGenVertexArrays(1, &pass->vertex_array);
    glBindVertexArray(pass->vertex_array);
    glGenBuffers(1, &pass->buffer);
    glBindBuffer(GL_ARRAY_BUFFER, pass->buffer);
    FLOAT_ATTRIBUTE(0, StrokeVertex, position);
    FLOAT_ATTRIBUTE(1, StrokeVertex, along);
    FLOAT_ATTRIBUTE(2, StrokeVertex, shape);
    FLOAT_ATTRIBUTE(3, StrokeVertex, color);
}

void stroke_pass_close(StrokePass *pass) {
    memory_free(pass->vertices);
}

static void add_vertex(StrokePass *pass, const StrokePoint *point, Vec3 camera, Vec3 along,
                       float side) {
    Vec3 at = vec3_sub(point->position, camera);
    pass->vertices =
        memory_reserve(pass->vertices, &pass->capacity, pass->count + 1, sizeof *pass->vertices);
    pass->vertices[pass->count++] = (StrokeVertex){{at.x, at.y, at.z},
                                                   {along.x, along.y, along.z},
                                                   {side, point->width, point->softness},
                                                   point->color};
}

// Its first and last vertices are doubled, which joins it to its neighbours by empty triangles.
static void add_strip(StrokePass *pass, const StrokePoint *points, size_t count, Vec3 camera) {
    Vec3 along = vec3(0, 1, 0);
    for (size_t i = 0; i < count; i++) {
        Vec3 before = points[i ? i - 1 : 0].position;
        Vec3 after = points[i + 1 < count ? i + 1 : i].position;
        along = vec3_unit_or(vec3_sub(after, before), along);
        if (i == 0) add_vertex(pass, &points[i], camera, along, -1);
        add_vertex(pass, &points[i], camera, along, -1);
        add_vertex(pass, &points[i], camera, along, 1);
        if (i + 1 == count) add_vertex(pass, &points[i], camera, along, 1);
    }
}

static void add_stroke(StrokePass *pass, const Scene *scene, const Stroke *stroke) {
    const StrokePoint *points = scene->points + stroke->first;
    // A line may turn sharply, so each of its segments stands alone and keeps its width.
    size_t run = points[0].width < 0 ? 2 : stroke->count;
    for (size_t i = 0; i + run <= stroke->count; i += run - 1)
        add_strip(pass, points + i, run, scene->camera.position);
}

void stroke_pass_draw(StrokePass *pass, Frame *frame) {
    const Scene *scene = frame->scene;
    for (StrokeLayer layer = 0; layer < STROKE_LAYERS; layer++) {
        pass->count = 0;
        for (size_t i = 0; i < scene->stroke_count; i++)
            if (scene->strokes[i].layer == layer && scene->strokes[i].count >= 2)
                add_stroke(pass, scene, &scene->strokes[i]);
        if (!pass->count || !frame_use(frame, SHADER_STROKE, 0)) continue;
        frame_set_surface(frame, NULL, layer == STROKE_ADDED ? BLEND_ADD : BLEND_ALPHA);
        if (layer == STROKE_THROUGH_WALLS) glDisable(GL_DEPTH_TEST);
        glBindVertexArray(pass->vertex_array);
        stream_buffer(GL_ARRAY_BUFFER, pass->buffer, pass->vertices,
                      pass->count * sizeof *pass->vertices);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, (GLsizei)pass->count);
        frame_count_draw(frame, pass->count - 2);
    }
}
