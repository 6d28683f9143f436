// Keeps a library that prints as it fails from filling standard error.
#pragma once

int quiet_begin(void); // gives what quiet_end takes
void quiet_end(int saved);
