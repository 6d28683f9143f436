#pragma once

#include "motion/body/step.h"

// Moves the body by its own velocity, turned as far as walls demand and never slowed.
void deflect(Step *step);
