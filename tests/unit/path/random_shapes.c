#include "random_shapes.h"

#include "base/hash.h"

static double between(ShapeSource *source, double low, double high) {
    return random_between(&source->stream, low, high);
}

static int pick(ShapeSource *source, int count) {
    return (int)between(source, 0, count);
}

ShapeSource shape_source(uint64_t seed, ShapesKind kind) {
    ShapeSource source = {hash_mix(seed), kind, 0, 0, 12};
    if (pick(&source, 2)) {
        source.x = round(between(&source, -8000, 8000));
        source.y = round(between(&source, -8000, 8000));
    }
    if (kind == SHAPES_TINY || kind == SHAPES_TINY_SCRIBBLES)
        source.size = grid_metres(4 + pick(&source, 30));
    if (kind == SHAPES_HUGE_SCRIBBLES) {
        source.x = source.y = -WORLD_EXTENT;
        source.size = 2 * WORLD_EXTENT;
    }
    return source;
}

// `x` and `y` are shares of the source's square.
static void add_point(const ShapeSource *source, Outlines *shapes, double x, double y) {
    outlines_add_point(shapes, source->x + x * source->size, source->y + y * source->size);
}

static void close_ring(ShapeSource *source, Outlines *shapes, bool hole) {
    outlines_close_ring(shapes, hole);
    if (pick(source, 2)) outlines_reverse(shapes, shapes->rings.count - 1);
}

static void add_star(ShapeSource *source, Outlines *shapes, int points, double depth, bool hole) {
    double x = between(source, 0.2, 0.8), y = between(source, 0.2, 0.8);
    double radius = between(source, 0.05, 0.4), start = between(source, 0, 7);
    for (int i = 0; i < points; i++) {
        double angle = start + (i + between(source, 0, 0.45)) * 2 * PI / points;
        double reach = radius * between(source, 1 - depth, 1);
        add_point(source, shapes, x + reach * cos(angle), y + reach * sin(angle));
    }
    close_ring(source, shapes, hole);
}

static void add_box(ShapeSource *source, Outlines *shapes, int x, int y, int width, int height,
                    bool hole) {
    for (int i = 0; i < 4; i++)
        add_point(source, shapes, (x + (i == 1 || i == 2) * width) / 16.0,
                  (y + (i >= 2) * height) / 16.0);
    close_ring(source, shapes, hole);
}

static void add_lattice_box(ShapeSource *source, Outlines *shapes, bool hole) {
    int x = pick(source, 6), y = pick(source, 6);
    int width = 1 + pick(source, 4), height = 1 + pick(source, 4);
    add_box(source, shapes, 2 * x, 2 * y, 2 * width, 2 * height, hole);
}

static void add_frame(ShapeSource *source, Outlines *shapes) {
    int inset = 2 * pick(source, 4), shift = pick(source, 4) == 0;
    add_box(source, shapes, inset + shift, inset, 16 - 2 * inset, 16 - 2 * inset, false);
    add_box(source, shapes, inset + 1, inset + 1, 14 - 2 * inset, 14 - 2 * inset, true);
}

// With a `lattice`, points lie within `miss` grid steps of its crossings.
static void add_scribble(ShapeSource *source, Outlines *shapes, int points, int lattice, int miss,
                         bool hole) {
    for (int i = 0; i < points; i++) {
        double x = between(source, 0, 1), y = between(source, 0, 1);
        if (lattice) x = round(x * lattice) / lattice, y = round(y * lattice) / lattice;
        add_point(source, shapes, x, y);
        LIST_LAST(shapes->points).x += pick(source, 2 * miss + 1) - miss;
        LIST_LAST(shapes->points).y += pick(source, 2 * miss + 1) - miss;
    }
    close_ring(source, shapes, hole);
}

static void add_triangle(ShapeSource *source, Outlines *shapes, int lattice, int miss, bool hole) {
    for (;; shapes->rings.count--, shapes->points.count -= 3) {
        add_scribble(source, shapes, 3, lattice, miss, hole);
        const GridPoint *corners = &LIST_LAST(shapes->points) - 2;
        if (grid_cross(corners[0], corners[1], corners[2])) return;
    }
}

static void add_ring(ShapeSource *source, Outlines *shapes, bool hole) {
    int points = 3 + pick(source, 9);
    switch (source->kind) {
    case SHAPES_STARS: add_star(source, shapes, points, 0.8, hole); break;
    case SHAPES_BOXES: add_lattice_box(source, shapes, hole); break;
    case SHAPES_NESTED: add_frame(source, shapes); break;
    case SHAPES_NEAR_MISS: add_triangle(source, shapes, 3, 2, hole); break;
    case SHAPES_TINY: add_triangle(source, shapes, 0, 0, hole); break;
    case SHAPES_ROUGH:
        add_star(source, shapes, 6 * points, pow(0.5, 1 + pick(source, 9)), hole);
        break;
    case SHAPES_LATTICE_SCRIBBLES:
        add_scribble(source, shapes, points, 4, pick(source, 2), hole);
        break;
    default: add_scribble(source, shapes, points, 0, 0, hole); break;
    }
}

void random_shapes(ShapeSource *source, Outlines *shapes) {
    outlines_clear(shapes);
    for (int count = 1 + pick(source, source->kind < SHAPES_ROUGH ? 7 : 3); count > 0; count--) {
        add_ring(source, shapes, false);
        while (pick(source, 5) == 0) add_ring(source, shapes, true);
    }
}
