#include "terrain/scatter.h"

enum { TRIES_AN_ITEM = 100, TRY_LIMIT = 20000000, ITEMS_A_CELL = 20, MOST_CELLS_ACROSS = 128 };

// A square of the land that the region reaches.
typedef struct {
    double x, z;
    IndexList pieces;
} Plot;

typedef struct {
    const Terrain *terrain;
    const ScatterRules *rules;
    LIST(Plot) plots;
    double plot_width;
    Interval uprightness; // the cosines of the slopes
    uint64_t stream;
    LIST(ScatterItem) items;
} Sowing;

static void find_plots(Sowing *sowing) {
    const Terrain *terrain = sowing->terrain;
    const Region *region = &sowing->rules->region;
    int across = region->point_count ? terrain->tiles_across : 1;
    double width = sowing->plot_width = terrain->layout.size / across;
    for (int row = 0; row < across; row++) {
        for (int column = 0; column < across; column++) {
            Plot plot = {.x = column * width, .z = row * width};
            Vec3 origin = terrain->layout.origin;
            if (region_near(region, origin.x + plot.x, origin.z + plot.z, width, &plot.pieces))
                LIST_PUSH(sowing->plots, plot);
        }
    }
}

static ScatterItem make_item(Sowing *sowing, Vec3 ground, Vec3 normal) {
    const ScatterRules *rules = sowing->rules;
    double scale = random_between(&sowing->stream, rules->scales.low, rules->scales.high);
    SinCos half_yaw = maths_sincos(random_unit(&sowing->stream) * PI);
    Vec3 up = vec3_unit_or(vec3_lerp(vec3(0, 1, 0), normal, rules->lean), normal);
    double length = sqrt(2 + 2 * up.y);
    Quat turn = quat_mul((Quat){up.z / length, 0, -up.x / length, length / 2},
                         (Quat){0, half_yaw.sin, 0, half_yaw.cos});
    return (ScatterItem){{ground.x, ground.y - rules->sink * scale, ground.z},
                         scale,
                         {turn.x, turn.y, turn.z, turn.w},
                         .variation = random_unit(&sowing->stream)};
}

static void try_place(Sowing *sowing) {
    const Terrain *terrain = sowing->terrain;
    const ScatterRules *rules = sowing->rules;
    double pick = random_unit(&sowing->stream) * (double)sowing->plots.count;
    const Plot *plot = &sowing->plots.at[(size_t)pick];
    double x = plot->x + random_unit(&sowing->stream) * sowing->plot_width;
    double z = plot->z + random_unit(&sowing->stream) * sowing->plot_width;
    Vec3 normal = terrain_normal(terrain, x, z), origin = terrain->layout.origin;
    if (normal.y < sowing->uprightness.low || normal.y > sowing->uprightness.high) return;
    if (terrain_is_hole(terrain, x, z)) return;
    double y = terrain_height(terrain, x, z);
    double chance =
        region_at(&rules->region, &plot->pieces, vec3(origin.x + x, y, origin.z + z)).weight;
    if (rules->paint >= 0) chance *= terrain_paint(terrain, x, z, rules->paint);
    if (rules->avoid >= 0) chance *= 1 - terrain_paint(terrain, x, z, rules->avoid);
    if (random_unit(&sowing->stream) >= chance) return;
    ScatterItem item = make_item(sowing, vec3(x, y, z), normal);
    LIST_PUSH(sowing->items, item);
}

static bool sow(Sowing *sowing, Error *error) {
    const ScatterRules *rules = sowing->rules;
    double area = (double)sowing->plots.count * sowing->plot_width * sowing->plot_width;
    double tries = rules->count ? minimum((rules->count + 1e4) * TRIES_AN_ITEM, TRY_LIMIT)
                                : floor(area * rules->density + 0.5);
    size_t most = rules->count ? (size_t)rules->count : SCATTER_LIMIT + 1;
    bool is_in_reach = tries <= TRY_LIMIT;
    for (int i = 0; is_in_reach && area > 0 && i < tries && sowing->items.count < most; i++)
        try_place(sowing);
    if (is_in_reach && sowing->items.count <= SCATTER_LIMIT) return true;
    return fail(error, "a density of %g over %.0f square metres is too much; the limit is %d items",
                rules->density, area, SCATTER_LIMIT);
}

static ScatterCell *cell_of(const Scatter *scatter, const ScatterItem *item) {
    int last = scatter->cells_across - 1;
    int column = clamp_index((int)(item->position[0] / scatter->cell_width), last);
    int row = clamp_index((int)(item->position[2] / scatter->cell_width), last);
    return &scatter->cells[row * scatter->cells_across + column];
}

static void sort_into_cells(Scatter *scatter, const ScatterItem *items) {
    size_t cell_count = (size_t)scatter->cells_across * scatter->cells_across;
    scatter->cells = memory_new(cell_count, sizeof *scatter->cells);
    for (size_t i = 0; i < scatter->count; i++) cell_of(scatter, &items[i])->count++;
    for (uint32_t i = 0, first = 0; i < cell_count; i++) {
        uint32_t count = scatter->cells[i].count;
        scatter->cells[i] = (ScatterCell){first, 0, .heights = NO_HEIGHTS};
        first += count;
    }
    scatter->items = memory_new(scatter->count, sizeof *items);
    for (size_t i = 0; i < scatter->count; i++) {
        ScatterCell *cell = cell_of(scatter, &items[i]);
        scatter->items[cell->first + cell->count++] = items[i];
        HeightRange own = {items[i].position[1], items[i].position[1]};
        cell->heights = heights_unite(cell->heights, own);
        scatter->heights = heights_unite(scatter->heights, own);
    }
}

static void rank_items(Scatter *scatter) {
    double neighbours = 0;
    for (int i = 0; i < scatter->cells_across * scatter->cells_across; i++) {
        ScatterCell *cell = &scatter->cells[i];
        uint64_t stream = (uint64_t)i;
        cell->first_rank = (float)random_unit(&stream);
        for (uint32_t k = 0; k < cell->count; k++)
            scatter->items[cell->first + k].rank =
                ((float)k + cell->first_rank) / (float)cell->count;
        neighbours += (double)cell->count * cell->count;
    }
    scatter->density = neighbours / maximum((double)scatter->count, 1) /
                       (scatter->cell_width * scatter->cell_width);
}

static Scatter *gather(const Sowing *sowing) {
    const TerrainLayout *layout = &sowing->terrain->layout;
    Scatter *scatter = memory_new(1, sizeof *scatter);
    scatter->references = 1;
    scatter->count = sowing->items.count;
    scatter->cells_across =
        (int)clamp(sqrt((double)scatter->count / ITEMS_A_CELL), 1, MOST_CELLS_ACROSS);
    scatter->cell_width = layout->size / scatter->cells_across;
    scatter->largest_scale = sowing->rules->scales.high;
    scatter->corner = terrain_corner(sowing->terrain);
    scatter->heights = NO_HEIGHTS;
    sort_into_cells(scatter, sowing->items.at);
    rank_items(scatter);
    Hash hash = {0};
    hash_vec3(&hash, scatter->corner);
    hash_bytes(&hash, scatter->items, scatter->count * sizeof *scatter->items);
    scatter->digest = hash.value;
    return scatter;
}

Scatter *scatter_new(const Terrain *terrain, const ScatterRules *rules, Error *error) {
    Hash seed = {(uint64_t)rules->seed};
    hash_number(&seed, terrain->layout.origin.x + 0); // adding 0 makes −0 the same as 0
    hash_number(&seed, terrain->layout.origin.z + 0);
    Sowing sowing = {terrain, rules, .stream = seed.value,
                     .uprightness = {maths_cos(clamp(rules->slopes.high, 0, PI)),
                                     maths_cos(clamp(rules->slopes.low, 0, PI))}};
    find_plots(&sowing);
    Scatter *scatter = sow(&sowing, error) ? gather(&sowing) : NULL;
    for (size_t i = 0; i < sowing.plots.count; i++) memory_free(sowing.plots.at[i].pieces.at);
    memory_free(sowing.plots.at);
    memory_free(sowing.items.at);
    return scatter;
}

Scatter *scatter_retain(Scatter *scatter) {
    if (scatter) scatter->references++;
    return scatter;
}

void scatter_release(Scatter *scatter) {
    if (!scatter || --scatter->references) return;
    memory_free(scatter->items);
    memory_free(scatter->cells);
    memory_free(scatter);
}
