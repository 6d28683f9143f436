// Followers that keep to slots in a leader's frame.
//
// Places are floats measured from the leader, along the world's axes. That keeps them exact to well
// under a millimetre anywhere in the world, and lets eight followers share each instruction.
#pragma once

#include "base/error.h"
#include "base/hash.h"

enum { FLOCK_LIMIT = 1000000, FLOCK_MOTION_LIMIT = 256, FLOCK_LANES = 8, MOTION_NAME_SIZE = 96 };

typedef enum { FOLLOW_LERP, FOLLOW_SNAP, FOLLOW_SEEK } Follow;
typedef enum { NOISE_AT_FOLLOWER, NOISE_AT_SLOT } NoiseAt;
typedef enum { FOLLOWER_IN_RANK, FOLLOWER_SENT, FOLLOWER_LOOSE, FOLLOWER_REMOVED } FollowerState;

// scripts/types/flock.lua describes each.
typedef struct {
    double rate, turn_rate, carry, fade_in, noise_growth, send_speed, loose_drag;
    Follow follow;
    NoiseAt noise_at;
    int seed;
} FlockOptions;

typedef struct {
    Vec3 jitter, sway, sway_speed, sway_phase;
    double jitter_rate;
} Noise;

typedef struct {
    char name[MOTION_NAME_SIZE];
    Noise noise;
    bool scripted; // the caller supplies each follower's offset before every step
    bool own;      // defined on this flock, not shared by the game
} FlockMotion;

typedef struct {
    float axis[3][FLOCK_LANES];
} FlockVectors;

// What every step reads, for eight followers.
typedef struct {
    FlockVectors place, slot;
    float phase_sin[FLOCK_LANES], phase_cos[FLOCK_LANES], fade[FLOCK_LANES];
    uint32_t seed[FLOCK_LANES];
    uint8_t motion[FLOCK_LANES], state[FLOCK_LANES];
} FlockBlock;

// The rest of a follower. It has no padding, so that it hashes as bytes.
typedef struct {
    int32_t id;
    int32_t rank; // from 1; 0 where its slot was given by hand
    float velocity[3];
    float wait; // seconds until a loose one can be caught
} Follower;

// Followers are in the order of their ids. Removed ones stay until flock_tidy.
typedef struct {
    FlockOptions options;
    FlockBlock *blocks;
    FlockVectors *shown, *shown_before; // with noise, at the last two steps
    FlockVectors *scripted_noise;
    Follower *followers;
    size_t length, block_capacity;
    size_t in_state[FOLLOWER_REMOVED + 1];
    int32_t last_id, last_rank;
    bool untidy;      // there are removed followers, or gaps in the ranks
    bool slots_stale; // the formation must be asked again

    FlockMotion *motions; // the first is "none"
    size_t motion_count;

    Vec3 leader, leader_before, errand;
    double time, leader_speed;
    uint64_t random;
    bool started;
} Flock;

typedef struct {
    Vec3 position;
    Quat rotation;
    bool teleport;
} Leader;

FlockOptions flock_default_options(void);
Noise flock_default_noise(void);
void flock_init(Flock *flock, FlockOptions options);
void flock_free(Flock *flock);
void flock_copy(Flock *to, const Flock *from);
void flock_hash(const Flock *flock, Hash *hash);

int flock_find_motion(const Flock *flock, const char *name);         // its index, or −1
bool flock_add_motion(Flock *flock, const char *name, Error *error); // last, and without noise

// With no `slot`, it takes the next rank of the formation.
bool flock_add(Flock *flock, Vec3 position, const Vec3 *slot, int motion, Error *error);
bool flock_find(const Flock *flock, int32_t id, size_t *index);
void flock_remove(Flock *flock, size_t index);
void flock_give_slot(Flock *flock, size_t index, Vec3 slot); // by hand: it leaves the ranks
void flock_tidy(Flock *flock);                               // closes the ranks; indices change

size_t flock_count(const Flock *flock);
Vec3 flock_position(const Flock *flock, size_t index, double alpha); // alpha 1 is the last step
size_t flock_count_near(const Flock *flock, Vec3 point, double radius);

// Each acts on the last `count` followers that are in rank, and gives how many it found.
size_t flock_scatter(Flock *flock, size_t count, double speed, double wait);
size_t flock_send(Flock *flock, size_t count, Vec3 to);
void flock_recall(Flock *flock);
size_t flock_collect(Flock *flock, Vec3 point, double radius);

double flock_leader_speed(const Flock *flock, const Leader *leader, double dt);
// `portable` leaves wide instructions unused. Both ways give the same bits.
void flock_step(Flock *flock, const Leader *leader, double dt, bool portable);

static inline size_t flock_blocks_used(const Flock *flock) {
    return (flock->length + FLOCK_LANES - 1) / FLOCK_LANES;
}

static inline FlockBlock *flock_block(const Flock *flock, size_t index) {
    return &flock->blocks[index / FLOCK_LANES];
}

static inline FollowerState flock_state(const Flock *flock, size_t index) {
    return flock_block(flock, index)->state[index % FLOCK_LANES];
}

static inline int flock_motion_of(const Flock *flock, size_t index) {
    return flock_block(flock, index)->motion[index % FLOCK_LANES];
}

static inline Vec3 lane_vector(const FlockVectors *vectors, size_t index) {
    size_t lane = index % FLOCK_LANES;
    return vec3(vectors->axis[0][lane], vectors->axis[1][lane], vectors->axis[2][lane]);
}

static inline void set_lane_vector(FlockVectors *vectors, size_t index, Vec3 v) {
    size_t lane = index % FLOCK_LANES;
    vectors->axis[0][lane] = (float)v.x;
    vectors->axis[1][lane] = (float)v.y;
    vectors->axis[2][lane] = (float)v.z;
}

static inline void set_follower_velocity(Follower *follower, Vec3 velocity) {
    follower->velocity[0] = (float)velocity.x;
    follower->velocity[1] = (float)velocity.y;
    follower->velocity[2] = (float)velocity.z;
}
