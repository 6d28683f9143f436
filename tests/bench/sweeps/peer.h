// Bullet behind a C interface.
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Peer Peer;
typedef enum { PEER_SPHERE, PEER_BOX, PEER_CAPSULE } PeerShape;

Peer *peer_new(void);
void peer_free(Peer *peer);

// Vectors are three doubles and rotations four. `half` holds half the extents.
void peer_add_convex(Peer *peer, PeerShape shape, const double *half, const double *position,
                     const double *rotation);
void peer_add_mesh(Peer *peer, const double *vertices, size_t vertex_count, const uint32_t *indices,
                   size_t triangle_count);
// `heights` is a square of samples, `spacing` apart and within ±`reach`.
void peer_add_heights(Peer *peer, const float *heights, int side, double spacing, double reach);
void peer_optimise(Peer *peer);

// The fraction at which it hits, or 1.
double peer_sweep(const Peer *peer, const double *from, const double *to, double radius);

#ifdef __cplusplus
}
#endif
