// alula.native.archive: zip files.
#include "platform/archive.h"
#include "lua/object.h"

static const Class ARCHIVE;

static int count(lua_State *L) {
    Archive **archive = check_object(L, 1, "archive:count", &ARCHIVE);
    lua_pushnumber(L, (double)archive_count(*archive));
    return 1;
}

static size_t check_index(lua_State *L, const Archive *archive) {
    return (size_t)check_integer(L, 2, "index", 1, (int)archive_count(archive)) - 1;
}

static int entry(lua_State *L) {
    Archive **archive = check_object(L, 1, "archive:entry", &ARCHIVE);
    ArchiveEntry found = archive_entry(*archive, check_index(L, *archive));
    lua_createtable(L, 0, 4);
    set_string(L, "name", found.name);
    set_number(L, "size", (double)found.size);
    set_boolean(L, "is_link", found.is_link);
    set_boolean(L, "is_encrypted", found.is_encrypted);
    return 1;
}

static int read_entry(lua_State *L) {
    Archive **archive = check_object(L, 1, "archive:read", &ARCHIVE);
    size_t index = check_index(L, *archive), size = archive_entry(*archive, index).size;
    if ((double)size > NUMBER_LIMIT) raise_error(L, "archive:read: this entry is too large");
    void *bytes = lua_newuserdata(L, size);
    Error error;
    if (!archive_read(*archive, index, bytes, &error)) return push_failure(L, &error);
    lua_pushlstring(L, bytes, size);
    return 1;
}

static void destroy(void *object) {
    archive_close(*(Archive **)object);
}

static const luaL_Reg METHODS[] = {{"count", count}, {"entry", entry}, {"read", read_entry}, {0}};
static const Class ARCHIVE = {"zip", sizeof(Archive *), METHODS, .destroy = destroy};

static int open_archive(lua_State *L) {
    const char *path = check_string(L, 1, "path");
    Archive **archive = push_object(L, &ARCHIVE);
    Error error;
    *archive = archive_open(path, &error);
    return *archive ? 1 : push_failure(L, &error);
}

static int write_archive(lua_State *L) {
    const char *path = check_string(L, 1, "path");
    check_table(L, 2, "files");
    size_t length = lua_objlen(L, 2);
    ArchiveFile *files = lua_newuserdata(L, length * sizeof *files);
    for (size_t i = 0; i < length; i++) {
        lua_rawgeti(L, 2, (int)i + 1);
        check_table(L, -1, "a file");
        push_raw_field(L, -1, "name");
        push_raw_field(L, -2, "bytes");
        files[i] =
            (ArchiveFile){check_string(L, -2, "name"), check_string(L, -1, "bytes"), 0, false};
        files[i].size = lua_objlen(L, -1);
        push_raw_field(L, -3, "is_executable");
        files[i].is_executable = lua_toboolean(L, -1);
        lua_pop(L, 4);
    }
    Error error;
    return push_outcome(L, archive_write(path, files, length, &error), &error);
}

int open_native_archive(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"open", open_archive}, {"write", write_archive}, {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
