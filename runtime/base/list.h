// Growable arrays that keep their memory when emptied. A zeroed list is an empty one.
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *at;                                                                                  \
        size_t count, capacity;                                                                    \
    }

// The items move when the list grows.
// NOLINTBEGIN(bugprone-sizeof-expression): the items may be pointers
#define LIST_RESERVE(list, wanted)                                                                 \
    ((list).at && (wanted) <= (list).capacity                                                      \
         ? (void)0                                                                                 \
         : (void)((list).at =                                                                      \
                      memory_reserve((list).at, &(list).capacity, (wanted), sizeof *(list).at)))

// NOLINTEND(bugprone-sizeof-expression)

#define LIST_RESIZE(list, size) ((list).count = (size), LIST_RESERVE(list, (list).count))
#define LIST_LAST(list) ((list).at[(list).count - 1])

// The value must not read the list's own count.
#define LIST_PUSH(list, ...)                                                                       \
    (LIST_RESERVE(list, (list).count + 1), (void)((list).at[(list).count++] = (__VA_ARGS__)))

typedef LIST(uint32_t) IndexList;

#define NO_INDEX UINT32_MAX

// A Shell sort, because qsort allocates, and most of these lists hold two or three items.
static inline void sort_indices(uint32_t *items, size_t count, const void *context,
                                bool (*before)(const void *context, uint32_t a, uint32_t b)) {
    size_t gap = 1;
    while (gap < count / 9) gap = gap * 3 + 1;
    for (; gap > 0; gap /= 3) {
        for (size_t i = gap; i < count; i++) {
            uint32_t item = items[i];
            size_t to = i;
            for (; to >= gap && before(context, item, items[to - gap]); to -= gap)
                items[to] = items[to - gap];
            items[to] = item;
        }
    }
}
