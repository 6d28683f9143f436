// Reports changes in folders. It watches folders, not files, because many editors save by
// replacing.
#pragma once

#include "base/error.h"

typedef struct Watch Watch;

Watch *watch_new(Error *error);
void watch_free(Watch *watch);

// Watches one folder, without those in it. Call it again for a folder that was deleted and remade.
bool watch_add(Watch *watch, const char *folder, Error *error);

// Calls `changed` for each entry that was written, made, renamed or removed since the last poll.
typedef void WatchCallback(void *context, const char *folder, const char *name);
void watch_poll(Watch *watch, WatchCallback *changed, void *context);
