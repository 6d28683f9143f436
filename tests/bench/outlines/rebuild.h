// Bodies that ride all over a level whose obstacles are prisms.
#pragma once

#include "path/outlines.h"

typedef struct Rides Rides;

Rides *rides_find(const Outlines *level);
void rides_free(Rides *rides);

// The mean seconds in which a rider's track is made again after its obstacle has moved, the whole
// flight step included.
double rides_time(Rides *rides);
