// alula.native.devices: events from the keyboard, the mouse and pads.
#include "platform/devices.h"
#include "lua/values.h"

static const char *const DEVICES[] = {"keys", "mouse", "pad", NULL};

static int open_devices(lua_State *L) {
    Error error;
    if (!devices_open(check_boolean(L, 1, "with_pads"), &error)) return push_failure(L, &error);
    lua_pushboolean(L, true);
    return 1;
}

static int close_devices(lua_State *L) {
    (void)L;
    devices_close();
    return 0;
}

static void append_event(void *context, const DeviceEvent *event) {
    static const char *const TYPES[] = {"quit",        "focus_lost", "control", "motion",
                                        "pad_removed", "pointer",    "text",    "drop"};
    lua_State *L = context;
    lua_createtable(L, 0, 7);
    set_string(L, "type", TYPES[event->type]);
    set_string(L, "device", DEVICES[event->device]);
    set_string(L, "control", event->control ? event->control : "");
    set_number(L, "pad", event->pad);
    set_number(L, "value", event->value);
    set_number(L, "x", event->x);
    set_number(L, "y", event->y);
    append_to_list(L);
}

static int poll_events(lua_State *L) {
    lua_newtable(L);
    devices_poll(append_event, L);
    return 1;
}

static int controls(lua_State *L) {
    Device device = check_choice(L, 1, "device", DEVICES);
    lua_newtable(L);
    devices_each_control(device, append_string, L);
    return 1;
}

static int key_label(lua_State *L) {
    lua_pushstring(L, devices_key_label(check_string(L, 1, "control")));
    return 1;
}

static int capture_mouse(lua_State *L) {
    devices_capture_mouse(check_boolean(L, 1, "capture"));
    return 0;
}

static int copy_to_clipboard(lua_State *L) {
    devices_copy_to_clipboard(check_string(L, 1, "text"));
    return 0;
}

static int rumble(lua_State *L) {
    devices_rumble(check_range(L, 1, "strength", 0, 1), check_range(L, 2, "seconds", 0, 5));
    return 0;
}

static int plug_virtual_pad(lua_State *L) {
    Error error;
    if (!virtual_pad_plug(check_boolean(L, 1, "plugged"), &error))
        raise_error(L, "%s", error.message);
    return 0;
}

static int set_virtual_pad(lua_State *L) {
    Error error;
    if (!virtual_pad_set(check_string(L, 1, "control"), check_range(L, 2, "value", -1, 1), &error))
        raise_error(L, "%s", error.message);
    return 0;
}

int open_native_devices(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"open", open_devices},
                                         {"close", close_devices},
                                         {"poll", poll_events},
                                         {"controls", controls},
                                         {"key_label", key_label},
                                         {"capture_mouse", capture_mouse},
                                         {"copy_to_clipboard", copy_to_clipboard},
                                         {"rumble", rumble},
                                         {"plug_virtual_pad", plug_virtual_pad},
                                         {"set_virtual_pad", set_virtual_pad},
                                         {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
