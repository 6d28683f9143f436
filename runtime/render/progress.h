// A progress bar that needs only an open window, so that it can be drawn while packs are loading.
#pragma once

void progress_draw(int width, int height, double share);
