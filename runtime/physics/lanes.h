// Four floats at a time, through the compiler's vector types.
#pragma once

#include <stdint.h>

#ifdef __SSE__
#include <xmmintrin.h>
#endif

enum { LANES = 4 };

typedef float Lanes __attribute__((vector_size(16)));

static inline Lanes lanes_of(double value) {
    float single = (float)value;
    return (Lanes){single, single, single, single};
}

#ifdef __SSE__

static inline Lanes lanes_min(Lanes a, Lanes b) {
    return _mm_min_ps(a, b);
}

static inline Lanes lanes_max(Lanes a, Lanes b) {
    return _mm_max_ps(a, b);
}

// One bit for each lane where a ≤ b.
static inline unsigned lanes_at_most(Lanes a, Lanes b) {
    return (unsigned)_mm_movemask_ps(_mm_cmple_ps(a, b));
}

#else

static inline Lanes lanes_min(Lanes a, Lanes b) {
    for (int i = 0; i < LANES; i++) a[i] = a[i] < b[i] ? a[i] : b[i];
    return a;
}

static inline Lanes lanes_max(Lanes a, Lanes b) {
    return -lanes_min(-a, -b);
}

static inline unsigned lanes_at_most(Lanes a, Lanes b) {
    unsigned bits = 0;
    for (int i = 0; i < LANES; i++) bits |= (unsigned)(a[i] <= b[i]) << i;
    return bits;
}

#endif
