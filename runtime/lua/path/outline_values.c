#include "lua/path/outline_values.h"

#include "base/scalar.h"

static void push_ring(lua_State *L, const GridPoint *points, int count) {
    lua_createtable(L, 2 * count, 0);
    for (int i = 0; i < count; i++) {
        lua_pushnumber(L, grid_metres(points[i].x));
        lua_rawseti(L, -2, 2 * i + 1);
        lua_pushnumber(L, grid_metres(points[i].y));
        lua_rawseti(L, -2, 2 * i + 2);
    }
}

void push_outlines(lua_State *L, const Outlines *shapes) {
    lua_newtable(L);
    for (size_t first = 0, end, count = 0; first < shapes->rings.count; first = end) {
        end = outlines_shape_end(shapes, first);
        lua_createtable(L, end - first, 0);
        for (size_t ring = first; ring < end; ring++) {
            push_ring(L, outlines_ring(shapes, ring), shapes->rings.at[ring].count);
            lua_rawseti(L, -2, ring - first + 1);
        }
        lua_rawseti(L, -2, ++count);
    }
}

// Made only for an error: most calls read many rings and name none.
static const char *push_ring_name(lua_State *L, RingName name) {
    if (!name.shape) return name.what;
    return lua_pushfstring(L, "%s: shape %d, ring %d", name.what, name.shape, name.ring);
}

static _Noreturn void raise_coordinate(lua_State *L, RingName ring, int position) {
    int index = lua_gettop(L);
    const char *name = lua_pushfstring(L, "%s: %s of point %d", push_ring_name(L, ring),
                                       position % 2 ? "x" : "y", (position + 1) / 2);
    double number = check_range(L, index, name, -INFINITY, INFINITY);
    raise_error(L, "%s is %.10g: outside the world, which spans ±%g m", name, number, WORLD_EXTENT);
}

static _Noreturn void raise_too_many(lua_State *L, const char *what) {
    raise_error(L, "%s has more points than the limit of %d", what, PATH_POINT_LIMIT);
}

int check_ring_size(lua_State *L, int index, RingName name) {
    if (!is_table(L, index))
        raise_wrong_type(L, index, push_ring_name(L, name), "a flat list {x1, y1, x2, y2, ...}");
    size_t numbers = lua_objlen(L, index);
    if (numbers / 2 > PATH_POINT_LIMIT) raise_too_many(L, push_ring_name(L, name));
    if (numbers % 2)
        raise_error(L, "%s has an odd count of numbers (%zu); it must be {x1, y1, x2, y2, ...}",
                    push_ring_name(L, name), numbers);
    return (int)(numbers / 2);
}

void check_ring_point(lua_State *L, int index, RingName name, int point, double xy[2]) {
    for (int axis = 0; axis < 2; axis++) {
        lua_rawgeti(L, index, 2 * point + axis + 1);
        xy[axis] = lua_tonumber(L, -1);
        if (lua_type(L, -1) != LUA_TNUMBER || !(fabs(xy[axis]) <= WORLD_EXTENT))
            raise_coordinate(L, name, 2 * point + axis + 1);
        lua_pop(L, 1);
    }
}

static void read_ring(lua_State *L, int index, RingName name, int count, Outlines *outlines) {
    for (int i = 0; i < count; i++) {
        double xy[2];
        check_ring_point(L, index, name, i, xy);
        outlines_add_point(outlines, xy[0], xy[1]);
    }
    outlines_close_ring(outlines, name.ring > 1);
}

// Reads the shape on top of the stack, or with no `outlines` only adds up its size. An empty ring
// or shape counts as a point, so that lists of them are bounded too.
static void visit_shape(lua_State *L, RingName name, Outlines *outlines, size_t *size) {
    int index = lua_gettop(L);
    if (!is_table(L, index))
        raise_wrong_type(L, index, lua_pushfstring(L, "%s: shape %d", name.what, name.shape),
                         "a list of rings {outer, hole, ...}");
    int rings = (int)lua_objlen(L, index);
    *size += rings == 0;
    for (name.ring = 1; name.ring <= rings && *size <= PATH_POINT_LIMIT; name.ring++) {
        lua_rawgeti(L, index, name.ring);
        int points = check_ring_size(L, index + 1, name);
        *size += points ? points : 1;
        if (outlines) read_ring(L, index + 1, name, points, outlines);
        lua_pop(L, 1);
    }
    if (*size > PATH_POINT_LIMIT) raise_too_many(L, name.what);
}

static void visit_shapes(lua_State *L, int index, const char *what, Outlines *outlines) {
    size_t size = 0;
    for (int shape = 1, count = (int)lua_objlen(L, index); shape <= count; shape++) {
        lua_rawgeti(L, index, shape);
        visit_shape(L, (RingName){what, shape, 0}, outlines, &size);
        lua_pop(L, 1);
    }
}

void check_outlines(lua_State *L, int index, const char *what, Outlines *outlines) {
    if (!is_table(L, index)) raise_wrong_type(L, index, what, "a list of shapes");
    visit_shapes(L, index, what, NULL);
    visit_shapes(L, index, what, outlines);
}
