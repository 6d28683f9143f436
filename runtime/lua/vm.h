#pragma once

// Hands the command line to scripts/alula/main.lua and returns its exit status.
int vm_run(int argc, char **argv);
