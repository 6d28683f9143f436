// Chooses the colliders that a query sees. A zeroed filter, or none, lets it see them all.
#pragma once

#include "physics/collider.h"

enum { FILTER_LIST_LIMIT = 16 };

typedef struct {
    int count;
    uint64_t keys[FILTER_LIST_LIMIT];
} FilterList;

typedef struct {
    uint64_t self;        // the serial of the body or collider that is asking, which is ignored
    bool skips_followers; // colliders that follow a body
    bool skips_moved;     // those, and any other that has ever been changed
    FilterList layers;    // if there are any, only these are seen
    FilterList ignored_layers;
    FilterList ignored; // serials of colliders, and of bodies whose colliders are all ignored
} Filter;

static inline bool filter_list_holds(const FilterList *list, uint64_t key) {
    for (int i = 0; i < list->count; i++)
        if (list->keys[i] == key) return true;
    return false;
}

// Leaves the two `skips_` fields out of account.
static inline bool filter_admits(const Filter *filter, const Collider *collider) {
    if (filter->self && (filter->self == collider->body || filter->self == collider->id.serial))
        return false;
    return (!filter->layers.count || filter_list_holds(&filter->layers, collider->layer.key)) &&
           !filter_list_holds(&filter->ignored_layers, collider->layer.key) &&
           !filter_list_holds(&filter->ignored, collider->id.serial) &&
           !filter_list_holds(&filter->ignored, collider->body);
}

static inline bool filter_sees(const Filter *filter, const Collider *collider) {
    return !filter ||
           (!(filter->skips_followers && collider->body) &&
            !(filter->skips_moved && collider->moved) && filter_admits(filter, collider));
}

// The same in any order.
static inline uint64_t filter_list_sum(const FilterList *list) {
    uint64_t sum = 0;
    for (int i = 0; i < list->count; i++) sum += hash_mix(list->keys[i]);
    return sum;
}

// Adds nothing for a filter with no lists. Serials differ between runs, so only their count is
// used.
static inline void filter_hash(const Filter *filter, Hash *hash) {
    if (!filter->layers.count && !filter->ignored_layers.count && !filter->ignored.count) return;
    hash_integer(hash, filter_list_sum(&filter->layers));
    hash_integer(hash, filter_list_sum(&filter->ignored_layers));
    hash_integer(hash, (uint64_t)filter->ignored.count);
}
