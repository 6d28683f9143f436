#include "render/hud.h"

#include "base/memory.h"

static void *resource_of(const HudItem *item) {
    return item->is_glyph ? (void *)item->glyph.font : (void *)item->shape.texture;
}

void hud_clear(Hud *hud) {
    for (size_t i = 0; i < hud->count; i++) resource_release(resource_of(&hud->items[i]));
    hud->count = 0;
}

bool hud_add(Hud *hud, const HudItem *item, Error *error) {
    if (hud->count == HUD_MAX_ITEMS)
        return fail(error, "a frame may hold at most %d letters and shapes", HUD_MAX_ITEMS);
    hud->items = memory_reserve(hud->items, &hud->capacity, hud->count + 1, sizeof *item);
    hud->items[hud->count++] = *item;
    resource_retain(resource_of(item));
    return true;
}
