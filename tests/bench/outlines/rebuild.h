#pragma once

#include "path/outlines.h"

// The seconds of CPU time in which a rider's track is made again after one obstacle has moved: the
// mean over many obstacles of the level, each a prism, and the whole flight step included.
double time_rebuild(const Outlines *level);
