// The window and its OpenGL 3.3 context. A process has at most one.
#pragma once

#include "base/error.h"

typedef struct {
    const char *title;
    int width, height;
    bool offscreen; // needs no display, and shows nothing
    bool vsync, fullscreen;
} WindowOptions;

typedef void (*GlFunction)(void);

// A window that is open already is kept, and takes the title.
bool window_open(const WindowOptions *options, Error *error);
void window_close(void);

void window_set_title(const char *title);
void window_set_icon(const unsigned char *rgba, int side);
void window_set_vsync(bool vsync);
void window_set_fullscreen(bool fullscreen);

// In pixels, of which a high-density display has more than the size that was asked for.
void window_pixel_size(int *width, int *height);
void window_swap(void);
void window_keep_alive(void); // answers the system, and leaves its events to be polled later
GlFunction window_gl_function(const char *name);
