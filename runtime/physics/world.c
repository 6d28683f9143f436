#include "physics/world.h"

#include "base/memory.h"

// The tree is built again when its wear reaches half the number of colliders.
#define INSERT_WEAR 1.0
#define MOVE_WEAR (1.0 / 256)
#define FOLLOWING_WEAR (1.0 / 128)

#define FIRST_STEP 0.1 // seconds: the longest that a new follower's first step is expected to be
#define SHORTEST_FAST_MOVE 0.1 // metres

static size_t triangles_of(const Collider *collider) {
    return collider->mesh ? collider->mesh->triangle_count : 0;
}

Bounds world_reach_of(const World *world, const Collider *collider) {
    Bounds bounds = collider_bounds(collider);
    if (!collider->body) return bounds;
    const Following *following = world_following(world, collider);
    Bounds moves = bounds_include((Bounds){0}, vec3_scale(following->velocity, following->dt));
    moves = bounds_include(moves, vec3_scale(following->move, -1));
    return (Bounds){vec3_add(bounds.low, moves.low), vec3_add(bounds.high, moves.high)};
}

static TreeEntry entry_of(const World *world, const Collider *collider) {
    return tree_entry(world_reach_of(world, collider), (int32_t)collider->id.slot);
}

static WorldIndex *index_of(World *world, const Collider *collider) {
    return collider->body ? &world->follower_index : &world->index;
}

static void reserve_index(WorldIndex *index, size_t slots) {
    if (index->capacity > slots) return;
    size_t capacity = index->capacity = slots + 1;
    index->places = memory_resize(index->places, capacity, sizeof *index->places);
    index->entries = memory_resize(index->entries, capacity, sizeof *index->entries);
    // There are never more nodes than items, so building again takes no memory.
    tree_reserve(&index->tree, capacity);
}

static void build_index(World *world, WorldIndex *index) {
    reserve_index(index, world->slot_capacity);
    LIST_RESERVE(world->found, world->slot_capacity + 1);
    size_t count = 0;
    for (size_t slot = 0; slot < world->slot_count; slot++) {
        const Collider *collider = &world->slots[slot];
        if (collider->id.serial && index_of(world, collider) == index)
            index->entries[count++] = entry_of(world, collider);
    }
    tree_build(&index->tree, index->entries, count);
    tree_find_places(&index->tree, index->places);
    index->current = true;
    index->wear = 0;
}

static const Tree *current_tree(World *world, WorldIndex *index) {
    index->tree.items = world->slots;
    index->tree.item_size = sizeof *world->slots;
    if (!index->current) build_index(world, index);
    return &index->tree;
}

const Tree *world_tree(World *world) {
    return current_tree(world, &world->index);
}

const Tree *world_follower_tree(World *world) {
    return current_tree(world, &world->follower_index);
}

const WorldMovers *world_movers(World *world) {
    WorldMovers *movers = &world->movers;
    if (movers->current) return movers;
    movers->moved.count = movers->newest_still = 0;
    for (size_t slot = 0; slot < world->slot_count; slot++) {
        const Collider *collider = &world->slots[slot];
        if (collider->moved)
            LIST_PUSH(movers->moved, (uint32_t)slot);
        else if (!collider->trigger && collider->id.serial > movers->newest_still)
            movers->newest_still = collider->id.serial;
    }
    movers->current = true;
    return movers;
}

// Whether the tree is still worth mending.
static bool wear_index(World *world, WorldIndex *index, double wear) {
    size_t followers = world->following.count;
    size_t count = index == &world->index ? world->count - followers : followers;
    index->wear += wear;
    if (index->wear > (double)count / 2 || world->slot_count > index->capacity)
        index->current = false;
    return index->current;
}

static void index_insert(World *world, const Collider *collider) {
    WorldIndex *index = index_of(world, collider);
    if (wear_index(world, index, INSERT_WEAR))
        index->current = tree_insert(&index->tree, entry_of(world, collider), index->places);
}

static void index_remove(World *world, const Collider *collider) {
    WorldIndex *index = index_of(world, collider);
    if (index->current) tree_remove(&index->tree, index->places[collider->id.slot]);
}

// A jump takes it to another part of the tree.
static void index_move(World *world, const Collider *collider, bool jumped) {
    WorldIndex *index = index_of(world, collider);
    if (!wear_index(world, index, collider->body ? FOLLOWING_WEAR : MOVE_WEAR)) return;
    if (jumped) {
        index_remove(world, collider);
        index_insert(world, collider);
    } else {
        tree_move(&index->tree, index->places[collider->id.slot], entry_of(world, collider));
    }
}

static bool admit(const World *world, Collider *collider, size_t triangles_freed, Error *error) {
    if (world->triangle_count - triangles_freed + triangles_of(collider) > WORLD_TRIANGLE_LIMIT)
        return fail(error, "a world may hold at most %d triangles", WORLD_TRIANGLE_LIMIT);
    return collider_measure(collider, error);
}

static void fill_slot(World *world, Collider *slot, const Collider *collider) {
    world->triangle_count += triangles_of(collider) - triangles_of(slot);
    collider_retain(collider);
    collider_release(slot);
    if (!slot->moved || !collider->moved) world->movers.current = false;
    *slot = *collider;
}

// Always the lowest, so that which slots are in use is all the state there is.
static uint32_t take_free_slot(World *world) {
    size_t slot = world->first_free;
    while (slot < world->slot_count && world->slots[slot].id.serial) slot++;
    if (slot == world->slot_count) {
        world->slots =
            memory_reserve(world->slots, &world->slot_capacity, slot + 1, sizeof(Collider));
        world->slots[world->slot_count++] = (Collider){0};
    }
    world->first_free = slot + 1;
    return (uint32_t)slot;
}

bool world_add(World *world, Collider collider, ColliderId *id, Error *error) {
    if (world->count == WORLD_COLLIDER_LIMIT)
        return fail(error, "a world may hold at most %d colliders", WORLD_COLLIDER_LIMIT);
    if (!admit(world, &collider, 0, error)) return false;
    *id = collider.id = (ColliderId){take_free_slot(world), new_serial()};
    fill_slot(world, &world->slots[id->slot], &collider);
    world->count++;
    index_insert(world, &collider);
    return true;
}

static void note_fast_move(World *world, const Collider *before, const Collider *after) {
    Quat turn = placement_turn(&before->placement, &after->placement);
    double swing = 2 * vec3_length(vec3(turn.x, turn.y, turn.z)) * vec3_length(after->half);
    double travel = vec3_distance(before->placement.position, after->placement.position);
    if (after->trigger || after->body || travel + swing < SHORTEST_FAST_MOVE) return;
    world->fast_moves[world->fast_move_count++ % WORLD_FAST_MOVES_KEPT] =
        (FastMove){after->id, before->placement};
}

bool world_change(World *world, Collider changed, Error *error) {
    Collider *slot = &world->slots[changed.id.slot];
    if (!admit(world, &changed, triangles_of(slot), error)) return false;
    bool jumped = !bounds_overlap(collider_bounds(slot), collider_bounds(&changed));
    changed.moved = true;
    note_fast_move(world, slot, &changed);
    fill_slot(world, slot, &changed);
    index_move(world, slot, jumped);
    return true;
}

static void stop_following(World *world, Collider *collider) {
    if (!collider->body) return;
    Following last = world->following.at[--world->following.count];
    *world_following(world, collider) = last;
    world->slots[last.slot].following = collider->following;
    collider->body = collider->following = 0;
}

void world_follow(World *world, ColliderId id, uint64_t body, Vec3 offset, Quat turn) {
    Collider *collider = &world->slots[id.slot];
    if (body && body == collider->body) {
        world_following(world, collider)->offset = offset;
        world_following(world, collider)->turn = turn;
        return;
    }
    index_remove(world, collider);
    stop_following(world, collider);
    if (body) {
        collider->body = body;
        collider->following = (uint32_t)world->following.count;
        LIST_PUSH(world->following, (Following){offset, turn, .dt = FIRST_STEP,
                                                .round = world->round, .slot = id.slot});
    }
    collider->moved = true;
    world->movers.current = false;
    index_insert(world, collider);
}

void world_carry(World *world, ColliderId id, const Carrier *carrier) {
    Collider *collider = &world->slots[id.slot];
    Following *following = world_following(world, collider);
    Vec3 position = vec3_add(carrier->position, quat_rotate(carrier->rotation, following->offset));
    Vec3 move = vec3_sub(position, collider->placement.position);
    collider->placement.position = position;
    collider->placement.rotation = quat_mul(carrier->rotation, following->turn);
    following->velocity = carrier->velocity;
    bool jumped = carrier->dt == 0 && vec3_length(move) > vec3_length(collider->half);
    if (jumped) following->move = vec3(0, 0, 0);
    if (carrier->dt > 0) {
        following->move = move;
        following->dt = carrier->dt;
        following->round = carrier->round;
        if (carrier->round > world->round) world->round = carrier->round;
    }
    index_move(world, collider, jumped);
}

void world_remove(World *world, ColliderId id) {
    if (!world_collider(world, id)) return;
    index_remove(world, &world->slots[id.slot]);
    stop_following(world, &world->slots[id.slot]);
    fill_slot(world, &world->slots[id.slot], &(Collider){0});
    world->count--;
    if (id.slot < world->first_free) world->first_free = id.slot;
}

static void release_shapes(World *world) {
    for (size_t slot = 0; slot < world->slot_count; slot++) collider_release(&world->slots[slot]);
}

static void free_index(WorldIndex *index) {
    tree_free(&index->tree);
    memory_free(index->places);
    memory_free(index->entries);
}

void world_free(World *world) {
    release_shapes(world);
    if (world->sections) world->free_sections(world->sections);
    memory_free(world->slots);
    memory_free(world->following.at);
    free_index(&world->index);
    free_index(&world->follower_index);
    memory_free(world->movers.moved.at);
    memory_free((void *)world->found.at);
    *world = (World){0};
}

void world_copy(World *to, const World *from) {
    if (to == from) return;
    for (size_t slot = 0; slot < from->slot_count; slot++) collider_retain(&from->slots[slot]);
    release_shapes(to);
    to->slots = memory_reserve(to->slots, &to->slot_capacity, from->slot_count, sizeof(Collider));
    if (from->slot_count) memcpy(to->slots, from->slots, from->slot_count * sizeof(Collider));
    to->slot_count = from->slot_count;
    to->first_free = from->first_free;
    to->count = from->count;
    to->triangle_count = from->triangle_count;
    to->following.count = 0;
    for (size_t i = 0; i < from->following.count; i++)
        LIST_PUSH(to->following, from->following.at[i]);
    to->round = from->round;
    memcpy(to->fast_moves, from->fast_moves, sizeof to->fast_moves);
    to->fast_move_count = from->fast_move_count;
    to->index.current = to->follower_index.current = to->movers.current = false;
}

void world_hash(const World *world, Hash *hash) {
    hash_integer(hash, world->count);
    for (size_t slot = 0; slot < world->slot_count; slot++)
        if (world->slots[slot].id.serial) collider_hash(&world->slots[slot], hash);
    for (size_t i = 0; i < world->following.count; i++) {
        hash_bytes(hash, &world->following.at[i], offsetof(Following, bump.by));
        hash_integer(hash, world->following.at[i].slot);
    }
}
