#include "render/mesh.h"

#include "base/memory.h"
#include "render/attributes.h"

#include <string.h>

static void destroy(void *resource) {
    Mesh *mesh = resource;
    if (resource_is_uploaded(mesh)) {
        glDeleteVertexArrays(1, &mesh->vertex_array);
        glDeleteBuffers(COUNT_OF(mesh->buffers), mesh->buffers);
    }
    for (int i = 0; i < MESH_GRADES; i++) resource_release(mesh->coarse[i].mesh);
    memory_free(mesh->vertices);
    memory_free(mesh->skin);
    memory_free(mesh->indices);
}

static bool check_finite(const float *numbers, size_t vertices, size_t width, const char *name,
                         Error *error) {
    for (size_t i = 0; numbers && i < vertices * width; i++)
        if (!(fabsf(numbers[i]) <= 1e9F))
            return fail(error, "the %s of vertex %zu is not a usable number", name, i / width + 1);
    return true;
}

static bool check_data(const MeshData *data, Error *error) {
    size_t count = data->vertex_count;
    if (count > MESH_MAX_VERTICES)
        return fail(error, "it has %zu vertices; the limit is %d", count, MESH_MAX_VERTICES);
    if (data->index_count / 3 > MESH_MAX_TRIANGLES)
        return fail(error, "it has %zu triangles; the limit is %d", data->index_count / 3,
                    MESH_MAX_TRIANGLES);
    if (data->index_count % 3)
        return fail(error, "it has %zu indices, which is not three to a triangle",
                    data->index_count);
    if (!data->joints != !data->weights) return fail(error, "joints and weights go together");
    for (size_t i = 0; i < data->index_count; i++)
        if (data->indices[i] >= count)
            return fail(error, "triangle %zu uses a vertex past the last", i / 3 + 1);
    for (size_t i = 0; data->joints && i < count * 4; i++)
        if (data->joints[i] >= MESH_MAX_JOINTS)
            return fail(error, "it uses more than the limit of %d joints", MESH_MAX_JOINTS);
    return check_finite(data->positions, count, 3, "position", error) &&
           check_finite(data->normals, count, 3, "normal", error) &&
           check_finite(data->uvs, count, data->has_second_uvs ? 4 : 2, "uv", error) &&
           check_finite((const float *)data->colors, count, 4, "colour", error) &&
           check_finite(data->weights, count, 4, "weight", error);
}

static void copy_vertices(Mesh *mesh, const MeshData *data) {
    mesh->vertices = memory_new(data->vertex_count, sizeof *mesh->vertices);
    for (size_t i = 0; i < data->vertex_count; i++) {
        MeshVertex *vertex = &mesh->vertices[i];
        memcpy(vertex->position, data->positions + i * 3, sizeof vertex->position);
        if (data->normals) memcpy(vertex->normal, data->normals + i * 3, sizeof vertex->normal);
        size_t width = data->has_second_uvs ? 4 : 2;
        if (data->uvs) memcpy(vertex->uv, data->uvs + i * width, width * sizeof *vertex->uv);
        vertex->color = data->colors ? data->colors[i] : COLOR_WHITE;
    }
}

static void copy_skin(Mesh *mesh, const MeshData *data) {
    mesh->skin = memory_new(data->vertex_count, sizeof *mesh->skin);
    mesh->joint_count = 1;
    for (size_t i = 0; i < data->vertex_count; i++) {
        MeshSkin *skin = &mesh->skin[i];
        const float *weights = data->weights + i * 4;
        float sum = 0;
        for (int k = 0; k < 4; k++) sum += fmaxf(weights[k], 0);
        if (sum <= 0) skin->weights[0] = 1;
        for (int k = 0; k < 4; k++) {
            if (weights[k] <= 0) continue;
            skin->joints[k] = data->joints[i * 4 + k];
            skin->weights[k] = weights[k] / sum;
            if (skin->joints[k] >= mesh->joint_count) mesh->joint_count = skin->joints[k] + 1;
        }
    }
}

static void find_bounds(Mesh *mesh) {
    if (!mesh->vertex_count) return;
    Vec3 low = mesh_position(mesh, 0), high = low;
    for (size_t i = 1; i < mesh->vertex_count; i++) {
        Vec3 p = mesh_position(mesh, i);
        low = vec3_min(low, p);
        high = vec3_max(high, p);
    }
    mesh->low = low;
    mesh->high = high;
    Vec3 middle = vec3_lerp(low, high, 0.5);
    for (size_t i = 0; i < mesh->vertex_count; i++)
        mesh->radius = maximum(mesh->radius, vec3_distance(mesh_position(mesh, i), middle));
}

static Mesh *begin_mesh(const MeshData *data, Error *error) {
    size_t vertex_size = sizeof(MeshVertex) + (data->joints ? sizeof(MeshSkin) : 0);
    size_t bytes = data->vertex_count * vertex_size + data->index_count * sizeof(uint32_t);
    Mesh *mesh = resource_new(sizeof *mesh, bytes, destroy, error);
    if (!mesh) return NULL;
    mesh->vertex_count = data->vertex_count;
    mesh->index_count = data->index_count;
    mesh->indices = memory_copy(data->indices, data->index_count, sizeof *mesh->indices);
    return mesh;
}

Mesh *mesh_of_vertices(const MeshVertex *vertices, size_t vertex_count, const uint32_t *indices,
                       size_t index_count, Error *error) {
    Mesh *mesh = begin_mesh(&(MeshData){vertex_count, index_count, .indices = indices}, error);
    if (!mesh) return NULL;
    mesh->vertices = memory_copy(vertices, vertex_count, sizeof *vertices);
    find_bounds(mesh);
    return mesh;
}

Mesh *mesh_reshaped(const Mesh *mesh, const MeshVertex *vertices, Error *error) {
    Mesh *copy =
        mesh_of_vertices(vertices, mesh->vertex_count, mesh->indices, mesh->index_count, error);
    if (!copy) return NULL;
    if (mesh->skin) copy->skin = memory_copy(mesh->skin, mesh->vertex_count, sizeof *mesh->skin);
    copy->joint_count = mesh->joint_count;
    for (int i = 0; i < MESH_GRADES; i++) copy->coarse[i].tried = true;
    return copy;
}

Mesh *mesh_new(const MeshData *data, Error *error) {
    Mesh *mesh = check_data(data, error) ? begin_mesh(data, error) : NULL;
    if (!mesh) return NULL;
    copy_vertices(mesh, data);
    if (data->joints) copy_skin(mesh, data);
    find_bounds(mesh);
    return mesh;
}

static void fill_buffer(GLenum target, GLuint buffer, const void *items, size_t size) {
    glBindBuffer(target, buffer);
    glBufferData(target, (GLsizeiptr)size, items, GL_STATIC_DRAW);
}

static void upload(Mesh *mesh) {
    glGenVertexArrays(1, &mesh->vertex_array);
    glBindVertexArray(mesh->vertex_array);
    glGenBuffers(COUNT_OF(mesh->buffers), mesh->buffers);
    fill_buffer(GL_ELEMENT_ARRAY_BUFFER, mesh->buffers[0], mesh->indices,
                mesh->index_count * sizeof *mesh->indices);
    fill_buffer(GL_ARRAY_BUFFER, mesh->buffers[1], mesh->vertices,
                mesh->vertex_count * sizeof *mesh->vertices);
    FLOAT_ATTRIBUTE(0, MeshVertex, position);
    FLOAT_ATTRIBUTE(1, MeshVertex, normal);
    FLOAT_ATTRIBUTE(2, MeshVertex, uv);
    FLOAT_ATTRIBUTE(3, MeshVertex, color);
    if (mesh->skin) {
        fill_buffer(GL_ARRAY_BUFFER, mesh->buffers[2], mesh->skin,
                    mesh->vertex_count * sizeof *mesh->skin);
        set_attribute(4, 4, GL_UNSIGNED_SHORT, sizeof(MeshSkin), offsetof(MeshSkin, joints));
        FLOAT_ATTRIBUTE(5, MeshSkin, weights);
    }
    resource_mark_uploaded(mesh);
}

void mesh_bind(Mesh *mesh) {
    if (!resource_is_uploaded(mesh)) upload(mesh);
    glBindVertexArray(mesh->vertex_array);
}
