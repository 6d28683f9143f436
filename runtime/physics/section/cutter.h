// What the files of this folder share. Cutting works in doubles, in the window's axes, and rounds
// to the grid only what is left inside the window.
#pragma once

#include "physics/section/section.h"

typedef struct {
    double x, y;
} Flat;

typedef LIST(Flat) FlatList;

typedef struct {
    Outlines shapes, lines;
} Slice;

typedef struct {
    uint32_t named_by; // the first end that was found there
    uint32_t waiting;  // the latest that has no mate
} Place;

typedef struct {
    Window window;
    double tolerance;
    bool nearby_only;
    Slice *slice; // where the cuts go

    PathWorkspace *workspace;
    FlatList ring, clipped;
    Outlines loops;
    FlatList ends; // of segments: 2n is where segment n starts, and 2n + 1 where it stops
    IndexList mates;
    LIST(Place) places; // a hash table
} Cutter;

typedef struct {
    uint64_t key, last_used;
    LIST(Track) tracks; // those from `count` on only keep their memory
    size_t count;
    IndexList slots;
} CachedTracks;

enum { CACHED_TRACK_SETS = 16 };

struct Sections {
    Cutter cutter;
    IndexList slots;
    Slice middle, sides;
    Outlines grown;
    CachedTracks cache[CACHED_TRACK_SETS];
    uint64_t uses;
};

// Empties the slices, and lists in order of slot the solids that may be within `depth` of the
// window.
Sections *begin_sections(World *world, const Window *window, double depth, const Filter *filter);

// Adds to the slice what the window cuts.
bool cut_collider(Cutter *cutter, const Collider *collider, Window window, Slice *slice,
                  Error *error);
void cut_convex(Cutter *cutter, const Collider *collider);
void cut_capsules(Cutter *cutter, const Collider *collider);
bool cut_mesh(Cutter *cutter, const Collider *collider, Error *error);
bool cut_terrain(Cutter *cutter, const Collider *collider, Error *error);

// The window as it lies in a collider's own frame.
Window window_in(const Window *window, const Placement *placement);

// Keeps the part of the cutter's ring where a·x + b·y ≤ limit.
void clip_ring(Cutter *cutter, double a, double b, double limit);
// Clips the cutter's ring to the window and adds what is left.
void finish_ring(Cutter *cutter, Outlines *to);
