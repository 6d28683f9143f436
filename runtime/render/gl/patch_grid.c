#include "render/gl/patch_grid.h"

#include "render/attributes.h"

static void open_grid(PatchGrid *grid) {
    glGenVertexArrays(1, &grid->vertex_array);
    glBindVertexArray(grid->vertex_array);
    glGenBuffers(2, grid->buffers);
    glBindBuffer(GL_ARRAY_BUFFER, grid->buffers[1]);
    FLOAT_ATTRIBUTE(0, GridPatch, numbers);
    glVertexAttribDivisor(0, 1);
}

static void upload_indices(PatchGrid *grid, int cells) {
    size_t count = (size_t)cells * cells;
    uint16_t(*indices)[6] = memory_new(count, sizeof *indices);
    for (size_t cell = 0; cell < count; cell++) {
        uint16_t a = cell + cell / cells, b = a + cells + 1;
        memcpy(indices[cell], (uint16_t[]){a, b, a + 1, a + 1, b, b + 1}, sizeof *indices);
    }
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, grid->buffers[0]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *indices), indices,
                 GL_STATIC_DRAW);
    memory_free(indices);
    grid->cells = cells;
}

void patch_grid_draw(PatchGrid *grid, Frame *frame, int cells, int rows,
                     const GridPatches *patches) {
    if (!patches->count) return;
    if (!grid->vertex_array) open_grid(grid);
    glBindVertexArray(grid->vertex_array);
    if (grid->cells != cells) upload_indices(grid, cells);
    stream_buffer(GL_ARRAY_BUFFER, grid->buffers[1], patches->at,
                  patches->count * sizeof *patches->at);
    glDrawElementsInstanced(GL_TRIANGLES, cells * rows * 6, GL_UNSIGNED_SHORT, NULL,
                            (GLsizei)patches->count);
    frame_count_draw(frame, patches->count * cells * rows * 2);
}
