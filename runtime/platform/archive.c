#include "platform/archive.h"

#include "base/memory.h"

#include <uv.h>
#include <zip.h>

// libzip reads the whole list of entries before it can be asked how long that is, so it is given
// only this much of the file to open it with.
#define LISTING_BYTES (24 << 20)

// The types of file in the attributes of a zip made on Unix.
enum { UNIX_TYPE = 0170000, UNIX_LINK = 0120000, UNIX_REGULAR = 0100000 };

struct Archive {
    zip_t *zip;
    uv_file file; // libuv opens it so that Windows lets it be deleted or moved meanwhile
    int64_t at, size, allowance;
    zip_error_t problem;
};

static zip_int64_t refuse(Archive *archive, int code) {
    zip_error_set(&archive->problem, code, 0);
    return -1;
}

static zip_int64_t read_bytes(Archive *archive, void *data, zip_uint64_t size) {
    archive->allowance -= (int64_t)size;
    if (archive->allowance < 0) return refuse(archive, ZIP_ER_READ);
    uv_fs_t request;
    uv_buf_t buffer = uv_buf_init(data, size);
    int count = uv_fs_read(NULL, &request, archive->file, &buffer, 1, archive->at, NULL);
    uv_fs_req_cleanup(&request);
    if (count < 0) return refuse(archive, ZIP_ER_READ);
    archive->at += count;
    return count;
}

static zip_int64_t serve(void *context, void *data, zip_uint64_t size, zip_source_cmd_t command) {
    Archive *archive = context;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    case ZIP_SOURCE_ERROR: return zip_error_to_data(&archive->problem, data, size);
    case ZIP_SOURCE_TELL: return archive->at;
    case ZIP_SOURCE_STAT:
        ((zip_stat_t *)data)->size = archive->size;
        ((zip_stat_t *)data)->valid |= ZIP_STAT_SIZE;
        return sizeof(zip_stat_t);
    case ZIP_SOURCE_SEEK: {
        int64_t to = zip_source_seek_compute_offset(archive->at, archive->size, data, size,
                                                    &archive->problem);
        if (to < 0) return refuse(archive, ZIP_ER_SEEK);
        archive->at = to;
        return 0;
    }
    case ZIP_SOURCE_READ: return read_bytes(archive, data, size);
    default: return 0;
    }
}

Archive *archive_open(const char *path, Error *error) {
    uv_fs_t request;
    uv_file file = uv_fs_open(NULL, &request, path, UV_FS_O_RDONLY, 0, NULL);
    uv_fs_req_cleanup(&request);
    if (file < 0) {
        fail(error, "it cannot be read (%s)", uv_strerror(file));
        return NULL;
    }
    int64_t size = uv_fs_fstat(NULL, &request, file, NULL) ? 0 : (int64_t)request.statbuf.st_size;
    uv_fs_req_cleanup(&request);
    Archive *archive = memory_new(1, sizeof *archive);
    *archive = (Archive){.file = file, .size = size, .allowance = LISTING_BYTES};
    zip_source_t *source = zip_source_function_create(serve, archive, NULL);
    archive->zip = zip_open_from_source(source, ZIP_RDONLY, NULL);
    if (archive->zip) {
        archive->allowance = INT64_MAX;
        return archive;
    }
    if (archive->allowance < 0)
        fail(error, "its list of files alone is over %d MB", LISTING_BYTES >> 20);
    else
        fail(error, "it is cut off, damaged or not a zip");
    zip_source_free(source);
    archive_close(archive);
    return NULL;
}

void archive_close(Archive *archive) {
    if (!archive) return;
    if (archive->zip) zip_discard(archive->zip);
    uv_fs_t request;
    uv_fs_close(NULL, &request, archive->file, NULL);
    uv_fs_req_cleanup(&request);
    memory_free(archive);
}

size_t archive_count(const Archive *archive) {
    return zip_get_num_entries(archive->zip, 0);
}

ArchiveEntry archive_entry(const Archive *archive, size_t index) {
    zip_stat_t facts;
    if (zip_stat_index(archive->zip, index, 0, &facts)) return (ArchiveEntry){.name = ""};
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive->zip, index, 0, &system, &attributes);
    return (ArchiveEntry){.name = facts.name,
                          .size = facts.size,
                          .is_link = system == ZIP_OPSYS_UNIX &&
                                     (attributes >> 16 & UNIX_TYPE) == UNIX_LINK,
                          .is_encrypted = facts.encryption_method != ZIP_EM_NONE};
}

bool archive_read(Archive *archive, size_t index, void *bytes, Error *error) {
    zip_file_t *file = zip_fopen_index(archive->zip, index, 0);
    if (!file) return fail(error, "%s", zip_strerror(archive->zip));
    zip_int64_t size = (zip_int64_t)archive_entry(archive, index).size;
    // The checksum is compared by the read that meets the end.
    char beyond;
    bool whole = zip_fread(file, bytes, size) == size && zip_fread(file, &beyond, 1) == 0;
    zip_fclose(file);
    return whole || fail(error, "its bytes do not match its size or checksum");
}

static bool add_file(zip_t *zip, const ArchiveFile *file) {
    enum { NOON = 12 << 11, JANUARY_1_2000 = (2000 - 1980) << 9 | 1 << 5 | 1 };
    zip_source_t *source = zip_source_buffer(zip, file->bytes, file->size, 0);
    zip_int64_t index = zip_file_add(zip, file->name, source, ZIP_FL_ENC_UTF_8);
    if (index < 0) zip_source_free(source);
    return index >= 0 && !zip_file_set_dostime(zip, index, NOON, JANUARY_1_2000, 0) &&
           !zip_file_set_external_attributes(
               zip, index, 0, ZIP_OPSYS_UNIX,
               (zip_uint32_t)(UNIX_REGULAR | (file->is_executable ? 0755 : 0644)) << 16);
}

bool archive_write(const char *path, const ArchiveFile *files, size_t count, Error *error) {
    zip_t *zip = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    if (!zip) return fail(error, "cannot write %s: it is not an ordinary file", path);
    size_t added = 0;
    while (added < count && add_file(zip, &files[added])) added++;
    if (added == count && zip_close(zip) == 0) return true;
    if (added < count)
        fail(error, "cannot zip %s: is its name UTF-8?", files[added].name);
    else
        fail(error, "cannot write %s: %s", path, zip_strerror(zip));
    zip_discard(zip);
    return false;
}
