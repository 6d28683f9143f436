#include "motion/ride/rider.h"

#define SPARE_RADIUS 3.0 // in clearances plus fillets
#define PLANE_SLACK 1e-3 // metres that the body may be off the neighbourhood's plane

TrackRequest ride_request(const Body *body, double radius) {
    const Ride *ride = &body->ride;
    TrackRequest request =
        track_request(body->position, ride->axis, radius, ride->clearance, ride->fillet);
    request.filter = &body->filter;
    return request;
}

// If it is to last, it is made larger than is needed now, so that one track serves many steps.
static void keep_neighbourhood(Ride *ride, Vec3 position, double needed, bool lasting) {
    Vec3 off = vec3_sub(position, ride->centre);
    if (lasting && fabs(vec3_dot(off, ride->axis)) <= PLANE_SLACK &&
        vec3_length(off) + needed <= ride->radius)
        return;
    ride->centre = position;
    ride->radius = needed + (lasting ? SPARE_RADIUS * (ride->clearance + ride->fillet) : 0);
}

bool find_nearby_tracks(const Step *step, Ride *ride, double needed, bool lasting,
                        NearbyTracks *nearby) {
    keep_neighbourhood(ride, step->body->position, needed, lasting);
    TrackRequest request =
        track_request(ride->centre, ride->axis, ride->radius, ride->clearance, ride->fillet);
    request.nearby_only = true;
    request.filter = &step->body->filter;
    nearby->window = request.window;
    Error error;
    return world_tracks(step->world, &request, &nearby->set, &error);
}

Vec3 track_ahead(const NearbyTracks *nearby, double distance, Vec3 *tangent) {
    TrackPlace place = track_at(nearby->foot.track, nearby->foot.s + distance);
    *tangent = window_direction(&nearby->window, place.tangent_x, place.tangent_y);
    return window_point(&nearby->window, place.x, place.y);
}

bool place_foot(NearbyTracks *nearby, Vec3 near, Vec3 along, double reach) {
    nearby->foot = track_set_nearest(&nearby->set, &nearby->window, near, along);
    if (!(nearby->foot.distance < reach)) return false;
    nearby->point = track_ahead(nearby, 0, &nearby->tangent);
    return true;
}

double side_of_track(const NearbyTracks *nearby, Vec3 point) {
    return vec3_dot(vec3_sub(point, nearby->point),
                    vec3_cross(nearby->tangent, nearby->window.normal));
}

bool foot_in_sight(const Step *step, const NearbyTracks *nearby) {
    const Body *body = step->body;
    Hit hit;
    return vec3_distance(body->position, nearby->point) <= body->radius ||
           !world_sweep(step->world, body->position, nearby->point, 0, &step->body->filter, &hit);
}

bool tracks_go_round(const NearbyTracks *nearby, const Collider *collider) {
    for (size_t i = 0; i < nearby->set.slot_count; i++)
        if (nearby->set.slots[i] == collider->id.slot) return true;
    return false;
}

bool find_wall(const Step *step, const NearbyTracks *nearby, Ride *ride) {
    const Collider *wall = NULL;
    double reach = vec3_distance(step->body->position, nearby->point) +
                   2 * (ride->clearance + ride->fillet + ride->blend);
    for (size_t i = 0; i < nearby->set.slot_count; i++) {
        const Collider *collider = &step->world->slots[nearby->set.slots[i]];
        SurfacePoint surface = collider_nearest(collider, step->body->position, reach);
        if (!(surface.distance < reach)) continue;
        reach = surface.distance;
        ride->wall = surface;
        wall = collider;
    }
    if (!wall) return false;
    ride->collider = wall->id;
    ride->placement = wall->placement;
    return true;
}
