// What the files of this folder share.
#pragma once

#include "motion/pilot/pilot.h"

typedef struct {
    Pilot *pilot;
    const Body *body;
    const Mode *mode;
    double dt;
    Quat rotation;
    Vec3 forward, velocity;

    // What the craft can do.
    bool is_winged;
    double usual_speed;
    double turn_rate, turn_radius; // the radius is 0 for one that hovers
    double lag;                    // seconds before a turn takes hold
} Craft;

typedef struct {
    Vec3 direction;
    double speed;
    Vec3 facing;     // for a craft that can face one way and go another
    Vec3 place;      // that it is bound for
    bool has_place;  // so it may go as near to solids as that place is
    bool ends_there; // nothing past the place is in its way
} Wish;

Wish weigh_goals(const Craft *craft, const Orders *orders); // goals.c

// hazards.c
Vec3 find_push_apart(const Craft *craft, World *world);
Vec3 find_escape(const Craft *craft, const Wish *wish, World *world);

// controls.c
Craft describe_craft(Pilot *pilot, const Body *body, const Mode *mode, double dt);
void keep_flyable(const Craft *craft, Wish *wish);
FlightInput work_controls(const Craft *craft, const Wish *wish);
