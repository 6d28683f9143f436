#pragma once

#include "path/outlines.h"

// Rectangles, 32-gons and stars, a third of each, in a square of side 14·√count metres.
void make_level(Outlines *shapes, int count);
// One ring of 20,000 points and radius 500 m, with ten octaves of radial noise from 50 m down.
// `size` multiplies its length and its points, and keeps its roughness.
void make_coast(Outlines *shapes, int size);
