// Zip files. Entries are read into memory and never written out, so their names cannot harm a disk.
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

typedef struct Archive Archive;

typedef struct {
    const char *name; // UTF-8; lasts as long as the archive
    uint64_t size;    // unpacked, as the archive claims
    bool is_link, is_encrypted;
} ArchiveEntry;

Archive *archive_open(const char *path, Error *error);
void archive_close(Archive *archive); // accepts NULL

size_t archive_count(const Archive *archive);
ArchiveEntry archive_entry(const Archive *archive, size_t index);

// Fills `bytes` with the entry's claimed size. It fails if the entry holds any more or less.
bool archive_read(Archive *archive, size_t index, void *bytes, Error *error);

typedef struct {
    const char *name, *bytes;
    size_t size;
    bool is_executable;
} ArchiveFile;

// Writes the zip whole or not at all. It depends on the names and bytes alone.
bool archive_write(const char *path, const ArchiveFile *files, size_t count, Error *error);
