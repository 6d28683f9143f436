#include "platform/virtual_devices.h"

#include "base/memory.h"
#include "platform/controllers.h"

enum { MOST_DEVICES = 8 };

typedef struct {
    SDL_Joystick *joystick;
    bool is_pad;
    Uint16 rumble;
} Plugged;

static Plugged plugged[MOST_DEVICES];

static Plugged *find(int id) {
    SDL_Joystick *joystick = SDL_JoystickFromInstanceID(id);
    for (int i = 0; joystick && i < MOST_DEVICES; i++)
        if (plugged[i].joystick == joystick) return &plugged[i];
    return NULL;
}

static int note_rumble(void *device, Uint16 low, Uint16 high) {
    ((Plugged *)device)->rumble = SDL_max(low, high);
    return 0;
}

int virtual_device_plug(const char *model, Error *error) {
    static const struct {
        const char *model;
        Uint16 vendor, product;
    } PADS[] = {
        {"xbox", 0x045e, 0x028e}, {"playstation", 0x054c, 0x09cc}, {"nintendo", 0x057e, 0x2009}};
    Plugged *device = plugged;
    while (device->joystick && device < plugged + MOST_DEVICES - 1) device++;
    if (device->joystick) {
        fail(error, "there can be only %d virtual devices", MOST_DEVICES);
        return -1;
    }
    SDL_VirtualJoystickDesc wanted = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                      .type = SDL_JOYSTICK_TYPE_FLIGHT_STICK,
                                      .naxes = SDL_CONTROLLER_AXIS_MAX,
                                      .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                      .nhats = 1,
                                      .name = model,
                                      .userdata = device,
                                      .Rumble = note_rumble};
    *device = (Plugged){0};
    for (size_t i = 0; i < COUNT_OF(PADS); i++) {
        if (SDL_strcmp(model, PADS[i].model) != 0) continue;
        device->is_pad = true;
        wanted.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        wanted.vendor_id = PADS[i].vendor;
        wanted.product_id = PADS[i].product;
    }
    device->joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&wanted));
    if (!device->joystick) {
        fail(error, "cannot make a virtual device: %s", SDL_GetError());
        return -1;
    }
    int id = SDL_JoystickInstanceID(device->joystick);
    if (device->is_pad) {
        virtual_device_set(id, "lefttrigger", 0, error);
        virtual_device_set(id, "righttrigger", 0, error);
    }
    return id;
}

void virtual_device_unplug(int id) {
    Plugged *device = find(id);
    if (!device) return;
    for (int i = 0; i < SDL_NumJoysticks(); i++)
        if (SDL_JoystickGetDeviceInstanceID(i) == id) SDL_JoystickDetachVirtual(i);
    SDL_JoystickClose(device->joystick);
    device->joystick = NULL;
}

static int set_pad(SDL_Joystick *pad, const char *control, double value) {
    SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(control);
    if (axis == SDL_CONTROLLER_AXIS_INVALID)
        return SDL_JoystickSetVirtualButton(pad, SDL_GameControllerGetButtonFromString(control),
                                            value != 0);
    // Underneath, a trigger is an axis that rests at −1.
    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) value = SDL_max(value, 0) * 2 - 1;
    return SDL_JoystickSetVirtualAxis(pad, axis, value * SDL_JOYSTICK_AXIS_MAX);
}

static int set_joystick(SDL_Joystick *joystick, const char *control, double value) {
    int number = SDL_atoi(control + strcspn(control, "123456789")) - 1;
    if (*control == 'a')
        return SDL_JoystickSetVirtualAxis(joystick, number, value * SDL_JOYSTICK_AXIS_MAX);
    if (*control == 'b') return SDL_JoystickSetVirtualButton(joystick, number, value != 0);
    Uint8 pushed = 0;
    for (int i = 0; i < HAT_WAY_COUNT; i++)
        if (value != 0 && SDL_strstr(control, HAT_WAYS[i])) pushed = 1 << i;
    return SDL_JoystickSetVirtualHat(joystick, number, pushed);
}

bool virtual_device_set(int id, const char *control, double value, Error *error) {
    const Plugged *device = find(id);
    if (!device) return fail(error, "there is no virtual device %d", id);
    return !(device->is_pad ? set_pad : set_joystick)(device->joystick, control, value) ||
           fail(error, "virtual device: %s: %s", control, SDL_GetError());
}

double virtual_device_rumble(int id) {
    const Plugged *device = find(id);
    return device ? device->rumble / (double)UINT16_MAX : 0;
}
