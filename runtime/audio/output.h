// The sound card: opening it, and noticing that it has gone or is no longer the system's choice.
#pragma once

#include <stdbool.h>

enum { LOOPBACK_RATE = 48000 };

bool output_open(bool loopback);
void output_close(void);
bool output_is_open(void);
void output_render(float *stereo, int frames); // for the loopback device

bool output_is_for_headphones(void); // whether OpenAL filters placed sounds for two ears
bool output_is_lost(void);

// Asking the system can take a frame's time, so without `ask` this goes only by what OpenAL has
// announced. Versions before 1.24 announce nothing.
bool output_default_changed(bool ask);
