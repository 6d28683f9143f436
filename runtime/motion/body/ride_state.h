// All that a body remembers about riding. The track is not here: it is worked out again from the
// plane, the neighbourhood and the world. docs/riding.md explains the method.
#pragma once

#include "physics/collider.h"

typedef struct {
    // Only doubles from here to `collider`, so that there is no padding to hash.
    Vec3 axis;     // the plane's normal, on the side from which the wall is to the left
    Vec3 centre;   // of the neighbourhood, in the plane
    double radius; // of the neighbourhood
    double clearance, fillet;

    Vec3 foot, tangent; // its place on the track: beside it, or where it is about to land
    double tilt;        // of the heading, out of the plane toward `axis`
    double blend;       // the radius of the arc by which it comes onto the track

    SurfacePoint wall;
    Placement placement; // of the wall, as last seen
    Vec3 wall_velocity;  // in the last step

    double distance, turned, laps;
    Vec3 start, start_tangent; // where laps are counted

    ColliderId collider; // with the serial 0 when it is not riding
} Ride;

// What outlasts a ride.
typedef struct {
    Vec3 heading;                // before this step's steering
    Vec3 left;                   // the way that yaw input turns; it stays with the player in a loop
    double yaw_held, pitch_held; // the last step's input
    double wait;                 // seconds before it may join again
    double coast;                // seconds before it plans a coming join again
    double depth;                // of the fixed plane, along its normal
    bool has_depth;
    bool parting; // it has left a wall and is still beside it
    bool ended;   // a ride has ended that no report has told of yet
} Rider;

static inline bool ride_active(const Ride *ride) {
    return ride->collider.serial != 0;
}

void ride_hash(const Ride *ride, const Rider *rider, Hash *hash);

// For a body that has jumped, or changed worlds.
void ride_forget(Ride *ride, Rider *rider);
