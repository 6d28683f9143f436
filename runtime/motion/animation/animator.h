// Poses a skeleton from states that cross-fade, each a blend space, with one-shot clips on top.
#pragma once

#include "motion/animation/blend_space.h"

#include <stdbool.h>

enum { ANIMATOR_MAX_STATES = 64, ANIMATOR_MAX_SAMPLES = 256, ANIMATOR_MAX_LAYERS = 8 };

// Its clips loop in step, so that feet and wings agree however long each clip is.
typedef struct {
    Span samples;
    Vec3 at;
    double rate, phase;        // the phase runs from 0 to 1
    double weight, faded_from; // its share of the pose now, and when the last fade began
} AnimatorState;

typedef struct {
    const Clip *clip;
    double time, rate, weight;
    double fade_in, fade_out; // seconds of the clip
} Layer;

typedef struct {
    Skeleton skeleton;
    BlendSample samples[ANIMATOR_MAX_SAMPLES];
    double weights[ANIMATOR_MAX_SAMPLES]; // each sample's share of the pose under the layers
    AnimatorState states[ANIMATOR_MAX_STATES];
    Layer layers[ANIMATOR_MAX_LAYERS];
    size_t sample_count, state_count, layer_count;
    size_t current;
    bool started;
    double fade, faded; // seconds
    Transform *pose;
    Affine *places;
    bool placed; // the places follow from the pose
} Animator;

// Takes a zeroed animator. The skeleton's tables must outlive it.
void animator_init(Animator *animator, Skeleton skeleton);
void animator_free(Animator *animator);
// The caller keeps within the limits.
void animator_add_state(Animator *animator, const BlendSample *samples, size_t count);

// The first state that is entered takes over at once. Entering the current one does nothing.
void animator_enter(Animator *animator, size_t state, double fade);
// Past the limit, it replaces the oldest.
void animator_add_layer(Animator *animator, Layer layer);
void animator_update(Animator *animator, double seconds);

// Turns a node about the model's axes as they lie at rest, until the next update.
void animator_bend(Animator *animator, size_t node, Quat rotation);
const Affine *animator_places(Animator *animator);
