// This process's dealings with whatever started it: a terminal, a pipe or a double-click.
#pragma once

extern const char *const PROCESS_SYSTEM; // "linux", "windows" or "other"

// Makes files and the standard streams carry bytes unchanged, and output appear as it is printed.
void process_start(void);

// Gives `status` back. If that is a failure and nobody could see standard error, it shows the last
// of what was written there in a message box.
int process_finish(int status);

// Takes the place of `process_start` in a worker, which must crash without a dialog or a core file.
void process_prepare_worker(void);

// From now on, an interrupt or a closed terminal arrives as SDL's quit event, so the game can save.
void process_catch_quit_requests(void);

// Gives descriptors for standard input and output that nothing else in the process can use. What is
// printed afterwards goes to standard error.
void process_take_streams(int *input, int *output);
