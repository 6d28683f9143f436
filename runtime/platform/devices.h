// Keyboard, mouse, pads and joysticks, as a stream of events. What they mean is decided in Lua.
#pragma once

#include "base/error.h"

typedef enum {
    EVENT_QUIT, // the window was closed, or the process was asked to end
    EVENT_FOCUS_LOST,
    EVENT_CONTROL,     // a key, button or axis has a new value
    EVENT_MOTION,      // the mouse or its wheel has moved by `value`
    EVENT_PAD_REMOVED, // or a joystick
    EVENT_POINTER,     // the cursor is at `x` and `y`, in heights of the window from its top left
    EVENT_TEXT,        // `control` was typed
    EVENT_DROP,        // the file at the path `control` was dropped on the window
    EVENT_JOYSTICK_ADDED, // `value` is 1 if it looks like a stick, not a throttle or pedals
} EventType;

// A joystick is any controller that SDL cannot map to the layout of a pad.
typedef enum { DEVICE_KEYS, DEVICE_MOUSE, DEVICE_PAD, DEVICE_JOYSTICK } Device;

typedef struct {
    EventType type;
    Device device;
    int pad;             // tells pads and joysticks apart
    const char *model;   // a joystick's name, or a pad's "xbox", "playstation" or "nintendo"
    const char *control; // keys are named for their place on a US keyboard
    double value;        // −1 to 1, or counts of motion; right and down are positive
    double x, y;
} DeviceEvent;

bool devices_open(bool with_pads, Error *error);
void devices_close(void);
void devices_poll(void (*receive)(void *context, const DeviceEvent *event), void *context);

void devices_each_control(Device device, void (*visit)(void *context, const char *control),
                          void *context);
const char *devices_key_label(const char *control); // what the player's keyboard has printed there
void devices_capture_mouse(bool capture);
void devices_copy_to_clipboard(const char *text);
// An input method swallows keys while this is on, so it is on only for a text field.
void devices_accept_text(bool accept);
void devices_rumble(int pad, double strength, double seconds);
