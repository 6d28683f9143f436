// alula.native.devices: events from the keyboard, the mouse, pads and joysticks.
#include "platform/devices.h"
#include "lua/values.h"
#include "platform/virtual_devices.h"

static const char *const DEVICES[] = {"keys", "mouse", "pad", "joystick", NULL};

static int open_devices(lua_State *L) {
    Error error;
    return push_outcome(L, devices_open(check_boolean(L, 1, "with_pads"), &error), &error);
}

static int close_devices(lua_State *L) {
    (void)L;
    devices_close();
    return 0;
}

static void append_event(void *context, const DeviceEvent *event) {
    static const char *const TYPES[] = {"quit",   "focus_lost",  "control",
                                        "motion", "pad_removed", "pointer",
                                        "text",   "drop",        "joystick_added"};
    lua_State *L = context;
    lua_createtable(L, 0, 8);
    set_string(L, "type", TYPES[event->type]);
    set_string(L, "device", DEVICES[event->device]);
    set_string(L, "control", event->control ? event->control : "");
    set_string(L, "model", event->model ? event->model : "");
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

static int accept_text(lua_State *L) {
    devices_accept_text(check_boolean(L, 1, "accept"));
    return 0;
}

static int check_id(lua_State *L) {
    return check_integer(L, 1, "id", 0, 1000000000);
}

static int rumble(lua_State *L) {
    devices_rumble(check_id(L), check_range(L, 2, "strength", 0, 1),
                   check_range(L, 3, "seconds", 0, 5));
    return 0;
}

static int plug_virtual(lua_State *L) {
    Error error;
    int id = virtual_device_plug(check_string(L, 1, "model"), &error);
    if (id < 0) raise_error(L, "%s", error.message);
    lua_pushinteger(L, id);
    return 1;
}

static int unplug_virtual(lua_State *L) {
    virtual_device_unplug(check_id(L));
    return 0;
}

static int set_virtual(lua_State *L) {
    Error error;
    if (!virtual_device_set(check_id(L), check_string(L, 2, "control"),
                            check_range(L, 3, "value", -1, 1), &error))
        raise_error(L, "%s", error.message);
    return 0;
}

static int virtual_rumble(lua_State *L) {
    lua_pushnumber(L, virtual_device_rumble(check_id(L)));
    return 1;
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
                                         {"accept_text", accept_text},
                                         {"plug_virtual", plug_virtual},
                                         {"unplug_virtual", unplug_virtual},
                                         {"set_virtual", set_virtual},
                                         {"virtual_rumble", virtual_rumble},
                                         {0}};
    luaL_newlib(L, FUNCTIONS);
    return 1;
}
