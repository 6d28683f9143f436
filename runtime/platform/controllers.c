#include "platform/controllers.h"

#include "base/scalar.h"

const char *const HAT_WAYS[] = {"up", "right", "down", "left"};

static const char *family_of(SDL_GameController *pad) {
    switch (SDL_GameControllerGetType(pad)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return "playstation";
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return "nintendo";
    default: return "xbox";
    }
}

static double axis_value(Sint16 raw) {
    return maximum(-1, raw / (double)SDL_JOYSTICK_AXIS_MAX);
}

static int pad_event(int id, const char *control, double value, DeviceEvent *to) {
    *to = (DeviceEvent){.type = EVENT_CONTROL,
                        .device = DEVICE_PAD,
                        .pad = id,
                        .model = family_of(SDL_GameControllerFromInstanceID(id)),
                        .control = control,
                        .value = value};
    return control != NULL;
}

// SDL also reports each pad as a joystick, which is left out.
static int joystick_event(int id, const char *control, double value, DeviceEvent *to) {
    *to = (DeviceEvent){.type = EVENT_CONTROL,
                        .device = DEVICE_JOYSTICK,
                        .pad = id,
                        .control = control,
                        .value = value};
    SDL_Joystick *joystick = SDL_JoystickFromInstanceID(id);
    if (!joystick || SDL_GameControllerFromInstanceID(id)) return 0;
    to->model = SDL_JoystickName(joystick);
    return 1;
}

static int open_controller(int index, DeviceEvent *to) {
    if (SDL_IsGameController(index)) {
        SDL_GameControllerOpen(index);
        return 0;
    }
    SDL_Joystick *joystick = SDL_JoystickOpen(index);
    if (!joystick) return 0;
    bool is_stick = SDL_JoystickNumAxes(joystick) >= 2 && SDL_JoystickNumButtons(joystick) > 0 &&
                    SDL_JoystickGetType(joystick) != SDL_JOYSTICK_TYPE_THROTTLE;
    int count = joystick_event(SDL_JoystickInstanceID(joystick), "", is_stick, to);
    to->type = EVENT_JOYSTICK_ADDED;
    return count;
}

static int close_controller(int id, DeviceEvent *to) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    if (pad)
        SDL_GameControllerClose(pad);
    else if (SDL_JoystickFromInstanceID(id))
        SDL_JoystickClose(SDL_JoystickFromInstanceID(id));
    *to = (DeviceEvent){
        .type = EVENT_PAD_REMOVED, .device = pad ? DEVICE_PAD : DEVICE_JOYSTICK, .pad = id};
    return 1;
}

int controllers_translate(const SDL_Event *from, DeviceEvent to[MOST_EVENTS_AT_ONCE]) {
    static char names[HAT_WAY_COUNT][16];
    int count = 0;
    switch (from->type) {
    case SDL_JOYDEVICEADDED: return open_controller(from->jdevice.which, to);
    case SDL_JOYDEVICEREMOVED: return close_controller(from->jdevice.which, to);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return pad_event(from->cbutton.which,
                         SDL_GameControllerGetStringForButton(from->cbutton.button),
                         from->cbutton.state, to);
    case SDL_CONTROLLERAXISMOTION:
        return pad_event(from->caxis.which, SDL_GameControllerGetStringForAxis(from->caxis.axis),
                         axis_value(from->caxis.value), to);
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
        SDL_snprintf(*names, sizeof *names, "button%d", from->jbutton.button + 1);
        return joystick_event(from->jbutton.which, *names, from->jbutton.state, to);
    case SDL_JOYAXISMOTION:
        SDL_snprintf(*names, sizeof *names, "axis%d", from->jaxis.axis + 1);
        return joystick_event(from->jaxis.which, *names, axis_value(from->jaxis.value), to);
    case SDL_JOYHATMOTION:
        for (int i = 0; i < HAT_WAY_COUNT; i++) {
            SDL_snprintf(names[i], sizeof *names, "hat%d%s", from->jhat.hat + 1, HAT_WAYS[i]);
            count +=
                joystick_event(from->jhat.which, names[i], from->jhat.value >> i & 1, to + count);
        }
        return count;
    default: return 0;
    }
}

void devices_rumble(int pad, double strength, double seconds) {
    SDL_Joystick *joystick = SDL_JoystickFromInstanceID(pad);
    Uint32 milliseconds = (Uint32)(seconds * 1000);
    // To SDL, no time means for ever.
    Uint16 level = milliseconds ? (Uint16)(strength * UINT16_MAX) : 0;
    if (joystick) SDL_JoystickRumble(joystick, level, level, milliseconds);
}
