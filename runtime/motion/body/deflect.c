// The body looks ahead and flies the arc that would just graze what it sees. If something is in the
// way even so, it turns at once. Either way the step is one straight line of full length.
#include "motion/body/deflect.h"

#include "motion/body/slide.h"

enum { EARLY_TURNS = 3, SUDDEN_TURNS = 6 };

#define HEAD_ON 0.5        // the sine of the angle within which a level escape is preferred
#define SQUARELY 0.6       // the cosine of the angle within which a surface is met squarely
#define CORNER_COSINE 0.25 // normals further apart than this make a corner, not a bend
#define SKIMMING_GAP 0.25  // in radii
#define TIGHTEST_ARC 0.2   // its radius, as a share of the distance ahead
#define LAST_ARC 3.0 // the widest radius when skimming, in reaches, or it would never quite finish
#define LEVEL_LIMIT 0.7 // the most that a unit vector may rise and still count as level

typedef struct {
    Step *step;
    Vec3 direction;
    Vec3 swerve;   // across `direction`: the way that it is turning, or zero
    double radius; // of the sphere that looks ahead
    double reach;  // and how far it looks
    bool turned;
} Swerving;

static bool look(const Swerving *swerving, Vec3 from, Vec3 direction, Hit *hit) {
    Vec3 to = vec3_along(from, direction, swerving->reach);
    return world_sweep(swerving->step->world, from, to, swerving->radius,
                       &swerving->step->body->filter, hit);
}

static Vec3 agreeing(Vec3 v, Vec3 with) {
    return vec3_dot(v, with) < 0 ? vec3_scale(v, -1) : v;
}

// The direction along the surface that needs the least turn. Nearly head-on, any way is as short,
// so it goes sideways at a wall and over its own back at a floor.
static Vec3 least_turn(const Swerving *swerving, Vec3 normal) {
    const Body *body = swerving->step->body;
    Vec3 along = vec3_across(swerving->direction, normal);
    if (has_plane(swerving->step->mode)) {
        Vec3 way =
            vec3_unit_or(vec3_cross(swerving->step->mode->plane, normal), swerving->direction);
        return agreeing(way, vec3_along(vec3_add(along, vec3(0, 0.01, 0)), swerving->swerve, 0.2));
    }
    double sine = vec3_length(along);
    if (sine >= HEAD_ON) return vec3_scale(along, 1 / sine);
    Vec3 ahead = vec3_heading(body->yaw, 0), left = vec3(ahead.z, 0, -ahead.x);
    bool wall = fabs(normal.y) < LEVEL_LIMIT;
    Vec3 side = wall ? vec3(-normal.z, 0, normal.x) : vec3_across(ahead, normal);
    side = vec3_unit_or(side, left);
    Vec3 leaning = wall ? vec3_scale(left, 0.01 * body->turning) : vec3_scale(side, 0.2);
    side = agreeing(side, vec3_along(vec3_add(along, leaning), swerving->swerve, 0.2));
    return vec3_unit_or(vec3_along(along, side, 4 * (HEAD_ON - sine)), side);
}

// Whether a second surface blocks the way along the first. A gentle bend does not count, unless the
// body is flying squarely into it and is already turning the other way.
static bool finds_corner(const Swerving *swerving, Vec3 touch, Vec3 normal, Vec3 way, Hit *corner) {
    if (!look(swerving, vec3_along(touch, normal, 1e-4), way, corner)) return false;
    bool torn =
        vec3_dot(way, swerving->swerve) < 0 && vec3_dot(swerving->direction, normal) < -SQUARELY;
    return torn || vec3_dot(corner->normal, normal) < CORNER_COSINE;
}

// The direction along the surface to turn to, when the sphere would meet it at `touch`.
static Vec3 choose_way(const Swerving *swerving, Vec3 touch, Vec3 normal) {
    Vec3 way = least_turn(swerving, normal), direction = swerving->direction;
    Hit corner, other;
    if (!finds_corner(swerving, touch, normal, way, &corner)) return way;

    // Where a wall meets a floor, it follows the crease. It does not shoot up an upright corner.
    Vec3 crease = agreeing(vec3_unit_or(vec3_cross(normal, corner.normal), way), way);
    if (has_plane(swerving->step->mode)) {
        crease = swerving->step->mode->plane;
    } else if (fabs(crease.y) < LEVEL_LIMIT || vec3_dot(crease, direction) > 0.8) {
        way = crease;
        if (!finds_corner(swerving, touch, normal, way, &corner)) return way;
        crease = vec3_unit_or(vec3_cross(normal, corner.normal), vec3(0, 0, 0));
    }

    // A turn that has begun keeps its sense, or the two walls would hand it to and fro.
    Vec3 back = vec3_along(vec3_scale(way, -1), crease, 2 * vec3_dot(way, crease));
    double agreement = vec3_dot(vec3_sub(way, back), swerving->swerve);
    if (fabs(agreement) > 1e-3) return agreement > 0 ? way : back;
    if (vec3_dot(direction, corner.normal) < vec3_dot(direction, normal)) return way;
    bool tighter =
        finds_corner(swerving, touch, normal, back, &other) && other.fraction <= corner.fraction;
    return tighter ? way : back;
}

static double angle_between(Vec3 a, Vec3 b) {
    return maths_atan2(vec3_length(vec3_cross(a, b)), vec3_dot(a, b));
}

static void turn_toward(Swerving *swerving, Vec3 way, Vec3 normal, double most) {
    Vec3 direction = swerving->direction, side = vec3_unit_or(vec3_across(way, direction), normal);
    double angle = minimum(angle_between(direction, way), most);
    swerving->direction = vec3_unit_or(
        vec3_along(vec3_scale(direction, maths_cos(angle)), side, maths_sin(angle)), way);
    swerving->turned = true;
    swerving->swerve = vec3_along(vec3_scale(side, maths_cos(angle)), direction, -maths_sin(angle));
}

// The body's sphere with its margin, or with as much of that as there is room for.
static double wary_radius(const Step *step) {
    double radius = step->body->radius, wide = radius + step->mode->margin;
    Nearest nearest;
    if (wide == radius ||
        !world_nearest(step->world, step->body->position, wide, &step->body->filter, &nearest))
        return wide;
    return maximum(nearest.surface.distance, radius);
}

// The radius of the arc that closes `gap` while turning through `angle` to run along a surface.
static double grazing_radius(double gap, double angle) {
    return gap / maximum(1 - maths_cos(angle), 1e-12);
}

// The widest arc that clears the surface, and the next one too if a corner is coming.
static double widest_arc(const Swerving *swerving, Vec3 touch, Vec3 normal, Vec3 way) {
    Vec3 position = swerving->step->body->position;
    double angle = angle_between(swerving->direction, way);
    double radius = grazing_radius(vec3_dot(vec3_sub(position, touch), normal), angle);
    Hit corner;
    if (!finds_corner(swerving, touch, normal, way, &corner)) return radius;
    double gap = vec3_dot(vec3_sub(position, corner.point), corner.normal) - swerving->radius;
    Vec3 onward = vec3_across(normal, corner.normal);
    if (gap <= 0) return radius;
    return minimum(radius, grazing_radius(gap, angle + angle_between(way, onward)));
}

typedef enum { SWERVE_NEEDLESS, SWERVE_UNDER_WAY, SWERVE_FINISHED } SwerveState;

// Turns for the first surface ahead, if any.
static SwerveState swerve_once(Swerving *swerving, double length) {
    Step *step = swerving->step;
    Vec3 position = step->body->position, direction = swerving->direction;
    Hit hit;
    if (!look(swerving, position, direction, &hit)) return SWERVE_NEEDLESS;
    double distance = hit.fraction * swerving->reach, closing = -vec3_dot(direction, hit.normal);
    if (closing <= 0) return SWERVE_NEEDLESS;

    // So near a surface there is no room for any turn but the least.
    bool skimming = distance * closing < SKIMMING_GAP * swerving->radius && closing < SQUARELY;
    Vec3 touch = vec3_along(position, direction, distance);
    Vec3 way =
        skimming ? least_turn(swerving, hit.normal) : choose_way(swerving, touch, hit.normal);
    double angle = angle_between(direction, way);
    double radius =
        skimming ? minimum(grazing_radius(distance * closing, angle), LAST_ARC * swerving->reach)
                 : widest_arc(swerving, touch, hit.normal, way);
    // It does not turn on the spot while there is room ahead, or margin to cut into.
    radius = maximum(radius,
                     maximum(TIGHTEST_ARC * distance, (swerving->radius - step->body->radius) / 2));
    double most = length / maximum(radius, 1e-9);
    turn_toward(swerving, way, hit.normal, most);
    step_note_hit(step, &hit, 0);
    return most >= angle ? SWERVE_FINISHED : SWERVE_UNDER_WAY;
}

// A surface that the body is pressed against must not hide the next one.
static void swerve_early(Swerving *swerving, double length) {
    Vec3 sense = swerving->swerve;
    SwerveState state = SWERVE_FINISHED;
    for (int i = 0; i < EARLY_TURNS && state == SWERVE_FINISHED; i++) {
        swerving->swerve = sense;
        state = swerve_once(swerving, length);
    }
    if (state == SWERVE_NEEDLESS) swerving->swerve = vec3(0, 0, 0);
}

// The last resort in a tight spot: whichever clear direction is the least turn.
static bool take_any_opening(Swerving *swerving, double length) {
    Vec3 best = {0, 0, 0};
    for (int i = 0; i <= COMPASS_POINTS; i++) {
        Body *body = swerving->step->body;
        Vec3 back = vec3_unit_or(vec3_sub(body->previous.position, body->position), vec3(0, 1, 0));
        Vec3 way = i < COMPASS_POINTS ? compass_point(i) : back;
        way = vec3_unit_or(vec3_across(way, swerving->step->mode->plane), swerving->direction);
        Hit hit;
        if (!vec3_is_zero(best) && vec3_dot(vec3_sub(way, best), swerving->direction) <= 0)
            continue;
        if (!step_sweep(swerving->step, body->position, vec3_scale(way, length), &hit)) best = way;
    }
    if (vec3_is_zero(best)) return false;
    swerving->direction = best;
    return true;
}

// False if no straight move of this length fits.
static bool clear_the_way(Swerving *swerving, double length) {
    Step *step = swerving->step;
    Vec3 position = step->body->position;
    swerving->radius = step->body->radius;
    for (int i = 0; i < SUDDEN_TURNS; i++) {
        Vec3 move = vec3_scale(swerving->direction, length);
        Hit hit;
        if (!step_sweep(step, position, move, &hit)) return true;
        step_note_hit(step, &hit, -vec3_dot(move, hit.normal) / step->dt);
        Vec3 way = choose_way(swerving, vec3_along(position, move, hit.fraction), hit.normal);
        turn_toward(swerving, way, hit.normal, PI);
    }
    return take_any_opening(swerving, length);
}

// A nose that pointed along the velocity, as a wing's always does, stays along it.
static void turn_nose(Step *step, Vec3 from, Vec3 to) {
    Body *body = step->body;
    if (vec3_dot(body_forward(body), from) < 1 - 1e-9) return;
    double yaw = body->yaw;
    body_face(body, to);
    step->swerved += wrap_angle(body->yaw - yaw);
}

void deflect(Step *step) {
    Body *body = step->body;
    double speed = vec3_length(body->own), length = speed * step->dt;
    if (length < 1e-12) return;
    Vec3 direction = vec3_scale(body->own, 1 / speed);
    Swerving swerving = {step,
                         direction,
                         body->swerve,
                         wary_radius(step),
                         maximum(speed * step->mode->look_ahead, 2 * length),
                         false};
    if (step->mode->look_ahead > 0) swerve_early(&swerving, length);
    if (clear_the_way(&swerving, length))
        step_move_to(step, vec3_along(body->position, swerving.direction, length));
    else
        slide(step, vec3_scale(swerving.direction, length));

    body->swerve = swerving.turned ? swerving.swerve : vec3(0, 0, 0);
    if (!swerving.turned) return;
    body->own = vec3_scale(swerving.direction, speed);
    turn_nose(step, direction, swerving.direction);
}
