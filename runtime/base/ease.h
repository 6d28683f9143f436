// Easing curves: each goes from 0 to 1 as t does.
#pragma once

extern const char *const EASE_NAMES[]; // ends with NULL

double ease(int curve, double t); // `curve` is an index into EASE_NAMES
