#pragma once

#include "lua/object.h"
#include "motion/shots/shots.h"

extern const Class SHOTS_CLASS; // its objects are Shots structs
