#include "terrain/recipe.h"

#include "terrain/gullies.h"

#define WORK_LIMIT 1e9

// A tile's samples, within a margin for the steps that read their neighbours.
typedef struct {
    const Terrain *terrain;
    int left, top, side, margin; // in samples
    double *heights, *before;
    TerrainTile *tile;
    IndexList steps, pieces;
} Patch;

void recipe_free(Recipe *recipe) {
    for (size_t i = 0; i < recipe->count; i++) region_free(&recipe->at[i].region);
    memory_free(recipe->at);
    *recipe = (Recipe){0};
}

void recipe_seal(Recipe *recipe, uint64_t start) {
    Hash whole = {recipe->start = start};
    for (RecipeStep *step = recipe->at; step && step < recipe->at + recipe->count; step++) {
        const double numbers[] = {step->kind,  step->strength, step->height,  step->width,
                                  step->value, step->passes,   step->channel, step->sharpness};
        Hash hash = {0};
        hash_bytes(&hash, numbers, sizeof numbers);
        if (step->has_noise) noise_hash(&step->noise, &hash);
        region_hash(&step->region, &hash);
        hash_integer(&whole, step->digest = hash.value);
    }
    recipe->digest = hash_mix(whole.value);
}

static bool reads_neighbours(const RecipeStep *step) {
    return step->kind == STEP_SMOOTH || step->kind == STEP_ERODE;
}

// In layers of noise, which take about as long as a step does without any.
static double work_of(const RecipeStep *step, double size) {
    const Region *region = &step->region;
    double reach = 2 * (region->radius + region->falloff + region->roughness), length = 0;
    for (size_t i = 1; i < region->point_count; i++)
        length += vec3_distance(region->points[i - 1], region->points[i]);
    bool is_everywhere = !region->point_count || region->outside;
    double share = is_everywhere ? 1 : minimum(reach * (reach + length) / (size * size), 1);
    double layers = 1 + step->noise.octaves + region->patches.octaves +
                    (step->kind == STEP_ERODE ? 8 : 0) + (region->point_count ? 6 : 0);
    return share * layers * step->passes;
}

// In the scripts' coordinates.
static Vec3 place_of(const Patch *patch, double x, double z, double height) {
    const Terrain *terrain = patch->terrain;
    return vec3(terrain->layout.origin.x + (patch->left + x) * terrain->spacing, height,
                terrain->layout.origin.z + (patch->top + z) * terrain->spacing);
}

static bool touches(Patch *patch, const RecipeStep *step) {
    Vec3 corner = place_of(patch, 0, 0, 0);
    return region_near(&step->region, corner.x, corner.z, patch->side * patch->terrain->spacing,
                       &patch->pieces);
}

static void set_margin(Patch *patch, int index, int margin) {
    patch->left = index % patch->terrain->tiles_across * TILE_CELLS - margin;
    patch->top = index / patch->terrain->tiles_across * TILE_CELLS - margin;
    patch->side = TILE_SIDE + 2 * margin;
    patch->margin = margin;
}

// Lists the steps that matter to a tile, from the last to the first, and sets the margin that they
// need. Gives a digest of them.
static uint64_t plan_tile(Patch *patch, const Recipe *recipe, int index) {
    Hash key = {recipe->start};
    patch->steps.count = 0;
    set_margin(patch, index, 0);
    for (uint32_t i = (uint32_t)recipe->count; i-- > 0;) {
        const RecipeStep *step = &recipe->at[i];
        // Each pass but the last also matters a sample further out.
        int margin = patch->margin, passes = reads_neighbours(step) ? step->passes : 0;
        if (passes) set_margin(patch, index, margin + passes);
        if (!touches(patch, step)) {
            if (passes) set_margin(patch, index, margin);
            continue;
        }
        LIST_PUSH(patch->steps, i);
        hash_integer(&key, step->digest);
    }
    return key.value;
}

static void free_patch(Patch *patch) {
    memory_free(patch->steps.at);
    memory_free(patch->pieces.at);
    memory_free(patch->heights);
}

bool recipe_check(const Recipe *recipe, const Terrain *terrain, Error *error) {
    double work = 0, samples = terrain->layout.samples;
    int passes = 0, margin = 0;
    for (size_t i = 0; i < recipe->count; i++) {
        work += work_of(&recipe->at[i], terrain->layout.size) * samples * samples;
        if (reads_neighbours(&recipe->at[i])) passes += recipe->at[i].passes;
    }
    if (work > WORK_LIMIT)
        return fail(error,
                    "these steps would take %.1f times as long as the limit; use fewer "
                    "samples, steps or octaves",
                    work / WORK_LIMIT);
    Patch patch = {.terrain = terrain};
    int tiles = passes > RECIPE_MARGIN_LIMIT ? terrain->tiles_across * terrain->tiles_across : 0;
    for (int i = 0; i < tiles && margin <= RECIPE_MARGIN_LIMIT; i++) {
        plan_tile(&patch, recipe, i);
        margin = patch.margin;
    }
    free_patch(&patch);
    return margin <= RECIPE_MARGIN_LIMIT ||
           fail(error, "the steps smooth or erode one place %d times; the limit is %d", margin,
                RECIPE_MARGIN_LIMIT);
}

static double amount_at(const RecipeStep *step, Vec3 place) {
    return step->has_noise ? step->height * noise_2d(&step->noise, place.x, place.z) : step->height;
}

static double terraced(const RecipeStep *step, Vec3 place) {
    double shift = step->has_noise ? noise_2d(&step->noise, place.x, place.z) : 0;
    double steps = place.y / step->height + shift, whole = floor(steps);
    double riser = smoothstep((steps - whole - 0.5) / (1.001 - step->sharpness) + 0.5);
    return (whole + riser - shift) * step->height;
}

static double smoothed(const double *at, ptrdiff_t side) {
    return (4 * at[0] + 2 * (at[-1] + at[1] + at[-side] + at[side]) +
            (at[-side - 1] + at[-side + 1] + at[side - 1] + at[side + 1])) /
           16;
}

static double eroded(const Patch *patch, const RecipeStep *step, const double *at, Vec3 place) {
    double spacing = patch->terrain->spacing;
    Slope slope = {(at[1] - at[-1]) / (2 * spacing),
                   (at[patch->side] - at[-patch->side]) / (2 * spacing)};
    return place.y + gullies_at(place.x, place.z, slope, step->width, step->height, 3 * spacing);
}

// What the step makes of a sample, at its full strength.
static double shaped(const Patch *patch, const RecipeStep *step, int index, Vec3 place,
                     double line_height) {
    switch (step->kind) {
    case STEP_RAISE: return place.y + amount_at(step, place);
    case STEP_FLATTEN: return line_height + amount_at(step, place);
    case STEP_CARVE: return minimum(place.y, line_height + amount_at(step, place));
    case STEP_TERRACE: return terraced(step, place);
    case STEP_SMOOTH: return smoothed(&patch->before[index], patch->side);
    default: return eroded(patch, step, &patch->before[index], place);
    }
}

static void shape(Patch *patch, const RecipeStep *step) {
    int side = patch->side, edge = reads_neighbours(step);
    if (edge) memcpy(patch->before, patch->heights, sizeof(double) * side * side);
    for (int z = edge; z < side - edge; z++) {
        for (int x = edge; x < side - edge; x++) {
            double *height = &patch->heights[z * side + x];
            Vec3 place = place_of(patch, x, z, *height);
            RegionSample here = region_at(&step->region, &patch->pieces, place);
            if (here.weight == 0) continue;
            *height = lerp(*height, shaped(patch, step, z * side + x, place, here.y),
                           here.weight * step->strength);
        }
    }
}

// At a sample of the tile, or with a `shift` of a half, in the middle of its cell.
static double weight_in_tile(const Patch *patch, const RecipeStep *step, int x, int z,
                             double shift) {
    x += patch->margin;
    z += patch->margin;
    Vec3 place = place_of(patch, x + shift, z + shift, patch->heights[z * patch->side + x]);
    return region_at(&step->region, &patch->pieces, place).weight * step->strength;
}

static void paint(Patch *patch, const RecipeStep *step) {
    TerrainTile *tile = patch->tile;
    if (!tile->paint) tile->paint = memory_new(TILE_SAMPLES, sizeof *tile->paint);
    for (int i = 0; i < TILE_SAMPLES; i++) {
        uint8_t *level = &tile->paint[i].channels[step->channel];
        double weight = weight_in_tile(patch, step, i % TILE_SIDE, i / TILE_SIDE, 0);
        *level = (uint8_t)(lerp(*level, step->value * 255, weight) + 0.5);
    }
}

static void change_holes(Patch *patch, const RecipeStep *step) {
    int first_column = patch->left + patch->margin, first_row = patch->top + patch->margin;
    for (int z = 0; z < TILE_CELLS && first_row + z < patch->terrain->cells; z++) {
        uint64_t cells = 0, *holes = &patch->tile->holes[z];
        for (int x = 0; x < TILE_CELLS && first_column + x < patch->terrain->cells; x++)
            cells |= (uint64_t)(weight_in_tile(patch, step, x, z, 0.5) >= 0.5) << x;
        *holes = step->kind == STEP_HOLE ? *holes | cells : *holes & ~cells;
    }
}

static void begin_patch(Patch *patch, const Terrain *source, int index) {
    int side = patch->side;
    patch->heights = memory_new((size_t)side * side * 2, sizeof *patch->heights);
    patch->before = patch->heights + (ptrdiff_t)side * side;
    for (int i = 0; i < side * side; i++)
        patch->heights[i] =
            source ? terrain_sample(source, patch->left + i % side, patch->top + i / side)
                   : patch->terrain->layout.origin.y;
    patch->tile = tile_new();
    if (!source) return;
    const TerrainTile *old = source->tiles[index];
    memcpy(patch->tile->holes, old->holes, sizeof old->holes);
    if (old->paint) patch->tile->paint = memory_copy(old->paint, TILE_SAMPLES, sizeof *old->paint);
}

static void finish_patch(Patch *patch) {
    int margin = patch->margin, cells = patch->terrain->cells;
    TerrainTile *tile = patch->tile;
    for (int i = 0; i < TILE_SAMPLES; i++) {
        int x = clamp_index(i % TILE_SIDE, cells - patch->left - margin);
        int z = clamp_index(i / TILE_SIDE, cells - patch->top - margin);
        double height = patch->heights[(z + margin) * patch->side + x + margin];
        tile->heights[i] = (float)clamp(height, -WORLD_EXTENT, WORLD_EXTENT);
        if (tile->paint) tile->paint[i] = tile->paint[z * TILE_SIDE + x];
    }
}

static void apply_steps(Patch *patch, const Recipe *recipe) {
    for (size_t i = patch->steps.count; i-- > 0;) {
        const RecipeStep *step = &recipe->at[patch->steps.at[i]];
        if (!touches(patch, step)) continue;
        if (step->kind == STEP_PAINT)
            paint(patch, step);
        else if (step->kind == STEP_HOLE || step->kind == STEP_FILL)
            change_holes(patch, step);
        else
            for (int pass = 0; pass < step->passes; pass++) shape(patch, step);
    }
}

void recipe_make_tile(const Recipe *recipe, const Terrain *source, const Terrain *earlier,
                      Terrain *terrain, int index) {
    Patch patch = {.terrain = terrain};
    uint64_t key = plan_tile(&patch, recipe, index);
    if (source && !patch.steps.count) {
        terrain_share_tile(terrain, index, source);
    } else if (earlier && earlier->tiles[index]->recipe_key == key) {
        terrain_share_tile(terrain, index, earlier);
    } else {
        begin_patch(&patch, source, index);
        apply_steps(&patch, recipe);
        finish_patch(&patch);
        patch.tile->recipe_key = key;
        terrain_set_tile(terrain, index, patch.tile);
    }
    free_patch(&patch);
}
