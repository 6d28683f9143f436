// OBJ files. Assimp reads their shapes, and mtl.c their materials.
#include "base/memory.h"
#include "model/check.h"
#include "model/mtl.h"
#include "model/source.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <ctype.h>
#include <string.h>

// Assimp is given a name of our choosing, whose ending picks the importer.
#define OBJ_NAME "alula-model.obj"

enum { MAX_MATERIAL_LISTS = 64 };

static void add_text(Bytes *to, ModelFile file) {
    size_t mark = file.size >= 3 && memcmp(file.bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    bytes_add(to, file.bytes + mark, file.size - mark);
    bytes_add(to, "\n", 1);
}

static void add_material_list(const ModelSource *source, const char *line, Import *import) {
    line += strspn(line, " \t");
    size_t length = strcspn(line, "\r\n");
    while (length && isspace((unsigned char)line[length - 1])) length--;
    Bytes name = {0};
    bytes_add(&name, line, length);
    ModelFile file;
    if (source->read(source->context, name.data, &file, &import->warning)) {
        bytes_print(&import->files[0], MTL_FILE_MARK "%.200s\n", name.data);
        add_text(&import->files[0], file);
    }
    memory_free(name.data);
}

bool obj_gather(const ModelSource *source, Import *import, Error *error) {
    add_text(&import->main, source->file);
    import->files = memory_new(import->file_count = 1, sizeof *import->files);
    size_t vertices = 0, lists = 0;
    for (const char *line = import->main.data; *line; line += strcspn(line, "\r\n")) {
        line += strspn(line, " \t\r\n");
        vertices += strncmp(line, "v ", 2) == 0;
        if (strncmp(line, "mtllib", 6) == 0 && ++lists <= MAX_MATERIAL_LISTS)
            add_material_list(source, line + 6, import);
    }
    return model_check_limit(vertices, MODEL_MAX_VERTICES, "vertices", error) &&
           model_check_limit(lists, MAX_MATERIAL_LISTS, ".mtl files", error);
}

typedef struct {
    const Import *import;
    bool is_guessing; // assimp has given up on the format, and would try every other
} Reader;

typedef struct {
    struct aiFile calls;
    const Bytes *file;
    size_t at;
} Stream;

static size_t read_stream(struct aiFile *calls, char *to, size_t size, size_t count) {
    Stream *stream = (Stream *)calls;
    size_t left = size ? (stream->file->size - stream->at) / size : 0;
    if (count > left) count = left;
    if (count) memcpy(to, stream->file->data + stream->at, count * size);
    stream->at += count * size;
    return count;
}

static size_t tell(struct aiFile *calls) {
    return ((Stream *)calls)->at;
}

static size_t size_of(struct aiFile *calls) {
    return ((Stream *)calls)->file->size;
}

static enum aiReturn seek(struct aiFile *calls, size_t offset, enum aiOrigin origin) {
    size_t from = origin == aiOrigin_SET   ? 0
                  : origin == aiOrigin_CUR ? tell(calls)
                                           : size_of(calls);
    if (from + offset > size_of(calls)) return aiReturn_FAILURE;
    ((Stream *)calls)->at = from + offset;
    return aiReturn_SUCCESS;
}

static const Bytes *find_file(const Import *import, const char *name) {
    if (strcmp(name, OBJ_NAME) == 0) return &import->main;
    return import->files[0].size ? &import->files[0] : NULL;
}

static struct aiFile *open_stream(struct aiFileIO *io, const char *name, const char *mode) {
    const Reader *reader = (Reader *)io->UserData;
    Stream stream = {
        {.ReadProc = read_stream, .TellProc = tell, .FileSizeProc = size_of, .SeekProc = seek},
        .file = find_file(reader->import, name)};
    if (mode[0] != 'r' || reader->is_guessing || !stream.file) return NULL;
    return memory_copy(&stream, 1, sizeof stream);
}

static void close_stream(struct aiFileIO *io, struct aiFile *stream) {
    (void)io;
    memory_free(stream);
}

// The C API cannot switch importers off, and only its log tells that it is about to try them all.
static void watch_log(const char *line, char *reader) {
    if (strstr(line, "File extension not known")) ((Reader *)reader)->is_guessing = true;
}

static void add_node(ModelDraft *draft, const struct aiNode *from, uint32_t parent) {
    uint32_t node =
        draft_add_node(draft, from->mName.data, parent, TRANSFORM_IDENTITY,
                       (NodeNotes){.role = parent == NO_PARENT ? NODE_ROOT : NODE_OF_FILE});
    for (size_t i = 0; i < from->mNumMeshes; i++)
        bytes_add(&draft->parts, &(ModelPart){node, .mesh = from->mMeshes[i]}, sizeof(ModelPart));
    for (size_t i = 0; i < from->mNumChildren; i++) add_node(draft, from->mChildren[i], node);
}

static ModelVertex read_vertex(const struct aiMesh *mesh, size_t i, const UvPlacement *uv) {
    ModelVertex vertex = {.color = {1, 1, 1, 1}};
    memcpy(vertex.position, &mesh->mVertices[i], sizeof vertex.position);
    if (mesh->mNormals) memcpy(vertex.normal, &mesh->mNormals[i], sizeof vertex.normal);
    if (mesh->mColors[0]) memcpy(vertex.color, &mesh->mColors[0][i], sizeof(float[3]));
    if (!mesh->mTextureCoords[0]) return vertex;
    // An OBJ counts v upward.
    struct aiVector3D given = mesh->mTextureCoords[0][i];
    memcpy(vertex.uv,
           (float[]){given.x * uv->scale[0] + uv->offset[0],
                     1 - (given.y * uv->scale[1] + uv->offset[1]), given.x, given.y},
           sizeof vertex.uv);
    return vertex;
}

static bool add_mesh(ModelDraft *draft, const struct aiMesh *from, const UvPlacement *uv,
                     Error *error) {
    ModelMesh mesh = {{DRAFTED(draft, vertices, ModelVertex), from->mNumVertices},
                      {DRAFTED(draft, indices, uint32_t), 0},
                      .material = from->mMaterialIndex};
    if (!model_check_limit((size_t)mesh.vertices.first + from->mNumVertices, MODEL_MAX_VERTICES,
                           "vertices", error))
        return false;
    ModelVertex *vertices =
        bytes_add(&draft->vertices, NULL, from->mNumVertices * sizeof *vertices);
    for (size_t i = 0; i < from->mNumVertices; i++) vertices[i] = read_vertex(from, i, uv);
    for (size_t i = 0; i < from->mNumFaces; i++) {
        if (from->mFaces[i].mNumIndices == 3)
            bytes_add(&draft->indices, from->mFaces[i].mIndices, 3 * sizeof(uint32_t));
        else
            draft_ignore(draft, "points and lines");
    }
    mesh.indices.count = DRAFTED(draft, indices, uint32_t) - mesh.indices.first;
    bytes_add(&draft->meshes, &mesh, sizeof mesh);
    return true;
}

static bool add_scene(const Import *import, const struct aiScene *scene, ModelDraft *draft,
                      Error *error) {
    if (!scene->mRootNode) return fail(error, "it has no scene");
    add_node(draft, scene->mRootNode, NO_PARENT);
    Bytes lists = {0};
    bytes_add(&lists, import->files[0].data, import->files[0].size);
    UvPlacement *placements = memory_new(scene->mNumMaterials, sizeof *placements);
    for (size_t i = 0; i < scene->mNumMaterials; i++) {
        struct aiString name = {0};
        aiGetMaterialString(scene->mMaterials[i], AI_MATKEY_NAME, &name);
        placements[i] = mtl_add_material(lists.data, name.data, draft);
    }
    bool is_valid = true;
    for (size_t i = 0; is_valid && i < scene->mNumMeshes; i++)
        is_valid = add_mesh(draft, scene->mMeshes[i],
                            &placements[scene->mMeshes[i]->mMaterialIndex], error);
    memory_free(placements);
    memory_free(lists.data);
    return is_valid;
}

bool obj_convert(const Import *import, ModelDraft *draft, Error *error) {
    Reader reader = {.import = import};
    aiAttachLogStream(&(struct aiLogStream){watch_log, (char *)&reader});
    struct aiFileIO io = {open_stream, close_stream, (char *)&reader};
    // Assimp gives each of an OBJ's triangles its own vertices, unless it is asked to join them.
    const struct aiScene *scene =
        aiImportFileEx(OBJ_NAME, aiProcess_Triangulate | aiProcess_JoinIdenticalVertices, &io);
    aiDetachAllLogStreams();
    if (reader.is_guessing) return fail(error, "it is damaged");
    if (!scene) return fail(error, "it is damaged (%.300s)", aiGetErrorString());
    bool is_valid = add_scene(import, scene, draft, error);
    aiReleaseImport(scene);
    return is_valid;
}
