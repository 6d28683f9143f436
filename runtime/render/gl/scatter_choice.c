#include "render/gl/scatter_choice.h"

#include "render/coarse_mesh.h"

#define MOST_GROWTH 1.6 // of the far items that stand in for those left out; the shader agrees

typedef struct {
    ScatterChoice *choice;
    const Scatter *scatter;
    const View *view;
    Vec3 corner; // from the camera
    double radius, furthest;
    double grade_starts[SCATTER_GRADES];
} Search;

// The share of items that are shown at a distance. It keeps their number on the screen about even.
static double share_at(const ScatterChoice *choice, double distance) {
    double near = choice->full_reach / (distance + 1e-6);
    return near * near * minimum((1 - distance / choice->range) * 5, 1);
}

static void add_items(IndexList *list, uint32_t from, uint32_t to) {
    LIST_RESERVE(*list, list->count + (to - from));
    for (uint32_t item = from; item < to; item++) list->at[list->count++] = item;
}

// Near the distance where the mesh changes, a cell shows some of each, so no line crosses a forest.
static void add_cell(const Search *search, const ScatterCell *cell, double nearest) {
    double shown = share_at(search->choice, nearest) * cell->count + 1 - cell->first_rank;
    uint32_t count = (uint32_t)minimum(shown, cell->count), done = 0;
    for (int grade = 0; grade < SCATTER_GRADES && done < count; grade++) {
        uint32_t end = count;
        if (grade < SCATTER_GRADES - 1) {
            double next = search->grade_starts[grade + 1];
            if (nearest >= next * 1.1) continue;
            end = (uint32_t)minimum((1.1 - nearest / next) * 2 * cell->count, count);
        }
        add_items(&search->choice->items[grade], cell->first + done, cell->first + end);
        done = end;
    }
}

// A square of `span` cells each way. Large ones are ruled out by the whole scatter's heights.
static void add_square(const Search *search, int column, int row, int span) {
    const Scatter *scatter = search->scatter;
    if (column >= scatter->cells_across || row >= scatter->cells_across) return;
    const ScatterCell *cell = &scatter->cells[row * scatter->cells_across + column];
    if (span == 1 && !cell->count) return;
    HeightRange heights = span == 1 ? cell->heights : scatter->heights;
    double width = scatter->cell_width;
    Vec3 low = vec3_add(search->corner, vec3(column * width, heights.low, row * width));
    Vec3 high = vec3(low.x + span * width, search->corner.y + heights.high, low.z + span * width);
    double nearest = vec3_length(
        vec3(clamp(0, low.x, high.x), clamp(0, low.y, high.y), clamp(0, low.z, high.z)));
    double grown = nearest + span * width > search->choice->full_reach ? MOST_GROWTH : 1;
    Vec3 margin = vec3_scale(vec3(1, 1, 1), search->radius * grown);
    if (nearest >= search->furthest ||
        !view_sees_box(search->view, vec3_sub(low, margin), vec3_add(high, margin)))
        return;
    if (span == 1) {
        add_cell(search, cell, nearest);
        return;
    }
    span /= 2;
    int nearest_quarter = (low.x + high.x < 0) | (low.z + high.z < 0) << 1;
    for (int i = 0; i < 4; i++) {
        int quarter = i ^ nearest_quarter;
        add_square(search, column + (quarter & 1) * span, row + (quarter >> 1) * span, span);
    }
}

static void choose_meshes(Search *search, const ScatterDraw *draw, double grain_per_metre) {
    ScatterChoice *choice = search->choice;
    bool can_coarsen = !draw->far_mesh && !material_needs_uvs(draw->material);
    for (int grade = 0; grade < SCATTER_GRADES; grade++) {
        // The last grade merges what is within a quarter of the item's radius.
        double cell = grade ? draw->item_radius / (4 << (SCATTER_GRADES - 1 - grade)) : 0;
        search->grade_starts[grade] =
            choice->is_rough ? 0 : cell / grain_per_metre * search->scatter->largest_scale;
        cell /= maximum(fabs(draw->part.scale.x), 1e-6);
        choice->meshes[grade] = can_coarsen ? mesh_coarsened(draw->mesh, cell) : draw->mesh;
        choice->items[grade].count = 0;
    }
    if (draw->far_mesh) choice->meshes[SCATTER_GRADES - 1] = draw->far_mesh;
    for (int grade = 1; grade < SCATTER_GRADES - 1; grade++)
        if (choice->meshes[grade] == draw->mesh) search->grade_starts[grade] = 0;
}

void scatter_choose(ScatterChoice *choice, const ScatterDraw *draw, const Frame *frame,
                    const View *view) {
    const Camera *camera = &frame->scene->camera;
    const Preset *preset = &PRESETS[frame->quality];
    const Scatter *scatter = draw->scatter;
    Search search = {choice, scatter, view, vec3_sub(draw->corner, camera->position),
                     .radius = draw->item_radius * scatter->largest_scale};
    // Detail takes no account of the picture's size or the lens, so a zoom moves no tree.
    const double pixel = 1.0 / 480;
    // A view holds about 3 · density · reach² items, with those that are thinned.
    double affordable = sqrt(preset->scatter_items / (3 * scatter->density + 1e-12));
    choice->full_reach = minimum(affordable, search.radius / (4 * pixel));
    choice->range = minimum(draw->range, minimum(search.radius / pixel, 20 * choice->full_reach));
    choice->is_rough = view->least_radius > search.radius / 100;
    // The sun's view also holds what is far toward the sun, but these are too low to cast so far.
    search.furthest = minimum(
        choice->range, view->least_radius > 0
                           ? 2 * preset->cascade_radius[preset->cascade_count - 1] + search.radius
                           : INFINITY);
    choose_meshes(&search, draw, pixel * preset->scatter_grain);
    int span = 1;
    while (span < scatter->cells_across) span *= 2;
    if (scatter->count && search.radius > 2 * view->least_radius) add_square(&search, 0, 0, span);
}

void scatter_choice_free(ScatterChoice *choice) {
    for (int grade = 0; grade < SCATTER_GRADES; grade++) memory_free(choice->items[grade].at);
}
