// The same offset by each library. Only the library's own calls are timed.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const int32_t *coordinates; // x and y, in grid steps
    const uint32_t *ring_sizes;
    size_t rings;
    double grid_per_metre;
    double distance, fillet, tolerance;
} Job;

typedef struct {
    double seconds, area, perimeter, shapes;
} Outcome;

#ifdef __cplusplus
extern "C" {
#endif

Outcome run_clipper(const Job *job);
Outcome run_geos(const Job *job);

#ifdef __cplusplus
}
#endif
