// Judges outlines without the code under test: by brute force, and by GEOS.
#pragma once

#include "path/path.h"

#include <geos_c.h>

// What is wrong with a result, or NULL. Crossings and spikes are found with exact arithmetic.
const char *outlines_fault(const Outlines *shapes);

typedef GEOSGeometry *GeosOverlay(const GEOSGeometry *a, const GEOSGeometry *b, double grid);

// These need initGEOS. Those that take a GEOSGeometry that is not const destroy it. With a `grid`
// of zero, GEOS works in floating point.
GEOSGeometry *geos_of_result(const Outlines *shapes);
GEOSGeometry *geos_of_input(const Outlines *shapes, double grid); // united; needs simple rings
GEOSGeometry *geos_buffer(GEOSGeometry *shapes, double distance, JoinStyle join);
GEOSGeometry *geos_combine(GeosOverlay *operation, GEOSGeometry *a, GEOSGeometry *b, double grid);
double geos_area_apart(GEOSGeometry *a, GEOSGeometry *b, double grid);

bool input_covers(const Outlines *shapes, double x, double y); // by counting windings
double distance_to_edges(const Outlines *shapes, double x, double y);
double outlines_perimeter(const Outlines *shapes);
void print_outlines(const char *name, const Outlines *shapes); // in grid steps
