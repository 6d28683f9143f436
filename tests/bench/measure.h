// What the benchmarks share: a clock, a gauge of the heap, and a way to give up.
#pragma once

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

double cpu_seconds(void); // of this thread, so that other programs' time does not count

// The most that the heap grew between these two calls, in megabytes, whichever library used it.
// Counting slows the heap, so nothing is timed meanwhile.
void peak_begin(void);
double peak_end(void);

void require(bool holds, const char *message);

#ifdef __cplusplus
}
#endif
