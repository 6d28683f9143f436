#include "motion/animation/animator.h"

#include "base/memory.h"
#include "motion/animation/pose.h"

#include <string.h>

void animator_init(Animator *animator, Skeleton skeleton) {
    animator->skeleton = skeleton;
    animator->pose = memory_new(skeleton.node_count, sizeof *animator->pose);
    animator->places = memory_new(skeleton.node_count, sizeof *animator->places);
    pose_start(&skeleton, animator->pose);
}

void animator_free(Animator *animator) {
    memory_free(animator->pose);
    memory_free(animator->places);
}

void animator_add_state(Animator *animator, const BlendSample *samples, size_t count) {
    animator->states[animator->state_count++] =
        (AnimatorState){.samples = {animator->sample_count, count}, .rate = 1};
    memcpy(animator->samples + animator->sample_count, samples, count * sizeof *samples);
    animator->sample_count += count;
}

void animator_enter(Animator *animator, size_t state, double fade) {
    if (animator->started && state == animator->current) return;
    // Fading from the mix as it stands lets one fade interrupt another with no jump.
    for (size_t i = 0; i < animator->state_count; i++)
        animator->states[i].faded_from = animator->states[i].weight;
    if (animator->states[state].weight == 0) animator->states[state].phase = 0;
    animator->fade = animator->started ? fade : 0;
    animator->faded = 0;
    animator->current = state;
    animator->started = true;
}

void animator_add_layer(Animator *animator, Layer layer) {
    if (animator->layer_count == ANIMATOR_MAX_LAYERS)
        memmove(animator->layers, animator->layers + 1, --animator->layer_count * sizeof layer);
    animator->layers[animator->layer_count++] = layer;
}

static double ramp(double elapsed, double length) {
    return elapsed < length ? smoothstep(elapsed / length) : 1;
}

static void mix_state(Animator *animator, AnimatorState *state, double seconds) {
    const BlendSample *samples = animator->samples + state->samples.first;
    double *weights = animator->weights + state->samples.first, duration = 0;
    blend_weights(samples, state->samples.count, state->at, weights);
    // A still pose has no pace of its own to add.
    double moving = 0;
    for (size_t i = 0; i < state->samples.count; i++) {
        duration += weights[i] * samples[i].clip->duration;
        if (samples[i].clip->duration > 0) moving += weights[i];
    }
    if (duration > 1e-9) state->phase += seconds * state->rate * moving / duration;
    state->phase -= floor(state->phase);
    for (size_t i = 0; i < state->samples.count; i++) {
        const Clip *clip = samples[i].clip;
        weights[i] *= state->weight;
        if (weights[i] > 0)
            pose_add(&animator->skeleton, clip, state->phase * clip->duration, weights[i],
                     animator->pose);
    }
}

static void mix_layers(Animator *animator, double seconds) {
    size_t kept = 0;
    for (size_t i = 0; i < animator->layer_count; i++) {
        Layer layer = animator->layers[i];
        layer.time += seconds * layer.rate;
        double left = layer.clip->duration - layer.time;
        if (left <= 0) continue;
        double weight = layer.weight * ramp(layer.time, layer.fade_in) * ramp(left, layer.fade_out);
        pose_overlay(&animator->skeleton, layer.clip, layer.time, weight, animator->pose);
        animator->layers[kept++] = layer;
    }
    animator->layer_count = kept;
}

void animator_update(Animator *animator, double seconds) {
    animator->faded += seconds;
    double progress = ramp(animator->faded, animator->fade);
    memset(animator->weights, 0, animator->sample_count * sizeof *animator->weights);
    pose_start(&animator->skeleton, animator->pose);
    for (size_t i = 0; animator->started && i < animator->state_count; i++) {
        AnimatorState *state = &animator->states[i];
        state->weight =
            state->faded_from * (1 - progress) + (i == animator->current ? progress : 0);
        if (state->weight > 0) mix_state(animator, state, seconds);
    }
    pose_finish(&animator->skeleton, animator->pose);
    mix_layers(animator, seconds);
    animator->placed = false;
}

void animator_bend(Animator *animator, size_t node, Quat rotation) {
    const Node *nodes = animator->skeleton.nodes;
    Quat frame = QUAT_IDENTITY;
    for (uint32_t above = nodes[node].parent; above != NO_PARENT; above = nodes[above].parent)
        frame = quat_mul(nodes[above].rest.rotation, frame);
    Quat within_parent = quat_mul(quat_inverse(frame), quat_mul(rotation, frame));
    Quat *posed = &animator->pose[node].rotation;
    *posed = quat_normalize(quat_mul(within_parent, *posed));
    animator->placed = false;
}

const Affine *animator_places(Animator *animator) {
    if (!animator->placed) skeleton_place(&animator->skeleton, animator->pose, animator->places);
    animator->placed = true;
    return animator->places;
}
