// The first member of every mesh, texture, shader, material and font. They live on the CPU, need no
// display, and are uploaded when first drawn. Handles and the draw list share them by counting.
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

#define RESOURCE_BUDGET ((size_t)1 << 30) // bytes, for all of them together

typedef struct {
    void (*destroy)(void *resource); // frees what it owns, but not the resource itself
    size_t references, bytes;
    uint64_t serial;  // rises with each resource made
    unsigned context; // the one that holds its OpenGL objects
} Resource;

// A zeroed struct with one reference, charged `extra` bytes; NULL if they exceed the budget.
void *resource_new(size_t size, size_t extra, void (*destroy)(void *resource), Error *error);
void *resource_retain(void *resource); // both accept NULL
void resource_release(void *resource);
size_t resource_bytes_in_use(void);

// OpenGL objects die with their context, so a change makes every resource upload itself again.
void resource_context_changed(void);
bool resource_is_uploaded(const void *resource);
void resource_mark_uploaded(void *resource);
