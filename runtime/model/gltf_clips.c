// Our keys are joined by straight lines, so steps and curves become more keys.
#include "model/gltf.h"

#include <stdio.h>
#include <string.h>

enum {
    CURVE_KEYS_A_SECOND = 120,
    MOST_CURVE_KEYS = 64, // between two of the file's keys
};

typedef struct {
    GltfArray times, values;
    bool is_stepped, is_curved, is_rotation;
    size_t stride, offset, width; // of the numbers wanted, within one value
} Track;

static double value_of(const Track *track, size_t value, size_t part) {
    return track->values.numbers[value * track->stride + track->offset + part];
}

// `t` of the way from one of the file's keys to the next.
static double value_between(const Track *track, size_t key, size_t part, double t) {
    if (!track->is_curved) return value_of(track, key, part);
    // Each key is a tangent coming in, a value, and a tangent going out.
    double from = value_of(track, 3 * key + 1, part);
    if (t == 0) return from;
    double span = track->times.numbers[key + 1] - track->times.numbers[key];
    double out = span * value_of(track, 3 * key + 2, part),
           in = span * value_of(track, 3 * key + 3, part);
    return lerp(from, value_of(track, 3 * key + 4, part), smoothstep(t)) +
           t * (1 - t) * ((1 - t) * out - t * in);
}

static void add_key(ModelDraft *draft, const Track *track, size_t key, double t) {
    const double *times = track->times.numbers;
    double parts[4] = {0};
    for (size_t i = 0; i < track->width; i++) parts[i] = value_between(track, key, i, t);
    Quat q = {parts[0], parts[1], parts[2], parts[3]};
    if (track->is_rotation) q = quat_normalize(q);
    Key made = {t > 0 ? lerp(times[key], times[key + 1], t) : times[key], {q.x, q.y, q.z, q.w}};
    bytes_add(&draft->keys, &made, sizeof made);
}

static Span add_keys(ModelDraft *draft, const Track *track) {
    uint32_t first = DRAFTED(draft, keys, Key);
    for (size_t key = 0; key < track->times.count && DRAFTED(draft, keys, Key) <= MODEL_MAX_KEYS;
         key++) {
        add_key(draft, track, key, 0);
        if (key + 1 == track->times.count) break;
        if (track->is_stepped) add_key(draft, track, key, 1);
        double seconds = track->times.numbers[key + 1] - track->times.numbers[key];
        int pieces =
            track->is_curved ? (int)clamp(seconds * CURVE_KEYS_A_SECOND, 4, MOST_CURVE_KEYS) : 1;
        for (int i = 1; i < pieces; i++) add_key(draft, track, key, (double)i / pieces);
    }
    return (Span){first, DRAFTED(draft, keys, Key) - first};
}

static Channel *channel_of(ModelDraft *draft, Clip *clip, uint32_t node) {
    for (size_t i = clip->channels.count; i-- > 0;) {
        Channel *channel = (Channel *)draft->channels.data + clip->channels.first + i;
        if (channel->node == node) return channel;
    }
    clip->channels.count++;
    return bytes_add(&draft->channels, &(Channel){.node = node}, sizeof(Channel));
}

static bool add_track(const Gltf *gltf, Track *track, const char *path, GltfPlace place,
                      Clip *clip) {
    bool is_weights = strcmp(path, "weights") == 0;
    track->is_rotation = strcmp(path, "rotation") == 0;
    track->width = is_weights ? 1 : track->is_rotation ? 4 : 3;
    track->stride = is_weights ? place.weights.count : track->width;
    if (track->values.count * track->values.width <
        track->times.count * track->stride * (track->is_curved ? 3 : 1))
        return fail(gltf->error, "a clip has fewer values than times");
    clip->duration = (float)maximum(track->times.numbers[track->times.count - 1], clip->duration);
    for (; track->offset < (is_weights ? place.weights.count : 1); track->offset++) {
        Span keys = add_keys(gltf->draft, track);
        Channel *channel = channel_of(
            gltf->draft, clip, is_weights ? place.weights.first + track->offset : place.node);
        *(track->is_rotation           ? &channel->rotation
          : strcmp(path, "scale") == 0 ? &channel->scale
                                       : &channel->position) = keys;
    }
    return model_check_limit(DRAFTED(gltf->draft, keys, Key), MODEL_MAX_KEYS, "keys", gltf->error);
}

static bool add_channel(const Gltf *gltf, const cJSON *animation, const cJSON *channel,
                        Clip *clip) {
    const cJSON *target = json_member(channel, "target"), *node = json_member(target, "node");
    // It may move a node of another scene, or what only an extension names.
    if (!gltf_item(gltf, GLTF_NODES, node) || gltf->places[json_index(node)].node == NO_PARENT)
        return true;
    const cJSON *sampler = json_first(animation, "samplers");
    for (size_t i = json_size(channel, "sampler", 0); sampler && i > 0; i--)
        sampler = sampler->next;
    const char *interpolation = json_text(sampler, "interpolation");
    Track track = {.is_stepped = strcmp(interpolation, "STEP") == 0,
                   .is_curved = strcmp(interpolation, "CUBICSPLINE") == 0};
    bool is_valid =
        gltf_read_array(gltf, json_member(sampler, "input"), &track.times) &&
        gltf_read_array(gltf, json_member(sampler, "output"), &track.values) &&
        add_track(gltf, &track, json_text(target, "path"), gltf->places[json_index(node)], clip);
    memory_free(track.times.numbers);
    memory_free(track.values.numbers);
    return is_valid;
}

bool gltf_add_clips(Gltf *gltf) {
    ModelDraft *draft = gltf->draft;
    JSON_EACH(animation, gltf->root, "animations") {
        char numbered[32];
        snprintf(numbered, sizeof numbered, "clip %u", DRAFTED(draft, clips, Clip) + 1);
        const char *name = json_text(animation, "name");
        Clip clip = {draft_add_text(draft, name[0] ? name : numbered),
                     0,
                     {DRAFTED(draft, channels, Channel), 0}};
        JSON_EACH(channel, animation, "channels") {
            if (!add_channel(gltf, animation, channel, &clip)) return false;
        }
        bytes_add(&draft->clips, &clip, sizeof clip);
    }
    return true;
}
