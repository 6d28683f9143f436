// Shares a pose out among clips that stand at points of a space with one to three axes.
#pragma once

#include "base/skeleton.h"

enum { BLEND_MAX_SAMPLES = 64 };

typedef struct {
    const Clip *clip;
    Vec3 at; // axes that are not used are 0
} BlendSample;

// The samples may lie anywhere, no two alike. Their weights sum to one and change continuously, and
// at a sample's own point only that one has any. A point beyond them all is brought to their box.
void blend_weights(const BlendSample *samples, size_t count, Vec3 point, double *weights);
