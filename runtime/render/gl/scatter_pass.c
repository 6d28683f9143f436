#include "render/gl/scatter_pass.h"

#include "render/attributes.h"

enum { FRAMES_KEPT = 30 };

static void release_buffer(ScatterBuffer *entry) {
    scatter_release(entry->scatter);
    glDeleteVertexArrays(1, &entry->vertex_array);
    glDeleteBuffers(1, &entry->buffer);
}

void scatter_pass_close(ScatterPass *pass) {
    for (size_t i = 0; i < pass->buffers.count; i++) release_buffer(&pass->buffers.at[i]);
    memory_free(pass->buffers.at);
    scatter_choice_free(&pass->choice);
}

void scatter_pass_begin(ScatterPass *pass) {
    pass->frame++;
    for (size_t i = pass->buffers.count; i-- > 0;) {
        if (pass->buffers.at[i].last_frame + FRAMES_KEPT > pass->frame) continue;
        release_buffer(&pass->buffers.at[i]);
        pass->buffers.at[i] = pass->buffers.at[--pass->buffers.count];
    }
}

static ScatterBuffer upload(Scatter *scatter) {
    ScatterBuffer entry = {.scatter = scatter_retain(scatter)};
    glGenVertexArrays(1, &entry.vertex_array);
    glBindVertexArray(entry.vertex_array);
    glGenBuffers(1, &entry.buffer);
    glBindBuffer(GL_ARRAY_BUFFER, entry.buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(scatter->count * sizeof *scatter->items),
                 scatter->items, GL_STATIC_DRAW);
    FLOAT_ATTRIBUTE(0, ScatterItem, position);
    FLOAT_ATTRIBUTE(1, ScatterItem, scale);
    FLOAT_ATTRIBUTE(2, ScatterItem, rotation);
    FLOAT_ATTRIBUTE(3, ScatterItem, variation);
    FLOAT_ATTRIBUTE(4, ScatterItem, rank);
    return entry;
}

static void bind_items(ScatterPass *pass, Scatter *scatter) {
    size_t i = 0;
    while (i < pass->buffers.count && pass->buffers.at[i].scatter != scatter) i++;
    if (i == pass->buffers.count) LIST_PUSH(pass->buffers, upload(scatter));
    pass->buffers.at[i].last_frame = pass->frame;
    glBindVertexArray(pass->buffers.at[i].vertex_array);
}

// As shaders/scatter.vert reads them.
static void set_scatter(GLuint program, const ScatterDraw *draw, const ScatterChoice *choice,
                        Vec3 camera) {
    Vec3 corner = vec3_sub(draw->corner, camera), at = draw->part.position, size = draw->part.scale;
    Quat turn = draw->part.rotation;
    Color first = draw->color, second = draw->second_color;
    const float numbers[][4] = {{corner.x, corner.y, corner.z, draw->item_radius},
                                {at.x, at.y, at.z, choice->full_reach},
                                {turn.x, turn.y, turn.z, turn.w},
                                {size.x, size.y, size.z, choice->range},
                                {first.r, first.g, first.b, draw->wind},
                                {second.r, second.g, second.b, 0}};
    glUniform4fv(glGetUniformLocation(program, "scatter"), COUNT_OF(numbers), numbers[0]);
}

static void capture_instances(ScatterPass *pass, size_t count) {
    if (!pass->chosen) {
        glGenBuffers(1, &pass->chosen);
        glGenBuffers(1, &pass->instances);
    }
    if (count > pass->instance_capacity) {
        pass->instance_capacity = 2 * count;
        glBindBuffer(GL_ARRAY_BUFFER, pass->instances);
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(2 * count * sizeof(Instance)), NULL,
                     GL_DYNAMIC_COPY);
    }
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, pass->instances);
    glEnable(GL_RASTERIZER_DISCARD);
    glBeginTransformFeedback(GL_POINTS);
    for (int grade = 0; grade < SCATTER_GRADES; grade++) {
        const IndexList *items = &pass->choice.items[grade];
        if (!items->count) continue;
        stream_buffer(GL_ELEMENT_ARRAY_BUFFER, pass->chosen, items->at,
                      items->count * sizeof *items->at);
        glDrawElements(GL_POINTS, (GLsizei)items->count, GL_UNSIGNED_INT, NULL);
    }
    glEndTransformFeedback();
    glDisable(GL_RASTERIZER_DISCARD);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
}

// `land` is the terrain whose hills shade them, or NULL.
static bool make_instances(ScatterPass *pass, Frame *frame, const ScatterDraw *draw,
                           const TerrainTextures *land) {
    size_t count = 0;
    for (int grade = 0; grade < SCATTER_GRADES; grade++) count += pass->choice.items[grade].count;
    GLuint program = count ? frame_use(frame, SHADER_SCATTER, land ? VARIANT_ON_LAND : 0) : 0;
    if (!program) return false;
    set_scatter(program, draw, &pass->choice, frame->scene->camera.position);
    if (land) terrain_textures_use(land, program, frame->scene->camera.position);
    bind_items(pass, draw->scatter);
    capture_instances(pass, count);
    frame_count_draw(frame, 0);
    return true;
}

static void draw_instances(ScatterPass *pass, Frame *frame, const ScatterDraw *scatter,
                           MeshChoice choice) {
    frame_set_surface(frame, scatter->material ? &scatter->material->options : NULL, BLEND_OPAQUE);
    Vec3 scale = scatter->part.scale;
    // A rough mesh casts with its far side, or it would shade the fine one inside it.
    Draw draw = {scatter->mesh, scatter->material,
                 .mirrored = (scale.x * scale.y * scale.z < 0) != pass->choice.is_rough};
    size_t first = 0;
    for (int grade = 0; grade < SCATTER_GRADES; grade++) {
        SortedDraw look = {&draw, .mesh = pass->choice.meshes[grade]};
        Batch batch = {&look, first, .count = pass->choice.items[grade].count};
        if (batch.count) mesh_batch_draw(frame, &batch, pass->instances, choice);
        first += batch.count;
    }
}

void scatter_pass_draw(ScatterPass *pass, Frame *frame, const View *view,
                       const TerrainCache *terrains, MeshChoice choice) {
    const Landscape *landscape = &frame->scene->landscape;
    bool is_casting = choice == MESHES_CASTING;
    for (size_t i = 0; i < landscape->scatters.count; i++) {
        const ScatterDraw *draw = &landscape->scatters.at[i];
        if (is_casting && draw->material && !draw->material->options.casts_shadow) continue;
        scatter_choose(&pass->choice, draw, frame, view);
        double half = draw->scatter->cell_width * draw->scatter->cells_across / 2;
        const TerrainTextures *land =
            is_casting ? NULL
                       : terrain_cache_under(terrains, vec3_add(draw->corner, vec3(half, 0, half)));
        if (make_instances(pass, frame, draw, land)) draw_instances(pass, frame, draw, choice);
    }
    glDisable(GL_CULL_FACE);
}
