#include "render/particles.h"

#include "base/hash.h"

static Vec3 random_in_box(uint64_t *stream, Vec3 half) {
    double x = random_between(stream, -1, 1), y = random_between(stream, -1, 1);
    return vec3_mul(vec3(x, y, random_between(stream, -1, 1)), half);
}

static double wrap(double value, double half, double *opacity) {
    if (half < 1e-6) return 0;
    value = remainder(value, 2 * half);
    *opacity *= smoothstep(3 * (1 - fabs(value) / half));
    return value;
}

static void place(Instance *instance, const Particles *particles, Vec3 origin, uint64_t stream,
                  double age) {
    Vec3 direction = vec3_unit_or(random_in_box(&stream, vec3(1, 1, 1)), vec3(0, 1, 0));
    double speed = particles->scatter * random_between(&stream, 0.3, 1);
    Vec3 offset = random_in_box(&stream, particles->spread);
    offset = vec3_along(offset, vec3_along(particles->velocity, direction, speed), age);
    offset = vec3_along(offset, particles->acceleration, age * age / 2);

    double t = minimum(age / particles->life, 1);
    double opacity = smoothstep(2 * (1 - t)) * (particles->age < 0 ? smoothstep(t * 8) : 1);
    if (particles->endless) {
        offset = vec3_sub(offset, origin);
        offset.x = wrap(offset.x, particles->spread.x, &opacity);
        offset.y = wrap(offset.y, particles->spread.y, &opacity);
        offset.z = wrap(offset.z, particles->spread.z, &opacity);
    }
    double size = lerp(particles->size, particles->end_size, t) * random_between(&stream, 0.6, 1.2);
    memcpy(instance->offset, (float[]){offset.x, offset.y, offset.z}, sizeof instance->offset);
    for (int axis = 0; axis < 3; axis++) instance->scale[axis] = size;
    instance->color = color_lerp(particles->color, particles->end_color, t);
    instance->color.a *= opacity;
}

bool particles_draw(Scene *scene, const DrawOptions *draw, const Particles *particles,
                    Error *error) {
    if (particles->age >= particles->life) return true;
    Instance *instances = scene_add_instances(scene, draw, particles->count, error);
    for (int i = 0; instances && i < particles->count; i++) {
        Hash hash = {hash_mix((uint64_t)particles->seed)};
        hash_integer(&hash, i);
        double age = particles->age;
        if (age < 0) {
            // Each is born again, somewhere new, as it dies.
            double lives = scene->time / particles->life + (double)i / particles->count;
            age = (lives - floor(lives)) * particles->life;
            hash_number(&hash, floor(lives));
        }
        place(&instances[i], particles, draw->position, hash.value, age);
    }
    return instances != NULL;
}
