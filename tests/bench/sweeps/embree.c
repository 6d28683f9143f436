#include "embree.h"

#include <embree3/rtcore.h>
#include <string.h>

struct Embree {
    RTCDevice device;
    RTCScene scene;
};

// With its best tree. It picks its code for the processor.
Embree *embree_new(const CollisionMesh *mesh) {
    Embree *embree = memory_new(1, sizeof *embree);
    embree->device = rtcNewDevice("threads=1");
    embree->scene = rtcNewScene(embree->device);
    rtcSetSceneBuildQuality(embree->scene, RTC_BUILD_QUALITY_HIGH);
    RTCGeometry shape = rtcNewGeometry(embree->device, RTC_GEOMETRY_TYPE_TRIANGLE);
    float *vertices = rtcSetNewGeometryBuffer(shape, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                              sizeof(float[3]), mesh->vertex_count);
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        Vec3 at = mesh->vertices[i];
        memcpy(vertices + 3 * i, (float[]){at.x, at.y, at.z}, sizeof(float[3]));
    }
    memcpy(rtcSetNewGeometryBuffer(shape, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                   sizeof(uint32_t[3]), mesh->triangle_count),
           mesh->indices, mesh->triangle_count * sizeof(uint32_t[3]));
    rtcCommitGeometry(shape);
    rtcAttachGeometry(embree->scene, shape);
    rtcReleaseGeometry(shape);
    rtcCommitScene(embree->scene);
    return embree;
}

void embree_free(Embree *embree) {
    if (!embree) return;
    rtcReleaseScene(embree->scene);
    rtcReleaseDevice(embree->device);
    memory_free(embree);
}

double embree_ray(const Embree *embree, Vec3 from, Vec3 to) {
    struct RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    struct RTCRayHit query = {.ray = {.org_x = from.x,
                                      .org_y = from.y,
                                      .org_z = from.z,
                                      .dir_x = to.x - from.x,
                                      .dir_y = to.y - from.y,
                                      .dir_z = to.z - from.z,
                                      .tfar = 1,
                                      .mask = ~0U},
                              .hit.geomID = RTC_INVALID_GEOMETRY_ID};
    rtcIntersect1(embree->scene, &context, &query);
    return query.ray.tfar;
}
