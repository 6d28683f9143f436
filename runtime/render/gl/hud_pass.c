#include "render/gl/hud_pass.h"

#include "base/memory.h"
#include "render/attributes.h"

enum { KIND_SHAPE, KIND_IMAGE, KIND_GLYPH };

// Letters past this many atlases in one frame are left out, rather than let the frame hang.
enum { MAX_REFILLS = 2 };

// The corners of two triangles, from 0 to 1.
static const int CORNERS[6][2] = {{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}};

void hud_pass_open(HudPass *pass) {
    glyph_atlas_open(&pass->atlas);
    glGenVertexArrays(1, &pass->vertex_array);
    glBindVertexArray(pass->vertex_array);
    glGenBuffers(1, &pass->buffer);
    glBindBuffer(GL_ARRAY_BUFFER, pass->buffer);
    FLOAT_ATTRIBUTE(0, HudVertex, position);
    FLOAT_ATTRIBUTE(1, HudVertex, uv);
    FLOAT_ATTRIBUTE(2, HudVertex, color);
    FLOAT_ATTRIBUTE(3, HudVertex, box);
    FLOAT_ATTRIBUTE(4, HudVertex, style);
    FLOAT_ATTRIBUTE(5, HudVertex, kind);
}

void hud_pass_close(HudPass *pass) {
    memory_free(pass->vertices);
}

static void flush(HudPass *pass, Frame *frame) {
    if (!pass->count) return;
    frame_use(frame, SHADER_HUD, pass->image ? VARIANT_TEXTURED : 0);
    if (pass->image) {
        glActiveTexture(GL_TEXTURE0 + UNIT_SECOND_IMAGE);
        texture_bind(pass->image);
        glActiveTexture(GL_TEXTURE0);
    }
    stream_buffer(GL_ARRAY_BUFFER, pass->buffer, pass->vertices, pass->count * sizeof(HudVertex));
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)pass->count);
    frame_count_draw(frame, pass->count / 3);
    pass->count = 0;
}

static HudVertex *add_quad(HudPass *pass) {
    pass->count += 6;
    pass->vertices =
        memory_reserve(pass->vertices, &pass->capacity, pass->count, sizeof(HudVertex));
    return pass->vertices + pass->count - 6;
}

static void add_shape(HudPass *pass, Frame *frame, const HudShape *shape, float scale) {
    if (shape->texture && pass->image && shape->texture != pass->image) flush(pass, frame);
    if (shape->texture) pass->image = shape->texture;
    float half_width = shape->half_width * scale, half_height = shape->half_height * scale;
    float margin = shape->blur * scale / 2 + 1, c = cosf(shape->angle), s = sinf(shape->angle);
    HudVertex *vertices = add_quad(pass);
    for (int i = 0; i < 6; i++) {
        float x = (CORNERS[i][0] * 2 - 1) * (half_width + margin);
        float y = (CORNERS[i][1] * 2 - 1) * (half_height + margin);
        float u = (1 + x / half_width) / 2, v = (1 + y / half_height) / 2;
        vertices[i] = (HudVertex){
            {shape->x * scale + x * c - y * s, shape->y * scale + x * s + y * c},
            {lerp(shape->region[0], shape->region[2], u),
             lerp(shape->region[1], shape->region[3], v)},
            color_lerp(shape->top, shape->bottom, v),
            {x, y, half_width, half_height},
            {shape->radius * scale, shape->border * scale, shape->blur * scale, shape->sweep},
            shape->texture ? KIND_IMAGE : KIND_SHAPE};
    }
}

static const AtlasGlyph *find_glyph(HudPass *pass, Frame *frame, const HudGlyph *glyph, int size) {
    if (pass->refills > MAX_REFILLS) return NULL;
    const AtlasGlyph *found = glyph_atlas_find(&pass->atlas, glyph->font, glyph->character, size);
    if (found || ++pass->refills > MAX_REFILLS) return found;
    flush(pass, frame);
    glyph_atlas_clear(&pass->atlas);
    return glyph_atlas_find(&pass->atlas, glyph->font, glyph->character, size);
}

static void add_glyph(HudPass *pass, Frame *frame, const HudGlyph *glyph, float scale) {
    float pixels = glyph->size * scale, x = glyph->x * scale, y = roundf(glyph->y * scale);
    if (pixels < 1 || x < -2 * pixels || x > frame->stats.width + pixels || y < -pixels ||
        y > frame->stats.height + 2 * pixels)
        return;
    // Small letters are drawn at twice the size, to sit between pixels and keep their spacing even.
    int detail = pixels < 24 ? 2 : 1;
    int size = (int)minimum(roundf(pixels * detail), ATLAS_MAX_PIXELS_PER_EM);
    float texel = size == ATLAS_MAX_PIXELS_PER_EM ? pixels / size : 1.0F / detail;
    x = roundf(x * detail) / detail;
    const AtlasGlyph *found = find_glyph(pass, frame, glyph, size);
    if (!found) return;
    HudVertex *vertices = add_quad(pass);
    for (int i = 0; i < 6; i++) {
        float u = CORNERS[i][0] * found->width, v = CORNERS[i][1] * found->height;
        vertices[i] = (HudVertex){{x + (found->left + u) * texel, y + (found->top + v) * texel},
                                  {(found->x + u) / ATLAS_SIZE, (found->y + v) / ATLAS_SIZE},
                                  glyph->color,
                                  .kind = KIND_GLYPH};
    }
}

void hud_pass_draw(HudPass *pass, Frame *frame) {
    const Hud *hud = &frame->scene->hud;
    if (!hud->count || !frame_use(frame, SHADER_HUD, 0)) return;
    frame_set_surface(frame, NULL, BLEND_ALPHA);
    glBindVertexArray(pass->vertex_array);
    bind_texture(UNIT_IMAGE, pass->atlas.texture);
    pass->image = NULL;
    pass->refills = 0;
    float scale = (float)frame->stats.height / HUD_HEIGHT;
    for (const HudItem *item = hud->items; item < hud->items + hud->count; item++) {
        if (item->is_glyph)
            add_glyph(pass, frame, &item->glyph, scale);
        else
            add_shape(pass, frame, &item->shape, scale);
    }
    flush(pass, frame);
}
