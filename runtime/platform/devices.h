// Keyboard, mouse and pads, as a stream of events. What they mean is decided in Lua.
#pragma once

#include "base/error.h"

typedef enum {
    EVENT_QUIT, // the window was closed, or the process was asked to end
    EVENT_FOCUS_LOST,
    EVENT_CONTROL, // a key, button or axis has a new value
    EVENT_MOTION,  // the mouse or its wheel has moved by `value`
    EVENT_PAD_REMOVED,
    EVENT_POINTER, // the cursor is at `x` and `y`, in heights of the window from its top left
    EVENT_TEXT,    // `control` was typed
    EVENT_DROP,    // the file at the path `control` was dropped on the window
} EventType;

typedef enum { DEVICE_KEYS, DEVICE_MOUSE, DEVICE_PAD } Device;

typedef struct {
    EventType type;
    Device device;
    int pad;             // tells pads apart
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
void devices_rumble(double strength, double seconds); // every pad that can

// A pad that exists only in this process, for tests. There is one at most.
bool virtual_pad_plug(bool plugged, Error *error);
bool virtual_pad_set(const char *control, double value, Error *error);
