// Owns the targets that the world is drawn to, and finishes it with bloom and smoothed edges.
#pragma once

#include "render/gl/frame.h"

enum { BLOOM_LEVELS = 5 };

typedef struct {
    Target world, resolved, bloom[BLOOM_LEVELS], finished;
    const Target *picture; // what is shown; NULL before the first frame
} PostPass;

void post_pass_begin(PostPass *pass, const Frame *frame);
void post_pass_finish(PostPass *pass, Frame *frame); // leaves the picture bound
