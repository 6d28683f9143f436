#include "platform/devices.h"

#include <SDL.h>

static SDL_Joystick *pad;

static void unplug(void) {
    for (int i = 0; i < SDL_NumJoysticks(); i++)
        if (SDL_JoystickIsVirtual(i)) SDL_JoystickDetachVirtual(i);
    SDL_JoystickClose(pad);
    pad = NULL;
}

bool virtual_pad_plug(bool plugged, Error *error) {
    if (pad) unplug();
    if (!plugged) return true;
    pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    if (!pad) return fail(error, "cannot make a virtual pad: %s", SDL_GetError());
    return virtual_pad_set("lefttrigger", 0, error) && virtual_pad_set("righttrigger", 0, error);
}

bool virtual_pad_set(const char *control, double value, Error *error) {
    SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(control);
    // Underneath, a trigger is an axis that rests at −1.
    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) value = SDL_max(value, 0) * 2 - 1;
    int status = axis == SDL_CONTROLLER_AXIS_INVALID
                     ? SDL_JoystickSetVirtualButton(
                           pad, SDL_GameControllerGetButtonFromString(control), value != 0)
                     : SDL_JoystickSetVirtualAxis(pad, axis, value * SDL_JOYSTICK_AXIS_MAX);
    return !status || fail(error, "virtual pad: %s: %s", control, SDL_GetError());
}
