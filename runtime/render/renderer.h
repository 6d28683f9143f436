// Turns a scene into a picture. It needs the window's context for as long as it lives.
#pragma once

#include "render/scene.h"
#include "render/stats.h"

typedef struct Renderer Renderer;

Renderer *renderer_new(Quality quality, SourceReader reader, Error *error);
void renderer_free(Renderer *renderer);
bool renderer_reload(Renderer *renderer, SourceReader reader, Error *error); // all or nothing
// Draws the world at this share of the size, and enlarges it under the HUD.
void renderer_set_scale(Renderer *renderer, double scale);
void renderer_set_quality(Renderer *renderer, Quality quality);

void renderer_draw(Renderer *renderer, const Scene *scene, int width, int height);
void renderer_present(Renderer *renderer, bool to_window);

// Of the last frame. Pixels count from the top left.
bool renderer_save(Renderer *renderer, const char *path, Error *error);
void renderer_read_pixel(Renderer *renderer, int x, int y, uint8_t rgba[4]);
RenderStats renderer_stats(const Renderer *renderer);

const char *renderer_driver(void);
bool renderer_is_software(void);
