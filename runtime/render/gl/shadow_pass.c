#include "render/gl/shadow_pass.h"

void shadow_pass_draw(ShadowPass *pass, Frame *frame, MeshPass *meshes, TerrainPass *terrains,
                      ScatterPass *scatters) {
    const Preset *preset = &PRESETS[frame->quality];
    int size = preset->shadow_size;
    bind_texture(UNIT_SHADOWS, 0);
    target_prepare(&pass->map, size * preset->cascade_count, size, GL_DEPTH_COMPONENT16, false, 0);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_CLAMP);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.5F, 4);
    for (int i = 0; i < preset->cascade_count; i++) {
        glViewport(i * size, 0, size, size);
        frame_look_through(frame, &frame->cascades[i]);
        mesh_pass_draw(meshes, frame, &frame->cascades[i], MESHES_CASTING);
        scatter_pass_draw(scatters, frame, &frame->cascades[i], &terrains->cache, MESHES_CASTING);
        // Further off, the terrain's own map of hills' shadows is fine enough.
        if (i == 0 && preset->cascade_count > 1)
            terrain_pass_draw(terrains, frame, &frame->cascades[i], true);
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_DEPTH_CLAMP);
    bind_texture(UNIT_SHADOWS, pass->map.texture);
}
