#include "motion/body/ride_state.h"

void ride_hash(const Ride *ride, const Rider *rider, Hash *hash) {
    hash_bytes(hash, ride, offsetof(Ride, collider));
    hash_integer(hash, ride_active(ride) ? ride->collider.slot + 1 : 0);
    hash_bytes(hash, rider, offsetof(Rider, has_depth));
    hash_integer(hash, rider->has_depth | rider->parting << 1 | rider->ended << 2);
}

void ride_forget(Ride *ride, Rider *rider) {
    *rider = (Rider){.ended = rider->ended || ride_active(ride)};
    *ride = (Ride){0};
}
