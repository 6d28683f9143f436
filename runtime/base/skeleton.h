// A tree of nodes and the clips that move it, as a model holds them and an animator reads them.
#pragma once

#include "base/transform.h"

#include <stddef.h>
#include <stdint.h>

#define NO_PARENT UINT32_MAX

typedef struct {
    uint32_t first, count;
} Span;

typedef struct {
    uint32_t name;   // an offset into the model's text
    uint32_t parent; // an earlier node, or NO_PARENT
    Transform rest;  // within the parent
} Node;

typedef struct {
    float time, value[4];
} Key;

// The keys that move one node. They rise in time; with none, that part stays at rest.
typedef struct {
    uint32_t node;
    Span position, rotation, scale;
} Channel;

typedef struct {
    uint32_t name;
    float duration; // seconds
    Span channels;
} Clip;

typedef struct {
    const Node *nodes;
    size_t node_count;
    const Channel *channels;
    const Key *keys;
} Skeleton;

// Gives each node's place in the model. Without a pose, they are at rest.
void skeleton_place(const Skeleton *skeleton, const Transform *pose, Affine *places);
