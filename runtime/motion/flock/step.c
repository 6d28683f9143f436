// One step of a flock. The kernel is written once, for eight lanes, and compiled twice.
#include "motion/flock/flock.h"

// Unaligned, so that the arrays can come from any allocation.
typedef float Floats __attribute__((vector_size(32), aligned(4), may_alias));
typedef uint32_t Bits __attribute__((vector_size(32), aligned(4), may_alias));
typedef int32_t Integers __attribute__((vector_size(32), aligned(4), may_alias));

// Inlined into both builds of the kernel. They pass vectors by pointer, whose calling convention
// does not depend on the instruction set.
#define KERNEL static inline __attribute__((always_inline))

// Spaces out the counters that buzz hashes.
#define CELL_STRIDE 0x9e3779b9u

// A motion at this moment. As sin(a + b) = sin a cos b + cos a sin b, and each follower keeps the
// sine and cosine of its phase, swaying takes two multiplications.
typedef struct {
    float sway_sin[3], sway_cos[3], jitter[3];
    float scripted;
    uint32_t jitter_cell, jitter_fraction; // the fraction in 31 bits
} Moment;

typedef struct {
    Floats sway_sin[3], sway_cos[3], jitter[3];
    Floats scripted;
    Bits jitter_cell, jitter_fraction;
} MomentLanes;

typedef struct {
    Moment moments[FLOCK_MOTION_LIMIT];
    float rotation[3][3]; // [world axis][leader's axis]
    float moved[3];       // by the leader, in this step
    float gap_kept, carry, fade_step;
    bool any_scripted;
    Vec3 errand, leader_moved, loose_moved;
    double dt;
} Step;

static double component(Vec3 v, int axis) {
    return axis == 0 ? v.x : axis == 1 ? v.y : v.z;
}

static Moment moment_of(const FlockMotion *motion, double time, double scale) {
    const Noise *noise = &motion->noise;
    double cells = time * noise->jitter_rate;
    Moment moment = {.jitter_fraction = (uint32_t)((cells - floor(cells)) * 0x1p31),
                     .scripted = motion->scripted ? (float)scale : 0,
                     .jitter_cell = (uint32_t)fmod(cells, 0x1p32) * CELL_STRIDE};
    for (int axis = 0; axis < 3; axis++) {
        double angle =
            time * component(noise->sway_speed, axis) + component(noise->sway_phase, axis);
        moment.sway_sin[axis] = (float)(component(noise->sway, axis) * scale * maths_sin(angle));
        moment.sway_cos[axis] = (float)(component(noise->sway, axis) * scale * maths_cos(angle));
        moment.jitter[axis] = (float)(component(noise->jitter, axis) * scale / 512);
    }
    return moment;
}

static void load_lanes(MomentLanes *lanes, const Step *step, const uint8_t *motions) {
    for (int lane = 0; lane < FLOCK_LANES; lane++) {
        const Moment *moment = &step->moments[motions[lane]];
        for (int axis = 0; axis < 3; axis++) {
            lanes->sway_sin[axis][lane] = moment->sway_sin[axis];
            lanes->sway_cos[axis][lane] = moment->sway_cos[axis];
            lanes->jitter[axis][lane] = moment->jitter[axis];
        }
        lanes->jitter_fraction[lane] = moment->jitter_fraction;
        lanes->scripted[lane] = moment->scripted;
        lanes->jitter_cell[lane] = moment->jitter_cell;
    }
}

// Only the high bits of the result are well mixed.
KERNEL void scramble(Bits *bits) {
    *bits = (*bits ^ (*bits >> 16)) * 0x21f0aaadu;
    *bits = (*bits ^ (*bits >> 15)) * 0x735a2d97u;
}

// Buzz eases from one random value to the next. One hash gives ten signed bits for each axis.
KERNEL void find_noise(const FlockBlock *block, const MomentLanes *lanes, Floats noise[3]) {
    Bits seed = *(const Bits *)block->seed;
    // The top bit of this sum carries out where the follower is already in the next cell.
    Integers progress = (Integers)((seed >> 1) + lanes->jitter_fraction);
    Floats t = __builtin_convertvector(progress & INT32_MAX, Floats) * 0x1p-31f;
    t = t * t * (3 - (t + t));
    Bits from = seed + lanes->jitter_cell + ((Bits)(progress >> 31) & CELL_STRIDE);
    Bits to = from + CELL_STRIDE;
    scramble(&from);
    scramble(&to);
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        Floats a = __builtin_convertvector((Integers)(from << (10 * axis)) >> 22, Floats);
        Floats b = __builtin_convertvector((Integers)(to << (10 * axis)) >> 22, Floats);
        noise[axis] = (a + (b - a) * t) * lanes->jitter[axis] +
                      lanes->sway_sin[axis] * *(const Floats *)block->phase_cos +
                      lanes->sway_cos[axis] * *(const Floats *)block->phase_sin;
    }
}

// Turns toward `wanted` no faster than `turn`, and slows while it faces away, so it cannot circle.
static Vec3 steer(Vec3 velocity, Vec3 wanted, double turn) {
    Vec3 toward = vec3_unit_or(wanted, vec3(0, 0, -1)), facing = vec3_unit_or(velocity, toward);
    double agreement = vec3_dot(facing, toward);
    if (agreement >= maths_cos(minimum(turn, PI))) return wanted;
    Vec3 side = vec3_unit_or(vec3_across(toward, facing),
                             vec3_unit_or(vec3_cross(facing, vec3(0, 1, 0)), vec3(1, 0, 0)));
    facing = vec3_along(vec3_scale(facing, maths_cos(turn)), side, maths_sin(turn));
    return vec3_scale(facing, vec3_length(wanted) * maximum(agreement, 0.1));
}

// For the few that the eight-lane path does not cover: seekers, and those sent or loose.
static Vec3 move_alone(Flock *flock, const Step *step, size_t index, Vec3 goal, Vec3 eased) {
    const FlockOptions *options = &flock->options;
    Follower *follower = &flock->followers[index];
    FollowerState state = flock_state(flock, index);
    if (state == FOLLOWER_IN_RANK && options->follow != FOLLOW_SEEK) return eased;

    Vec3 place = lane_vector(&flock_block(flock, index)->place, index);
    place = vec3_sub(place, state == FOLLOWER_IN_RANK ? step->leader_moved : step->loose_moved);
    if (step->dt == 0) return place;
    Vec3 velocity = vec3(follower->velocity[0], follower->velocity[1], follower->velocity[2]);
    double pull = easing(options->rate, step->dt) / step->dt;
    if (state == FOLLOWER_LOOSE) {
        velocity = vec3_scale(velocity, maths_exp(-options->loose_drag * step->dt));
        follower->wait = (float)maximum(0, follower->wait - step->dt);
    } else if (state == FOLLOWER_SENT) {
        Vec3 gap = vec3_sub(step->errand, place);
        double speed = minimum(options->send_speed, vec3_length(gap) * pull);
        Vec3 wanted = vec3_scale(vec3_unit_or(gap, gap), speed);
        velocity = vec3_lerp(velocity, wanted, easing(4 * options->rate, step->dt));
    } else {
        double carry = step->carry * flock_block(flock, index)->fade[index % FLOCK_LANES];
        place = vec3_along(place, step->leader_moved, carry);
        velocity =
            steer(velocity, vec3_scale(vec3_sub(goal, place), pull), options->turn_rate * step->dt);
    }
    // Tiny floats are slow to compute with.
    if (vec3_length(velocity) < 1e-9) velocity = vec3(0, 0, 0);
    set_follower_velocity(follower, velocity);
    return vec3_along(place, velocity, step->dt);
}

static void move_each_alone(Flock *flock, const Step *step, size_t block, const FlockVectors *goal,
                            FlockVectors *eased) {
    for (size_t i = block * FLOCK_LANES; i < flock->length && i < (block + 1) * FLOCK_LANES; i++)
        set_lane_vector(eased, i,
                        move_alone(flock, step, i, lane_vector(goal, i), lane_vector(eased, i)));
}

KERNEL void move_block(Flock *flock, const Step *step, const Floats noise[3], size_t index,
                       bool noise_at_slot) {
    FlockBlock *block = &flock->blocks[index];
    Floats fade = *(Floats *)block->fade + step->fade_step;
    Integers full = fade > 1;
    fade = (Floats)(((Integers)fade & ~full) | ((Integers)((Floats){0} + 1) & full));
    *(Floats *)block->fade = fade;

    const Floats *slot = (const Floats *)block->slot.axis;
    Floats left_behind = 1 - step->carry * fade, turned[3], goal[3], eased[3];
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        const float *row = step->rotation[axis];
        turned[axis] = (row[0] * noise[0] + row[1] * noise[1] + row[2] * noise[2]) * fade;
        goal[axis] = row[0] * slot[0] + row[1] * slot[1] + row[2] * slot[2];
        if (noise_at_slot) goal[axis] += turned[axis];
        Floats gap =
            *(Floats *)block->place.axis[axis] - step->moved[axis] * left_behind - goal[axis];
        // The small term keeps a vanishing gap from reaching the tiny floats that are slow.
        eased[axis] = goal[axis] + (gap + 1e-20f) * step->gap_kept;
    }

    uint64_t states;
    memcpy(&states, block->state, sizeof states);
    if (states || flock->options.follow == FOLLOW_SEEK) {
        FlockVectors goals, places;
        memcpy(&goals, goal, sizeof goals);
        memcpy(&places, eased, sizeof places);
        move_each_alone(flock, step, index, &goals, &places);
        memcpy(eased, &places, sizeof places);
    }
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        *(Floats *)block->place.axis[axis] = eased[axis];
        if (!noise_at_slot) eased[axis] += turned[axis];
        *(Floats *)flock->shown[index].axis[axis] = eased[axis];
    }
}

KERNEL void step_blocks(Flock *flock, const Step *step) {
    MomentLanes lanes = {0};
    for (size_t i = 0, count = flock_blocks_used(flock); i < count; i++) {
        const FlockBlock *block = &flock->blocks[i];
        if (i == 0 || memcmp(block->motion, block[-1].motion, FLOCK_LANES) != 0)
            load_lanes(&lanes, step, block->motion);
        Floats noise[3];
        find_noise(block, &lanes, noise);
        for (int axis = 0; step->any_scripted && axis < 3; axis++)
            noise[axis] += lanes.scripted * *(Floats *)flock->scripted_noise[i].axis[axis];
        // Two calls, so that each is compiled without the other's arithmetic.
        if (flock->options.noise_at == NOISE_AT_SLOT)
            move_block(flock, step, noise, i, true);
        else
            move_block(flock, step, noise, i, false);
    }
}

#ifdef __x86_64__
__attribute__((target("avx2"))) static void step_blocks_avx2(Flock *flock, const Step *step) {
    step_blocks(flock, step);
}
#endif

double flock_leader_speed(const Flock *flock, const Leader *leader, double dt) {
    if (!flock->started || leader->teleport || dt < 1e-6) return flock->leader_speed;
    return vec3_distance(leader->position, flock->leader) / dt;
}

static void prepare(Step *step, const Flock *flock, const Leader *leader, double dt) {
    const FlockOptions *options = &flock->options;
    step->dt = dt;
    step->errand = vec3_sub(flock->errand, leader->position);
    step->loose_moved = vec3_sub(leader->position, flock->leader);
    step->leader_moved = leader->teleport ? vec3(0, 0, 0) : step->loose_moved;
    step->gap_kept = options->follow == FOLLOW_SNAP ? 0 : (float)maths_exp(-options->rate * dt);
    // Before the first step the flock's origin is its first follower, which did not really move.
    step->carry = flock->started ? (float)options->carry : 0;
    step->fade_step = dt < options->fade_in ? (float)(dt / options->fade_in) : 1;
    const Vec3 axes[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (int from = 0; from < 3; from++) {
        step->moved[from] = (float)component(step->leader_moved, from);
        Vec3 turned = quat_rotate(leader->rotation, axes[from]);
        for (int to = 0; to < 3; to++) step->rotation[to][from] = (float)component(turned, to);
    }
    step->any_scripted = false;
    double scale = 1 + options->noise_growth * flock->leader_speed;
    for (size_t i = 0; i < flock->motion_count; i++) {
        step->moments[i] = moment_of(&flock->motions[i], flock->time, scale);
        step->any_scripted |= flock->motions[i].scripted;
    }
}

void flock_step(Flock *flock, const Leader *leader, double dt, bool portable) {
    flock_tidy(flock);
    flock->leader_speed = flock_leader_speed(flock, leader, dt);
    flock->time += dt;
    Step step;
    prepare(&step, flock, leader, dt);
    FlockVectors *oldest = flock->shown_before;
    flock->shown_before = flock->shown;
    flock->shown = oldest;

#ifdef __x86_64__
    if (!portable && __builtin_cpu_supports("avx2"))
        step_blocks_avx2(flock, &step);
    else
#endif
        step_blocks(flock, &step);
    (void)portable;

    flock->leader_before = leader->teleport ? leader->position : flock->leader;
    flock->leader = leader->position;
    flock->started = true;
}
