// Seeded input of the kinds that break polygon code.
#pragma once

#include "path/path.h"

typedef enum {
    SHAPES_STARS,      // in general position, some with holes
    SHAPES_BOXES,      // on a coarse lattice, so that edges and corners coincide
    SHAPES_NESTED,     // frames inside frames
    SHAPES_NEAR_MISS,  // lattice triangles, each corner moved by a grid step or two
    SHAPES_TINY,       // thin triangles a few grid steps across
    SHAPES_ROUGH,      // many short edges
    SHAPES_SIMPLE_END, // the rings of the kinds from here on cross themselves
    SHAPES_SCRIBBLES = SHAPES_SIMPLE_END,
    SHAPES_LATTICE_SCRIBBLES,
    SHAPES_TINY_SCRIBBLES,
    SHAPES_HUGE_SCRIBBLES, // across the whole world
    SHAPES_KINDS,
} ShapesKind;

typedef struct {
    uint64_t stream;
    ShapesKind kind;
    double x, y, size; // the square that the shapes lie in, roughly
} ShapeSource;

ShapeSource shape_source(uint64_t seed, ShapesKind kind);
void random_shapes(ShapeSource *source, Outlines *shapes); // replaces them
