#include "platform/window.h"

#include <SDL.h>
#include <string.h>

#ifdef _WIN32
#define OR_SOFTWARE ""
#else
#define OR_SOFTWARE                                                                                \
    ", or install libgl1-mesa-dri and set LIBGL_ALWAYS_SOFTWARE=1 to draw without one"
#endif

static SDL_Window *window;
static SDL_GLContext context;

#ifdef __SANITIZE_ADDRESS__
// Keeps drivers loaded, so that the leak checker can tell their memory from ours.
int dlclose(void *library) {
    (void)library;
    return 0;
}
#endif

static bool start_offscreen_video(void) {
#ifndef _WIN32 // Windows has no EGL. It always has a desktop, so the window is merely hidden.
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
#endif
    bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    return started;
}

static bool start_visible_video(void) {
    if (SDL_InitSubSystem(SDL_INIT_VIDEO)) return false;
    // With no display, SDL falls back without a word to a driver that shows nothing.
    const char *driver = SDL_GetCurrentVideoDriver();
    if (strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0) return true;
    SDL_SetError("SDL found only its %s driver", driver);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return false;
}

static bool create_window(const WindowOptions *options) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0); // the renderer draws to its own targets
    Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (options->offscreen) flags |= SDL_WINDOW_HIDDEN;
    window = SDL_CreateWindow(options->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                              options->width, options->height, flags);
    context = window ? SDL_GL_CreateContext(window) : NULL;
    return context != NULL;
}

bool window_open(const WindowOptions *options, Error *error) {
    if (window) {
        window_set_title(options->title);
        return true;
    }
    // Sizes are then in points on Windows too, and drawing is at the display's full resolution.
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    if (options->offscreen && !start_offscreen_video())
        return fail(error, "cannot draw offscreen (%s). Install libegl1 and libgl1-mesa-dri.",
                    SDL_GetError());
    if (!options->offscreen && !start_visible_video())
        return fail(error,
                    "there is no display to open a window on (%s). Run from a desktop, where "
                    "DISPLAY or WAYLAND_DISPLAY is set, or pass --headless.",
                    SDL_GetError());
    if (!create_window(options)) {
        fail(error, "OpenGL 3.3 is not available (%s). Update the graphics driver" OR_SOFTWARE ".",
             SDL_GetError());
        window_close();
        return false;
    }
    window_set_vsync(options->vsync);
    SDL_StopTextInput(); // SDL starts with it on, and an input method would swallow keys
    if (!options->offscreen) window_set_fullscreen(options->fullscreen);
    return true;
}

void window_close(void) {
    if (!SDL_WasInit(SDL_INIT_VIDEO)) return;
    if (context) SDL_GL_DeleteContext(context);
    if (window) SDL_DestroyWindow(window);
    context = NULL;
    window = NULL;
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

void window_set_title(const char *title) {
    SDL_SetWindowTitle(window, title);
}

void window_set_icon(const unsigned char *rgba, int side) {
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom((void *)rgba, side, side, 32, side * 4,
                                                           SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}

void window_set_vsync(bool vsync) {
    SDL_GL_SetSwapInterval(vsync);
}

void window_set_fullscreen(bool fullscreen) {
    SDL_SetWindowFullscreen(window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void window_pixel_size(int *width, int *height) {
    SDL_GL_GetDrawableSize(window, width, height);
}

void window_swap(void) {
    SDL_GL_SwapWindow(window);
}

void window_keep_alive(void) {
    SDL_PumpEvents();
}

GlFunction window_gl_function(const char *name) {
    return (GlFunction)SDL_GL_GetProcAddress(name);
}
