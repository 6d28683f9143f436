#include "render/text.h"

#include "base/scalar.h"
#include "base/utf8.h"

typedef struct {
    const char *end;
    const char *next; // where the following line starts; NULL after the last
    double width;
} Line;

// Reads a character, moves `at` past it, and gives how far the pen goes.
static double step(const char **at, const char *end, const TextStyle *style, uint32_t *character) {
    *character = utf8_next(at, end);
    if (*character == '\t') return 4 * font_advance(style->font, ' ', 0) * style->size;
    if (*character < ' ') return 0;
    const char *ahead = *at;
    uint32_t next = ahead < end ? utf8_next(&ahead, end) : 0;
    if (next < ' ') next = 0;
    return (font_advance(style->font, *character, next) + (next ? style->spacing : 0)) *
           style->size;
}

// Breaks at the last space that fits, or within a word that is wider than a whole line.
static Line take_line(const char *start, const char *end, const TextStyle *style) {
    Line at_space = {0};
    double width = 0;
    for (const char *at = start; at < end;) {
        const char *before = at;
        uint32_t character;
        double advance = step(&at, end, style, &character);
        if (character == '\n') return (Line){before, at, width};
        if (character == ' ') {
            if (at_space.next != before) at_space = (Line){before, NULL, width};
            at_space.next = at;
        } else if (style->width > 0 && width + advance > style->width + 1e-6 && before > start) {
            return at_space.end && at_space.end > start ? at_space : (Line){before, before, width};
        }
        width += advance;
    }
    return (Line){end, NULL, width};
}

TextExtent text_measure(const char *text, size_t size, const TextStyle *style) {
    TextExtent extent = {0};
    for (const char *at = text; at; extent.lines++) {
        Line line = take_line(at, text + size, style);
        extent.width = maximum(extent.width, line.width);
        at = line.next;
    }
    extent.height = extent.lines * style->line_height * style->size;
    return extent;
}

bool text_draw(Hud *hud, const char *text, size_t size, const TextStyle *style, TextPlace place,
               Error *error) {
    HudItem item = {.is_glyph = true,
                    .glyph = {.size = style->size, .color = place.color, .font = style->font}};
    double y = place.y + (style->line_height / 2 + font_baseline(style->font)) * style->size;
    for (const char *at = text; at; y += style->line_height * style->size) {
        Line line = take_line(at, text + size, style);
        for (double x = place.x - line.width * place.align; at < line.end;) {
            item.glyph.x = x;
            item.glyph.y = y;
            x += step(&at, line.end, style, &item.glyph.character);
            if (item.glyph.character > ' ' && !hud_add(hud, &item, error)) return false;
        }
        at = line.next;
    }
    return true;
}
