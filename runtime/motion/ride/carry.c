// Keeps a rider with a wall that moves. Within the plane the rider steers, and so keeps its speed;
// it is carried only across the plane, or where the wall is too fast to outfly.
#include "motion/body/slide.h"
#include "motion/ride/rider.h"

#define MOST_LEAD 0.6    // the share of its speed that a rider may spend on keeping up
#define LEAST_SHARE 0.65 // of its speed that stays on the track; it must exceed MOST_LEAD

// The share of `now` that was there in the last step too. A wall that jumps once has none: the
// rider blends onto its new track instead of jumping with it.
static double steady_share(Vec3 before, Vec3 now) {
    double squared = vec3_dot(now, now);
    return squared > 1e-18 ? clamp(vec3_dot(before, now) / squared, 0, 1) : 0;
}

static void swing_plane(Step *step, Quat turn, double share) {
    Ride *ride = &step->body->ride;
    Vec3 axis = vec3_lerp(ride->axis, quat_rotate(turn, ride->axis), share);
    if (vec3_distance(axis, ride->axis) > 1e-12) ride->axis = vec3_unit_or(axis, ride->axis);
}

double move_with_wall(Step *step, double speed) {
    Ride *ride = &step->body->ride;
    const Collider *wall = world_collider(step->world, ride->collider);
    if (!wall || memcmp((const char *)&wall->placement, (const char *)&ride->placement,
                        sizeof(Placement)) == 0) {
        ride->wall_velocity = vec3(0, 0, 0);
        return 0;
    }
    const Placement *before = &ride->placement, *after = &wall->placement;
    Vec3 point = ride->wall.point, moved = placement_carry(before, after, point);
    Vec3 velocity = vec3_scale(vec3_sub(moved, point), 1 / step->dt);
    double share = steady_share(ride->wall_velocity, velocity);
    ride->wall_velocity = velocity;
    ride->start = vec3_add(ride->start, vec3_sub(moved, point));

    Vec3 outward = ride_outward(ride, ride->tangent);
    double closing = share * vec3_dot(velocity, outward);
    double lead = clamp(closing, -MOST_LEAD * speed, MOST_LEAD * speed);
    Vec3 carry = vec3_scale(outward, (closing - lead) * step->dt);
    if (!has_plane(step->mode)) {
        Quat turn = placement_turn(before, after);
        Vec3 position = step->body->position;
        Vec3 swung = vec3_add(moved, quat_rotate(turn, vec3_sub(position, point)));
        carry =
            vec3_along(carry, ride->axis, share * vec3_dot(vec3_sub(swung, position), ride->axis));
        swing_plane(step, turn, share);
    }
    slide(step, carry);
    return lead;
}

double share_left_by_carry(const Step *step, Vec3 carried, double speed) {
    const Body *body = step->body;
    double across = vec3_dot(carried, body->ride.axis) / (speed * step->dt);
    if (fabs(across) < 1e-3) return 1;
    double along = across * vec3_dot(body->rider.heading, body->ride.axis);
    double share = sqrt(maximum(1 + along * along - across * across, 0)) - along;
    return clamp(share, LEAST_SHARE, 1 / LEAST_SHARE);
}
