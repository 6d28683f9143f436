// Turns SDL's events from pads and joysticks into ours.
#pragma once

#include "platform/devices.h"

#include <SDL.h>

enum { HAT_WAY_COUNT = 4, MOST_EVENTS_AT_ONCE = HAT_WAY_COUNT };
extern const char *const HAT_WAYS[HAT_WAY_COUNT]; // in the order of SDL's bits

// Gives how many events `from` amounts to. Their names last until the next call.
int controllers_translate(const SDL_Event *from, DeviceEvent to[MOST_EVENTS_AT_ONCE]);
