#include "platform/devices.h"

#include "base/memory.h"
#include "platform/controllers.h"
#include "platform/files.h"
#include "platform/process.h"

#include <SDL.h>

static const char *const MOUSE_BUTTONS[] = {"left", "middle", "right", "back", "forward"};
static const char *const MOUSE_MOTIONS[] = {"x", "y", "wheel"};

static Uint32 subsystems;

bool devices_open(bool with_pads, Error *error) {
    // PlayStation pads rumble over Bluetooth only in a mode that older programs cannot read, until
    // the pad is switched off. The environment variable of the same name turns this off.
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
    Uint32 wanted = with_pads ? SDL_INIT_GAMECONTROLLER : SDL_INIT_EVENTS;
    if (SDL_InitSubSystem(wanted)) return fail(error, "cannot read input: %s", SDL_GetError());
    subsystems = wanted;
    process_catch_quit_requests();
    return true;
}

void devices_close(void) {
    SDL_QuitSubSystem(subsystems);
    subsystems = 0;
}

static DeviceEvent event_of(EventType type, Device device, const char *name, double value) {
    return (DeviceEvent){.type = type, .device = device, .control = name, .value = value};
}

static DeviceEvent pointer(Uint32 window, int x, int y) {
    int height = 1;
    SDL_GetWindowSize(SDL_GetWindowFromID(window), NULL, &height);
    return (DeviceEvent){.type = EVENT_POINTER, .x = (double)x / height, .y = (double)y / height};
}

// Gives how many events `from` amounts to.
static int translate(const SDL_Event *from, DeviceEvent to[MOST_EVENTS_AT_ONCE]) {
    switch (from->type) {
    case SDL_QUIT: to[0] = (DeviceEvent){.type = EVENT_QUIT}; return 1;
    case SDL_WINDOWEVENT:
        to[0] = (DeviceEvent){.type = EVENT_FOCUS_LOST};
        return from->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        to[0] = event_of(EVENT_CONTROL, DEVICE_KEYS, SDL_GetScancodeName(from->key.keysym.scancode),
                         from->key.state);
        return !from->key.repeat;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (from->button.button < 1 || from->button.button > COUNT_OF(MOUSE_BUTTONS)) return 0;
        to[0] = event_of(EVENT_CONTROL, DEVICE_MOUSE, MOUSE_BUTTONS[from->button.button - 1],
                         from->button.state);
        return 1;
    case SDL_MOUSEMOTION:
        to[0] = event_of(EVENT_MOTION, DEVICE_MOUSE, "x", from->motion.xrel);
        to[1] = event_of(EVENT_MOTION, DEVICE_MOUSE, "y", from->motion.yrel);
        to[2] = pointer(from->motion.windowID, from->motion.x, from->motion.y);
        return 3;
    case SDL_TEXTINPUT: to[0] = event_of(EVENT_TEXT, DEVICE_KEYS, from->text.text, 0); return 1;
    case SDL_DROPFILE:
        files_use_slashes(from->drop.file);
        to[0] = event_of(EVENT_DROP, DEVICE_MOUSE, from->drop.file, 0);
        return 1;
    case SDL_MOUSEWHEEL:
        to[0] = event_of(EVENT_MOTION, DEVICE_MOUSE, "wheel", -from->wheel.y);
        return 1;
    default: return controllers_translate(from, to);
    }
}

void devices_poll(void (*receive)(void *context, const DeviceEvent *event), void *context) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        DeviceEvent events[MOST_EVENTS_AT_ONCE];
        int count = translate(&event, events);
        for (int i = 0; i < count; i++) receive(context, &events[i]);
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
    }
}

void devices_each_control(Device device, void (*visit)(void *context, const char *control),
                          void *context) {
    if (device == DEVICE_KEYS) {
        for (int i = 0; i < SDL_NUM_SCANCODES; i++)
            if (*SDL_GetScancodeName(i)) visit(context, SDL_GetScancodeName(i));
    } else if (device == DEVICE_MOUSE) {
        for (size_t i = 0; i < COUNT_OF(MOUSE_BUTTONS); i++) visit(context, MOUSE_BUTTONS[i]);
        for (size_t i = 0; i < COUNT_OF(MOUSE_MOTIONS); i++) visit(context, MOUSE_MOTIONS[i]);
    } else if (device == DEVICE_PAD) {
        for (int i = 0; i < SDL_CONTROLLER_BUTTON_MAX; i++)
            visit(context, SDL_GameControllerGetStringForButton(i));
        for (int i = 0; i < SDL_CONTROLLER_AXIS_MAX; i++)
            visit(context, SDL_GameControllerGetStringForAxis(i));
    }
}

const char *devices_key_label(const char *control) {
    SDL_Scancode place = SDL_GetScancodeFromName(control);
    const char *label = SDL_GetKeyName(SDL_GetKeyFromScancode(place));
    // With no window there is no layout to ask.
    return *label ? label : SDL_GetScancodeName(place);
}

void devices_capture_mouse(bool capture) {
    SDL_SetRelativeMouseMode(capture);
}

void devices_accept_text(bool accept) {
    if (accept == SDL_IsTextInputActive()) return;
    (accept ? SDL_StartTextInput : SDL_StopTextInput)();
}

void devices_copy_to_clipboard(const char *text) {
    SDL_SetClipboardText(text);
}
