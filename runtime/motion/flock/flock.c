// Who is in a flock, and in what state.
#include "motion/flock/flock.h"

#include "base/memory.h"

FlockOptions flock_default_options(void) {
    return (FlockOptions){
        .rate = 6, .turn_rate = 5, .fade_in = 0.5, .send_speed = 40, .loose_drag = 2, .seed = 1};
}

Noise flock_default_noise(void) {
    return (Noise){.jitter_rate = 8};
}

void flock_init(Flock *flock, FlockOptions options) {
    *flock = (Flock){.options = options, .random = hash_mix((uint64_t)options.seed)};
    flock_add_motion(flock, "none", &(Error){{0}});
}

void flock_free(Flock *flock) {
    memory_free(flock->blocks);
    memory_free(flock->shown);
    memory_free(flock->shown_before);
    memory_free(flock->scripted_noise);
    memory_free(flock->followers);
    memory_free(flock->motions);
}

void flock_copy(Flock *to, const Flock *from) {
    flock_free(to);
    *to = *from;
    size_t blocks = to->block_capacity = flock_blocks_used(from);
    to->blocks = memory_copy(from->blocks, blocks, sizeof *to->blocks);
    to->shown = memory_copy(from->shown, blocks, sizeof *to->shown);
    to->shown_before = memory_copy(from->shown_before, blocks, sizeof *to->shown);
    to->scripted_noise = memory_copy(from->scripted_noise, blocks, sizeof *to->shown);
    to->followers = memory_copy(from->followers, blocks * FLOCK_LANES, sizeof *to->followers);
    to->motions = memory_copy(from->motions, from->motion_count, sizeof *to->motions);
}

void flock_hash(const Flock *flock, Hash *hash) {
    hash_bytes(hash, &flock->options, offsetof(FlockOptions, seed) + sizeof flock->options.seed);
    for (size_t i = 0; i < flock->length; i++) {
        const FlockBlock *block = flock_block(flock, i);
        hash_bytes(hash, &flock->followers[i], sizeof(Follower));
        hash_vec3(hash, lane_vector(&block->place, i));
        hash_vec3(hash, flock_position(flock, i, 1));
        hash_number(hash, block->fade[i % FLOCK_LANES]);
        hash_integer(hash, flock_state(flock, i) | flock_motion_of(flock, i) << 8);
    }
    hash_vec3(hash, flock->leader);
    hash_vec3(hash, flock->errand);
    hash_number(hash, flock->time);
    hash_integer(hash, flock->random);
    hash_integer(hash, (uint64_t)flock->last_id);
}

int flock_find_motion(const Flock *flock, const char *name) {
    for (size_t i = 0; i < flock->motion_count; i++)
        if (strcmp(flock->motions[i].name, name) == 0) return (int)i;
    return -1;
}

bool flock_add_motion(Flock *flock, const char *name, Error *error) {
    size_t size = strlen(name) + 1;
    if (size > MOTION_NAME_SIZE)
        return fail(error, "a motion's name can have %d bytes at most", MOTION_NAME_SIZE - 1);
    if (flock->motion_count == FLOCK_MOTION_LIMIT)
        return fail(error, "a flock can use %d motions at most", FLOCK_MOTION_LIMIT);
    flock->motions = memory_resize(flock->motions, flock->motion_count + 1, sizeof(FlockMotion));
    FlockMotion *motion = &flock->motions[flock->motion_count++];
    *motion = (FlockMotion){.noise = flock_default_noise()};
    memcpy(motion->name, name, size);
    return true;
}

// Lanes past the last follower are stepped too, so they must hold harmless numbers.
static void open_block(Flock *flock, size_t index) {
    size_t capacity = flock->block_capacity;
    if (index >= capacity) {
        capacity = flock->block_capacity = capacity ? capacity * 2 : 4;
        flock->blocks = memory_resize(flock->blocks, capacity, sizeof *flock->blocks);
        flock->shown = memory_resize(flock->shown, capacity, sizeof *flock->shown);
        flock->shown_before = memory_resize(flock->shown_before, capacity, sizeof *flock->shown);
        flock->scripted_noise =
            memory_resize(flock->scripted_noise, capacity, sizeof *flock->shown);
        flock->followers =
            memory_resize(flock->followers, capacity * FLOCK_LANES, sizeof(Follower));
    }
    flock->blocks[index] = (FlockBlock){0};
    flock->shown[index] = flock->shown_before[index] = flock->scripted_noise[index] =
        (FlockVectors){0};
    memset(&flock->followers[index * FLOCK_LANES], 0, FLOCK_LANES * sizeof(Follower));
}

static void set_state(Flock *flock, size_t index, FollowerState state) {
    flock->in_state[flock_state(flock, index)]--;
    flock->in_state[state]++;
    flock_block(flock, index)->state[index % FLOCK_LANES] = (uint8_t)state;
}

static void take_next_rank(Flock *flock, size_t index) {
    flock->followers[index].rank = ++flock->last_rank;
    flock->slots_stale = true;
}

bool flock_add(Flock *flock, Vec3 position, const Vec3 *slot, int motion, Error *error) {
    if (flock_count(flock) == FLOCK_LIMIT || flock->last_id == INT32_MAX)
        return fail(error, "a flock holds %d followers at most", FLOCK_LIMIT);
    if (flock->in_state[FOLLOWER_REMOVED] > flock->length / 2) flock_tidy(flock);
    if (!flock->started && flock->length == 0) flock->leader = flock->leader_before = position;

    size_t index = flock->length++, lane = index % FLOCK_LANES;
    if (lane == 0) open_block(flock, index / FLOCK_LANES);
    FlockBlock *block = flock_block(flock, index);
    flock->followers[index] = (Follower){.id = ++flock->last_id};
    uint64_t bits = hash_mix(hash_mix((uint64_t)flock->options.seed) + (uint64_t)flock->last_id);
    // Steps of the golden angle keep any run of followers well out of phase.
    double phase = 2.399963229728653 * flock->last_id + flock->options.seed;
    block->seed[lane] = (uint32_t)bits;
    block->phase_sin[lane] = (float)maths_sin(phase);
    block->phase_cos[lane] = (float)maths_cos(phase);
    block->fade[lane] = 0;
    block->motion[lane] = (uint8_t)motion;
    block->state[lane] = FOLLOWER_IN_RANK;
    flock->in_state[FOLLOWER_IN_RANK]++;
    set_lane_vector(&block->slot, index, slot ? *slot : vec3(0, 0, 0));
    if (!slot) take_next_rank(flock, index);

    Vec3 place = vec3_sub(position, flock->leader);
    set_lane_vector(&block->place, index, place);
    set_lane_vector(&flock->shown[index / FLOCK_LANES], index, place);
    set_lane_vector(&flock->shown_before[index / FLOCK_LANES], index,
                    vec3_sub(position, flock->leader_before));
    set_lane_vector(&flock->scripted_noise[index / FLOCK_LANES], index, vec3(0, 0, 0));
    return true;
}

bool flock_find(const Flock *flock, int32_t id, size_t *index) {
    size_t low = 0, high = flock->length;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (flock->followers[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    *index = low;
    return low < flock->length && flock->followers[low].id == id &&
           flock_state(flock, low) != FOLLOWER_REMOVED;
}

void flock_remove(Flock *flock, size_t index) {
    set_state(flock, index, FOLLOWER_REMOVED);
    flock->untidy = true;
}

void flock_give_slot(Flock *flock, size_t index, Vec3 slot) {
    set_lane_vector(&flock_block(flock, index)->slot, index, slot);
    flock->untidy |= flock->followers[index].rank != 0;
    flock->followers[index].rank = 0;
}

static void move_follower(Flock *flock, size_t from, size_t to) {
    FlockBlock *source = flock_block(flock, from), *target = flock_block(flock, to);
    size_t a = from % FLOCK_LANES, b = to % FLOCK_LANES;
    set_lane_vector(&target->place, to, lane_vector(&source->place, from));
    set_lane_vector(&target->slot, to, lane_vector(&source->slot, from));
    target->phase_sin[b] = source->phase_sin[a];
    target->phase_cos[b] = source->phase_cos[a];
    target->fade[b] = source->fade[a];
    target->seed[b] = source->seed[a];
    target->motion[b] = source->motion[a];
    target->state[b] = source->state[a];
    FlockVectors *others[] = {flock->shown, flock->shown_before, flock->scripted_noise};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        set_lane_vector(&others[i][to / FLOCK_LANES], to,
                        lane_vector(&others[i][from / FLOCK_LANES], from));
    flock->followers[to] = flock->followers[from];
}

static bool holds_rank(const Flock *flock, size_t index) {
    return flock->followers[index].rank && flock_state(flock, index) != FOLLOWER_LOOSE;
}

static void close_ranks(Flock *flock) {
    int32_t *renumbered = memory_new((size_t)flock->last_rank + 1, sizeof *renumbered);
    for (size_t i = 0; i < flock->length; i++)
        if (holds_rank(flock, i)) renumbered[flock->followers[i].rank] = 1;
    int32_t ranks = 0;
    for (int32_t rank = 1; rank <= flock->last_rank; rank++)
        if (renumbered[rank]) renumbered[rank] = ++ranks;
    for (size_t i = 0; i < flock->length; i++)
        if (holds_rank(flock, i)) flock->followers[i].rank = renumbered[flock->followers[i].rank];
    flock->last_rank = ranks;
    flock->slots_stale = true;
    memory_free(renumbered);
}

void flock_tidy(Flock *flock) {
    if (!flock->untidy) return;
    size_t kept = 0;
    for (size_t i = 0; i < flock->length; i++)
        if (flock_state(flock, i) != FOLLOWER_REMOVED) move_follower(flock, i, kept++);
    for (size_t i = kept; i % FLOCK_LANES; i++)
        flock_block(flock, i)->state[i % FLOCK_LANES] = FOLLOWER_IN_RANK;
    flock->length = kept;
    flock->in_state[FOLLOWER_REMOVED] = 0;
    flock->untidy = false;
    close_ranks(flock);
}

size_t flock_count(const Flock *flock) {
    return flock->length - flock->in_state[FOLLOWER_REMOVED];
}

Vec3 flock_position(const Flock *flock, size_t index, double alpha) {
    size_t block = index / FLOCK_LANES;
    Vec3 now = vec3_add(flock->leader, lane_vector(&flock->shown[block], index));
    if (alpha == 1) return now;
    Vec3 before = vec3_add(flock->leader_before, lane_vector(&flock->shown_before[block], index));
    return vec3_lerp(before, now, alpha);
}

size_t flock_count_near(const Flock *flock, Vec3 point, double radius) {
    size_t count = 0;
    for (size_t i = 0; i < flock->length; i++)
        count += flock_state(flock, i) != FOLLOWER_REMOVED &&
                 vec3_distance(flock_position(flock, i, 1), point) <= radius;
    return count;
}

static Vec3 random_direction(uint64_t *stream) {
    double yaw = random_between(stream, -PI, PI);
    return vec3_heading(yaw, maths_asin(random_between(stream, -1, 1)));
}

size_t flock_scatter(Flock *flock, size_t count, double speed, double wait) {
    size_t found = 0;
    for (size_t i = flock->length; i-- > 0 && found < count;) {
        if (flock_state(flock, i) != FOLLOWER_IN_RANK) continue;
        found++;
        set_state(flock, i, FOLLOWER_LOOSE);
        set_follower_velocity(&flock->followers[i],
                              vec3_scale(random_direction(&flock->random), speed));
        flock->followers[i].wait = (float)wait;
        flock->untidy = true;
    }
    return found;
}

size_t flock_send(Flock *flock, size_t count, Vec3 to) {
    flock->errand = to;
    size_t found = 0;
    for (size_t i = flock->length; i-- > 0 && found < count;) {
        if (flock_state(flock, i) != FOLLOWER_IN_RANK) continue;
        found++;
        set_state(flock, i, FOLLOWER_SENT);
        // They burst outward and then curve in, so that they do not arrive as one lump.
        Vec3 burst = vec3_scale(random_direction(&flock->random), flock->options.send_speed / 2);
        set_follower_velocity(&flock->followers[i], burst);
    }
    return found;
}

void flock_recall(Flock *flock) {
    for (size_t i = 0; i < flock->length && flock->in_state[FOLLOWER_SENT]; i++)
        if (flock_state(flock, i) == FOLLOWER_SENT) set_state(flock, i, FOLLOWER_IN_RANK);
}

size_t flock_collect(Flock *flock, Vec3 point, double radius) {
    size_t caught = 0;
    for (size_t i = 0; i < flock->length && flock->in_state[FOLLOWER_LOOSE]; i++) {
        if (flock_state(flock, i) != FOLLOWER_LOOSE || flock->followers[i].wait > 0 ||
            vec3_distance(flock_position(flock, i, 1), point) > radius)
            continue;
        caught++;
        set_state(flock, i, FOLLOWER_IN_RANK);
        if (flock->followers[i].rank) take_next_rank(flock, i);
    }
    return caught;
}
