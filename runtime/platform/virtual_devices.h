// Pads and joysticks that exist only in this process, for tests.
#pragma once

#include "base/error.h"

// A model of "xbox", "playstation" or "nintendo" makes a pad. Any other is a joystick's name.
// Gives the number that its events carry, or −1.
int virtual_device_plug(const char *model, Error *error);
void virtual_device_unplug(int id);
bool virtual_device_set(int id, const char *control, double value, Error *error);
double virtual_device_rumble(int id); // how hard it is shaking, from 0 to 1
