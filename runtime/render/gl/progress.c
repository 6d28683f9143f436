#include "render/progress.h"

#include "platform/window.h"

#include <glad/gl.h>

static void fill(int x, int y, int width, int height, float red, float green, float blue) {
    glScissor(x, y, width, height);
    glClearColor(red, green, blue, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void progress_draw(int width, int height, double share) {
    if (!gladLoadGL(window_gl_function)) return;
    int length = width / 3, thickness = height / 120 + 1, y = height / 3;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glEnable(GL_SCISSOR_TEST);
    fill(0, 0, width, height, 0.07F, 0.07F, 0.11F);
    fill(length, y, length, thickness, 0.2F, 0.2F, 0.27F);
    fill(length, y, (int)(length * share), thickness, 1, 0.76F, 0.4F);
    glDisable(GL_SCISSOR_TEST);
    glClearColor(0, 0, 0, 0);
}
