#include "render/gl/scatter_batches.h"

#include "render/coarse_mesh.h"

#define MOST_GROWTH 1.7 // of the far items that stand in for those left out
#define SWAY_REACH 40.0 // in an item's radii

typedef struct {
    ScatterBatches *batches;
    const ScatterDraw *draw;
    const ScatterView *seen;
    Vec3 corner; // from the camera
    double radius, range;
    double full_reach; // within which none is left out
    double grade_starts[SCATTER_GRADES];
    bool has_part;
} Gathering;

// The share of items that are shown at a distance. It keeps their number on the screen about even.
static double share_at(const Gathering *gathering, double distance) {
    double near = gathering->full_reach / maximum(distance, 1e-6);
    return minimum(near * near, 4) * clamp((1 - distance / gathering->range) * 5, 0, 1);
}

// Leans the whole item, so that it works with any mesh.
static Quat swayed(const Gathering *gathering, const ScatterItem *item, double distance) {
    const float *q = item->rotation;
    Quat rotation = {q[0], q[1], q[2], q[3]};
    double lean = gathering->draw->wind * (1 - distance / (SWAY_REACH * gathering->radius));
    if (lean <= 0) return rotation;
    double phase = gathering->seen->scene->time * 1.3 + item->variation * 2 -
                   (item->position[0] * 0.05 + item->position[2] * 0.03);
    Quat tilt = {lean * 0.25 * sin(phase * 0.7), 0, -lean * (0.2 + 0.3 * sin(phase)), 1};
    return quat_mul(quat_normalize(tilt), rotation);
}

static void add_item(const Gathering *gathering, const ScatterItem *item, Vec3 position,
                     double distance, double scale) {
    const ScatterDraw *draw = gathering->draw;
    const ScatterView *seen = gathering->seen;
    double radius = draw->item_radius * scale, shade = 0;
    if (seen->terrains) {
        Vec3 middle = vec3_add(seen->scene->camera.position, position);
        middle.y += radius / 2;
        shade = terrain_cache_shade(seen->terrains, middle, radius);
    }
    Quat turn = swayed(gathering, item, distance);
    if (gathering->has_part) {
        position = vec3_along(position, quat_rotate(turn, draw->part.position), scale);
        turn = quat_mul(turn, draw->part.rotation);
    }
    // Each item changes its mesh at a distance of its own, so that no line crosses the forest.
    int grade = SCATTER_GRADES - 1;
    while (distance < gathering->grade_starts[grade] * scale * (0.8 + 0.4 * item->variation))
        grade--;
    Vec3 size = vec3_scale(draw->part.scale, scale);
    LIST_PUSH(gathering->batches->instances[grade],
              (Instance){{position.x, position.y, position.z},
                         .rotation = {turn.x, turn.y, turn.z, turn.w},
                         .scale = {size.x, size.y, size.z},
                         .first_joint = shade * INSTANCE_FULL_SHADE,
                         .color = color_lerp(draw->color, draw->second_color, item->variation)});
}

// An item's place in its cell's list says how far off it is still shown. It shrinks away first.
static void add_cell(const Gathering *gathering, const ScatterCell *cell, double nearest) {
    const View *view = gathering->seen->view;
    const ScatterItem *items = gathering->draw->scatter->items + cell->first;
    // Without this, the first item of every cell would be shown at any distance.
    double jitter = items[0].variation, step = 1.0 / cell->count;
    double most = share_at(gathering, nearest);
    for (uint32_t i = 0; i < cell->count && (i + jitter) * step < most; i++) {
        const float *at = items[i].position;
        Vec3 position = vec3_add(gathering->corner, vec3(at[0], at[1], at[2]));
        double distance = vec3_length(position), share = share_at(gathering, distance);
        double rank = (i + jitter) * step;
        if (rank >= share) continue;
        double growth = clamp(sqrt(distance / gathering->full_reach), 1, MOST_GROWTH);
        double scale = items[i].scale * growth * minimum((1 - rank / share) * 4, 1);
        double radius = gathering->draw->item_radius * scale;
        if (radius > view->least_radius && view_sees(view, position, radius))
            add_item(gathering, &items[i], position, distance, scale);
    }
}

// A square of `span` cells each way. Large ones are ruled out by the whole scatter's heights.
static void add_square(const Gathering *gathering, int column, int row, int span) {
    const Scatter *scatter = gathering->draw->scatter;
    if (column >= scatter->cells_across || row >= scatter->cells_across) return;
    const ScatterCell *cell = &scatter->cells[row * scatter->cells_across + column];
    if (span == 1 && !cell->count) return;
    HeightRange heights = span == 1 ? cell->heights : scatter->heights;
    double width = scatter->cell_width;
    Vec3 low = vec3_add(gathering->corner, vec3(column * width, heights.low, row * width));
    Vec3 high =
        vec3(low.x + span * width, gathering->corner.y + heights.high, low.z + span * width);
    double nearest = vec3_length(
        vec3(clamp(0, low.x, high.x), clamp(0, low.y, high.y), clamp(0, low.z, high.z)));
    Vec3 margin = vec3_scale(vec3(1, 1, 1), gathering->radius * MOST_GROWTH);
    if (nearest >= gathering->range ||
        !view_sees_box(gathering->seen->view, vec3_sub(low, margin), vec3_add(high, margin)))
        return;
    if (span == 1) {
        add_cell(gathering, cell, nearest);
        return;
    }
    span /= 2;
    int nearest_quarter = (low.x + high.x < 0) | (low.z + high.z < 0) << 1;
    for (int i = 0; i < 4; i++) {
        int quarter = i ^ nearest_quarter;
        add_square(gathering, column + (quarter & 1) * span, row + (quarter >> 1) * span, span);
    }
}

static void choose_meshes(Gathering *gathering, double pixel) {
    const ScatterDraw *draw = gathering->draw;
    bool can_coarsen = !draw->far_mesh && !(draw->material && draw->material->options.texture);
    for (int grade = 0; grade < SCATTER_GRADES; grade++) {
        // The last grade merges what is within a quarter of the item's radius.
        double cell = grade ? draw->item_radius / (4 << (SCATTER_GRADES - 1 - grade)) : 0;
        gathering->grade_starts[grade] = cell / (pixel * gathering->seen->preset->scatter_grain);
        cell /= maximum(fabs(draw->part.scale.x), 1e-6);
        gathering->batches->meshes[grade] =
            grade && can_coarsen ? mesh_coarsened(draw->mesh, cell) : draw->mesh;
        gathering->batches->instances[grade].count = 0;
    }
    if (draw->far_mesh) gathering->batches->meshes[SCATTER_GRADES - 1] = draw->far_mesh;
    for (int grade = 1; grade < SCATTER_GRADES - 1; grade++)
        if (gathering->batches->meshes[grade] == draw->mesh) gathering->grade_starts[grade] = 0;
}

void scatter_batches_build(ScatterBatches *batches, const ScatterDraw *draw,
                           const ScatterView *seen) {
    // Detail is set for a picture 540 pixels high, so that a larger one costs no more triangles.
    double pixel = 2 * tan(seen->scene->camera.fov / 2) / 540;
    const Scatter *scatter = draw->scatter;
    Gathering gathering = {batches,
                           draw,
                           seen,
                           vec3_sub(draw->corner, seen->scene->camera.position),
                           .radius = draw->item_radius * scatter->largest_scale,
                           .has_part =
                               vec3_length(draw->part.position) > 0 || draw->part.rotation.w != 1};
    gathering.full_reach = gathering.radius / (pixel * seen->preset->scatter_thinning);
    gathering.range = minimum(draw->range, gathering.radius * MOST_GROWTH / pixel);
    choose_meshes(&gathering, pixel);
    int span = 1;
    while (span < scatter->cells_across) span *= 2;
    if (scatter->count) add_square(&gathering, 0, 0, span);
}

void scatter_batches_free(ScatterBatches *batches) {
    for (int grade = 0; grade < SCATTER_GRADES; grade++) memory_free(batches->instances[grade].at);
}
