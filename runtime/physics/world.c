#include "physics/world.h"

#include "base/memory.h"

// The tree is built again when its wear reaches half the number of colliders.
#define INSERT_WEAR 1.0
#define MOVE_WEAR (1.0 / 256)

#define SHORTEST_FAST_MOVE 0.1 // metres

static size_t triangles_of(const Collider *collider) {
    return collider->mesh ? collider->mesh->triangle_count : 0;
}

static TreeEntry entry_of(const Collider *collider) {
    return tree_entry(collider_bounds(collider), (int32_t)collider->id.slot);
}

static void reserve_index(WorldIndex *index, size_t slots) {
    if (index->capacity > slots) return;
    size_t capacity = index->capacity = slots + 1;
    index->places = memory_resize(index->places, capacity, sizeof *index->places);
    index->entries = memory_resize(index->entries, capacity, sizeof *index->entries);
    index->found = memory_resize((void *)index->found, capacity, sizeof(const Collider *));
    // There are never more nodes than items, so building again takes no memory.
    index->tree.nodes =
        memory_reserve(index->tree.nodes, &index->tree.capacity, capacity, sizeof(TreeNode));
}

const Tree *world_tree(World *world) {
    WorldIndex *index = &world->index;
    index->tree.items = world->slots;
    index->tree.item_size = sizeof *world->slots;
    if (index->current) return &index->tree;
    reserve_index(index, world->slot_capacity);
    size_t count = 0;
    for (size_t slot = 0; slot < world->slot_count; slot++)
        if (world->slots[slot].id.serial) index->entries[count++] = entry_of(&world->slots[slot]);
    tree_build(&index->tree, index->entries, count);
    tree_find_places(&index->tree, index->places);
    index->current = true;
    index->wear = 0;
    return &index->tree;
}

// Whether the tree is still worth mending.
static bool wear_index(World *world, double wear) {
    WorldIndex *index = &world->index;
    index->wear += wear;
    if (index->wear > (double)world->count / 2 || world->slot_count > index->capacity)
        index->current = false;
    return index->current;
}

static void index_insert(World *world, const Collider *collider) {
    WorldIndex *index = &world->index;
    if (wear_index(world, INSERT_WEAR))
        index->current = tree_insert(&index->tree, entry_of(collider), index->places);
}

static void index_remove(WorldIndex *index, uint32_t slot) {
    if (index->current) tree_remove(&index->tree, index->places[slot]);
}

static void index_move(World *world, const Collider *before, const Collider *after) {
    WorldIndex *index = &world->index;
    if (!wear_index(world, MOVE_WEAR)) return;
    Bounds bounds = collider_bounds(after);
    uint32_t slot = after->id.slot;
    if (bounds_overlap(collider_bounds(before), bounds)) {
        tree_move(&index->tree, index->places[slot], tree_entry(bounds, (int32_t)slot));
    } else {
        index_remove(index, slot);
        index_insert(world, after);
    }
}

static bool admit(const World *world, Collider *collider, size_t triangles_freed, Error *error) {
    if (world->triangle_count - triangles_freed + triangles_of(collider) > WORLD_TRIANGLE_LIMIT)
        return fail(error, "a world may hold at most %d triangles", WORLD_TRIANGLE_LIMIT);
    return collider_measure(collider, error);
}

static void fill_slot(World *world, Collider *slot, const Collider *collider) {
    world->triangle_count += triangles_of(collider) - triangles_of(slot);
    mesh_retain(collider->mesh);
    mesh_release(slot->mesh);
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
    *id = collider.id = (ColliderId){take_free_slot(world), ++world->last_serial};
    fill_slot(world, &world->slots[id->slot], &collider);
    world->count++;
    index_insert(world, &collider);
    return true;
}

static void note_fast_move(World *world, const Collider *before, const Collider *after) {
    Quat turn = placement_turn(&before->placement, &after->placement);
    double swing = 2 * vec3_length(vec3(turn.x, turn.y, turn.z)) * vec3_length(after->half);
    double travel = vec3_distance(before->placement.position, after->placement.position);
    if (after->trigger || travel + swing < SHORTEST_FAST_MOVE) return;
    world->fast_moves[world->fast_move_count++ % WORLD_FAST_MOVES_KEPT] =
        (FastMove){after->id, before->placement};
}

bool world_change(World *world, Collider changed, Error *error) {
    Collider *slot = &world->slots[changed.id.slot];
    if (!admit(world, &changed, triangles_of(slot), error)) return false;
    index_move(world, slot, &changed);
    note_fast_move(world, slot, &changed);
    fill_slot(world, slot, &changed);
    return true;
}

void world_remove(World *world, ColliderId id) {
    if (!world_collider(world, id)) return;
    index_remove(&world->index, id.slot);
    fill_slot(world, &world->slots[id.slot], &(Collider){0});
    world->count--;
    if (id.slot < world->first_free) world->first_free = id.slot;
}

static void release_meshes(World *world) {
    for (size_t slot = 0; slot < world->slot_count; slot++) mesh_release(world->slots[slot].mesh);
}

void world_free(World *world) {
    release_meshes(world);
    if (world->sections) world->free_sections(world->sections);
    memory_free(world->slots);
    tree_free(&world->index.tree);
    memory_free(world->index.places);
    memory_free(world->index.entries);
    memory_free((void *)world->index.found);
    *world = (World){0};
}

void world_copy(World *to, const World *from) {
    if (to == from) return;
    for (size_t slot = 0; slot < from->slot_count; slot++) mesh_retain(from->slots[slot].mesh);
    release_meshes(to);
    to->slots = memory_reserve(to->slots, &to->slot_capacity, from->slot_count, sizeof(Collider));
    if (from->slot_count) memcpy(to->slots, from->slots, from->slot_count * sizeof(Collider));
    to->slot_count = from->slot_count;
    to->first_free = from->first_free;
    to->count = from->count;
    to->triangle_count = from->triangle_count;
    if (from->last_serial > to->last_serial) to->last_serial = from->last_serial;
    memcpy(to->fast_moves, from->fast_moves, sizeof to->fast_moves);
    to->fast_move_count = from->fast_move_count;
    to->index.current = false;
}

void world_hash(const World *world, Hash *hash) {
    hash_integer(hash, world->count);
    for (size_t slot = 0; slot < world->slot_count; slot++)
        if (world->slots[slot].id.serial) collider_hash(&world->slots[slot], hash);
}
