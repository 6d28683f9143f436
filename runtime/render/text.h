// Breaks text into lines and places its letters, in HUD units.
#pragma once

#include "render/hud.h"

enum { TEXT_MAX_BYTES = 1 << 15 };

typedef struct {
    Font *font;
    double size;        // of an em
    double width;       // at which lines wrap; 0 for never
    double line_height; // in ems
    double spacing;     // added between letters, in ems
} TextStyle;

typedef struct {
    double width, height;
    int lines;
} TextExtent;

typedef struct {
    double x, y;  // the top of the first line
    double align; // the share of each line that lies left of x
    Color color;
} TextPlace;

TextExtent text_measure(const char *text, size_t size, const TextStyle *style);
bool text_draw(Hud *hud, const char *text, size_t size, const TextStyle *style, TextPlace place,
               Error *error);
