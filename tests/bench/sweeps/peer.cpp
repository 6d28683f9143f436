#include "peer.h"

#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>
#include <btBulletCollisionCommon.h>

#include <memory>
#include <vector>

struct Peer {
    std::vector<btScalar> vertices;
    std::vector<int> indices;
    std::unique_ptr<btTriangleIndexVertexArray> triangles;
    std::vector<std::unique_ptr<btCollisionShape>> shapes;
    std::vector<std::unique_ptr<btCollisionObject>> objects;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btCollisionWorld world{&dispatcher, &broadphase, &configuration};
};

static btVector3 vector_of(const double *v) {
    return {btScalar(v[0]), btScalar(v[1]), btScalar(v[2])};
}

static void add(Peer *peer, btCollisionShape *shape, const btTransform &placement) {
    auto *object = new btCollisionObject;
    peer->shapes.emplace_back(shape);
    peer->objects.emplace_back(object);
    object->setCollisionShape(shape);
    object->setWorldTransform(placement);
    peer->world.addCollisionObject(object);
}

Peer *peer_new(void) {
    return new Peer;
}

void peer_free(Peer *peer) {
    delete peer;
}

void peer_add_convex(Peer *peer, PeerShape shape, const double *half, const double *position,
                     const double *rotation) {
    btVector3 extent = vector_of(half);
    btTransform placement(btQuaternion(rotation[0], rotation[1], rotation[2], rotation[3]),
                          vector_of(position));
    if (shape == PEER_SPHERE) {
        add(peer, new btSphereShape(extent.x()), placement);
    } else if (shape == PEER_CAPSULE) {
        add(peer, new btCapsuleShape(extent.x(), 2 * (extent.y() - extent.x())), placement);
    } else {
        auto *box = new btBoxShape(extent);
        box->setMargin(0.001F); // the default rounds its edges by 4 cm
        add(peer, box, placement);
    }
}

void peer_add_mesh(Peer *peer, const double *vertices, size_t vertex_count, const uint32_t *indices,
                   size_t triangle_count) {
    peer->vertices.assign(vertices, vertices + vertex_count * 3);
    peer->indices.assign(indices, indices + triangle_count * 3);
    peer->triangles = std::make_unique<btTriangleIndexVertexArray>(
        int(triangle_count), peer->indices.data(), int(3 * sizeof(int)), int(vertex_count),
        peer->vertices.data(), int(3 * sizeof(btScalar)));
    add(peer, new btBvhTriangleMeshShape(peer->triangles.get(), true), btTransform::getIdentity());
}

void peer_add_heights(Peer *peer, const float *heights, int side, double spacing, double reach) {
    peer->vertices.assign(heights, heights + size_t(side) * side);
    auto *shape = new btHeightfieldTerrainShape(side, side, peer->vertices.data(), btScalar(-reach),
                                                btScalar(reach), 1, false);
    shape->setLocalScaling(btVector3(spacing, 1, spacing));
    shape->buildAccelerator();
    btScalar half = (side - 1) * spacing / 2;
    add(peer, shape, btTransform(btQuaternion::getIdentity(), btVector3(half, 0, half)));
}

void peer_optimise(Peer *peer) {
    peer->world.updateAabbs();
    peer->broadphase.optimize();
}

double peer_sweep(const Peer *peer, const double *from, const double *to, double radius) {
    btVector3 start = vector_of(from), end = vector_of(to);
    if (radius == 0) {
        btCollisionWorld::ClosestRayResultCallback result(start, end);
        peer->world.rayTest(start, end, result);
        return result.m_closestHitFraction;
    }
    btSphereShape sphere(radius);
    btQuaternion still = btQuaternion::getIdentity();
    btCollisionWorld::ClosestConvexResultCallback result(start, end);
    peer->world.convexSweepTest(&sphere, btTransform(still, start), btTransform(still, end),
                                result);
    return result.m_closestHitFraction;
}
