// How a camera keeps clear of solids without a cut. docs/camera.md explains the method.
#pragma once

#include "physics/query.h"

// A world, as one camera sees it.
typedef struct {
    World *world;
    const Filter *filter;
    double radius;
    double thin; // it looks past anything narrower
} Sight;

Vec3 clear_of_solids(const Sight *sight, Vec3 point);

// The share of `offset` that the camera can go before it meets something that it cannot look past.
double sight_reach(const Sight *sight, Vec3 from, Vec3 offset);

enum { FORECASTS = 3 };

// What is about to come between the camera and the start of its boom. All doubles, and all zero
// where nothing is.
typedef struct {
    struct {
        double lost;    // the share of the boom that it will take
        double seconds; // until then
    } coming[FORECASTS];
    double closing; // the share of the boom by which the camera is moving in each second
} Forecast;

typedef struct {
    Vec3 start, offset; // the boom, at its full length
    Vec3 velocity;      // of its start
    Vec3 spin;          // its rate of turn
} Boom;

// Returns the boom's next reach: in, in time for what is coming, or else out by `share` of the
// rest.
double forecast_reach(Forecast *forecast, const Sight *sight, const Boom *boom, double reach,
                      double share, double dt);

enum { TRAIL_LIMIT = 8 };

// The corners that lead from a camera that has been cut off, back to its anchor.
typedef struct {
    Vec3 corners[TRAIL_LIMIT];
    int count;
    double seconds; // for which it has made no headway
} Trail;

// Where the chain's parts are in one step.
typedef struct {
    Vec3 anchor, boom_start;
    Vec3 goal;         // where solids leave room for the camera
    Vec3 unobstructed; // where it would be without them
} ChainPlaces;

// Moves the camera toward its goal, no faster than looks smooth and never through a solid.
Vec3 travel(Trail *trail, const Sight *sight, Vec3 camera, const ChainPlaces *before,
            const ChainPlaces *now, double dt);
