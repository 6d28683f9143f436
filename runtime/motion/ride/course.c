#include "motion/ride/rider.h"

#define SPARE_RADIUS 3.0 // in clearances plus fillets
#define PLANE_SLACK 1e-3 // metres that the body may be off the neighbourhood's plane

TrackRequest ride_request(const Body *body, double radius) {
    const Ride *ride = &body->ride;
    return track_request(body->position, ride->axis, radius, ride->clearance, ride->fillet);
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

bool open_course(const Step *step, Ride *ride, double needed, bool lasting, Course *course) {
    keep_neighbourhood(ride, step->body->position, needed, lasting);
    TrackRequest request =
        track_request(ride->centre, ride->axis, ride->radius, ride->clearance, ride->fillet);
    request.nearby_only = true;
    course->window = request.window;
    Error error;
    return world_tracks(step->world, &request, &course->set, &error);
}

Vec3 course_ahead(const Course *course, double distance, Vec3 *tangent) {
    TrackPlace place = track_at(course->foot.track, course->foot.s + distance);
    *tangent = window_direction(&course->window, place.tangent_x, place.tangent_y);
    return window_point(&course->window, place.x, place.y);
}

bool place_foot(Course *course, Vec3 near, Vec3 along, double reach) {
    course->foot = track_set_nearest(&course->set, &course->window, near, along);
    if (!(course->foot.distance < reach)) return false;
    course->point = course_ahead(course, 0, &course->tangent);
    return true;
}

double course_side(const Course *course, Vec3 point) {
    return vec3_dot(vec3_sub(point, course->point),
                    vec3_cross(course->tangent, course->window.normal));
}

bool foot_in_sight(const Step *step, const Course *course) {
    const Body *body = step->body;
    Hit hit;
    return vec3_distance(body->position, course->point) <= body->radius ||
           !world_sweep(step->world, body->position, course->point, 0, &hit);
}

bool course_holds(const Course *course, const Collider *collider) {
    for (size_t i = 0; i < course->set.slot_count; i++)
        if (course->set.slots[i] == collider->id.slot) return true;
    return false;
}

bool find_wall(const Step *step, const Course *course, Ride *ride) {
    const Collider *wall = NULL;
    double reach = vec3_distance(step->body->position, course->point) +
                   2 * (ride->clearance + ride->fillet + ride->blend);
    for (size_t i = 0; i < course->set.slot_count; i++) {
        const Collider *collider = &step->world->slots[course->set.slots[i]];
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
