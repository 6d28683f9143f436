// A libFuzzer target: any bytes are shapes and an operation, whose result must be valid or refused.
// docs/outlines.md has the command.
#include "../unit/path/oracle.h"
#include "base/scalar.h"
#include "path/track.h"

#include <stdio.h>
#include <stdlib.h>

enum { LARGEST_CHECKED = 1500 }; // points; the oracle compares every pair of edges

typedef struct {
    const uint8_t *next, *end;
} Bytes;

static int take(Bytes *bytes) {
    return bytes->next < bytes->end ? *bytes->next++ : 0;
}

// A lattice of any size, up to the whole world, with a few grid steps of error.
static int32_t take_coordinate(Bytes *bytes, int shift, int error) {
    int32_t limit = (int32_t)(WORLD_EXTENT * GRID_PER_METRE);
    return grid_max(grid_min((take(bytes) - 128) * (1 << shift) + error, limit), -limit);
}

static void take_shapes(Bytes *bytes, int shift, Outlines *shapes) {
    for (int rings = take(bytes) % 8; rings > 0; rings--) {
        int header = take(bytes);
        for (int points = header % 32; points > 0; points--) {
            int error = header & 32 ? take(bytes) : 0;
            int32_t x = take_coordinate(bytes, shift, error % 4);
            int32_t y = take_coordinate(bytes, shift, error / 4 % 4);
            LIST_PUSH(shapes->points, (GridPoint){x, y});
        }
        outlines_close_ring(shapes, shapes->rings.count && header & 64);
    }
}

static OffsetStyle take_style(Bytes *bytes, int shift) {
    OffsetStyle style = {.join = (JoinStyle)(take(bytes) % 3)};
    double unit = grid_metres(1 << shift);
    style.distance = (take(bytes) - 128) * unit / (1 << take(bytes) % 8);
    style.fillet = maximum(take(bytes) - 128, 0) * unit / 4;
    style.tolerance = maximum(unit * pow(2, take(bytes) % 12 - 5), PATH_FINEST_TOLERANCE);
    style.miter_limit = 1 + take(bytes) % 100;
    return style;
}

static void require(bool holds, const char *fault) {
    if (holds) return;
    fprintf(stderr, "%s\n", fault);
    abort();
}

static void check_track(const Outlines *shapes, double inset) {
    Track track = {0};
    if (track_inside_ring(&track, outlines_ring(shapes, 0), shapes->rings.at[0].count, inset,
                          0.01)) {
        TrackPlace place = track_at(&track, track_length(&track) * 2.37);
        require(fabs(hypot(place.tangent_x, place.tangent_y) - 1) < 1e-6, "a tangent is no unit");
        require(track_nearest(&track, place.x, place.y).distance < 1e-6,
                "a place is off its track");
    }
    track_free(&track);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Bytes bytes = {data, data + size};
    int operation = take(&bytes) % 5, shift = take(&bytes) % 23;
    OffsetStyle style = take_style(&bytes, shift);
    Outlines a = {0}, b = {0}, result = {0};
    take_shapes(&bytes, shift, &a);
    take_shapes(&bytes, shift, &b);

    PathWorkspace *workspace = path_workspace_new();
    Error error;
    double reach = maximum(fabs(style.distance), 0.05);
    bool done = operation == 0   ? path_union(workspace, &a, &result, &error)
                : operation == 1 ? path_difference(workspace, &a, &b, &result, &error)
                : operation == 2 ? path_intersection(workspace, &a, &b, &result, &error)
                : operation == 3
                    ? path_offset(workspace, &a, style, &result, &error)
                    : path_surround(workspace, &a, &b, reach, style.tolerance, &result, &error);
    if (done && result.points.count <= LARGEST_CHECKED) {
        initGEOS(NULL, NULL);
        const char *fault = outlines_fault(&result);
        require(!fault, fault);
        finishGEOS();
    }
    if (done && operation == 4 && result.rings.count) check_track(&result, reach / 2);
    path_workspace_free(workspace);
    outlines_free(&a);
    outlines_free(&b);
    outlines_free(&result);
    return 0;
}
