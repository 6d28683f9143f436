// Reads clips, and mixes them into a pose: one Transform for each node of a skeleton.
#pragma once

#include "base/skeleton.h"

// A mix starts at rest, takes clips whose weights sum to one, and is then finished.
void pose_start(const Skeleton *skeleton, Transform *pose);
void pose_add(const Skeleton *skeleton, const Clip *clip, double time, double weight,
              Transform *pose);
void pose_finish(const Skeleton *skeleton, Transform *pose);

// Draws a finished pose toward a clip, at only the nodes that the clip moves.
void pose_overlay(const Skeleton *skeleton, const Clip *clip, double time, double weight,
                  Transform *pose);
