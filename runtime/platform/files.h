// Paths are UTF-8. Those that are given out have forward slashes on every system.
#pragma once

#include "base/error.h"

#include <stddef.h>

enum { PATH_CAPACITY = 4096 };

typedef enum { FILE_NONE, FILE_REGULAR, FILE_FOLDER } FileKind;

FileKind files_kind(const char *path); // follows links
// A number that changes when the file is written or replaced, or the folder's entries change.
double files_stamp(const char *path);
double files_size(const char *path); // in bytes; 0 if there is no such file

// Where a backslash separates folders, turns each into a slash.
void files_use_slashes(char *path);

// The absolute path, with links resolved.
bool files_resolve(const char *path, char resolved[PATH_CAPACITY], Error *error);

// Calls `visit` with each name in the folder, in the order of their bytes.
bool files_list(const char *folder, void (*visit)(void *context, const char *name), void *context,
                Error *error);

// Writes a file whole or not at all. A link is followed, and an existing file keeps its
// permissions.
bool files_replace(const char *path, const char *bytes, size_t size, Error *error);

// Replaces a file that is at `to`, even one that is open.
bool files_rename(const char *from, const char *to, Error *error);

// Removes a file, a link or an empty folder.
bool files_remove(const char *path, Error *error);

bool files_make_executable(const char *path, Error *error);

// Makes the folder, and those above it that are missing.
bool files_make_folder(const char *path, Error *error);

// The folder that holds this program.
bool files_program_folder(char folder[PATH_CAPACITY], Error *error);

// The folder in which this user's programs keep their data.
void files_data_folder(char folder[PATH_CAPACITY]);

// The folder that holds scripts/, shaders/ and assets/: beside the program, installed, or in the
// checkout.
bool files_stock_folder(char folder[PATH_CAPACITY], Error *error);
