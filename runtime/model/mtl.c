#include "model/mtl.h"

#include "base/memory.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CLAMP_TO_EDGE = 33071, LINE_SIZE = 512 };

typedef struct {
    ModelDraft *draft;
    char folder[LINE_SIZE]; // of the list
    ModelMaterial material;
    UvPlacement placement;
    bool has_color, has_emission;
    float highlight;
} Reading;

// Takes the first word off a line.
static char *take_word(char **line) {
    char *word = *line;
    *line += strcspn(word, " \t");
    if (**line) *(*line)++ = '\0';
    *line += strspn(*line, " \t");
    return word;
}

// strtod would follow the locale.
static double read_decimal(char *text, char **end) {
    char *at = text + (*text == '-' || *text == '+');
    double digits = 0, power = 0;
    *end = text;
    for (bool is_fraction = false; isdigit((unsigned char)*at) || (*at == '.' && !is_fraction);
         at++) {
        is_fraction |= *at == '.';
        if (*at == '.') continue;
        digits = digits * 10 + (*at - '0');
        power -= is_fraction;
        *end = at + 1;
    }
    if (*end == text) return 0;
    *end = at;
    if (*at == 'e' || *at == 'E') power += (double)strtol(at + 1, end, 10);
    return (*text == '-' ? -digits : digits) * maths_pow(10, clamp(power, -300, 300));
}

// Gives how many there were.
static int take_numbers(char **line, float *numbers, int most) {
    int count = 0;
    for (char *end; count < most; count++, *line = end + strspn(end, " \t")) {
        double number = read_decimal(*line, &end);
        if (end == *line || (*end && !isspace((unsigned char)*end))) break;
        numbers[count] = (float)clamp(number, -1e6, 1e6);
    }
    return count;
}

static void take_color(char **line, float color[3]) {
    if (take_numbers(line, color, 3) == 1) color[1] = color[2] = color[0];
}

// Exporters write paths from the list's folder, from the model's, or from their own disk's root.
static uint32_t add_names(Reading *reading, char *path) {
    for (char *slash = path; (slash = strchr(slash, '\\'));) *slash = '/';
    const char *slash = strrchr(path, '/'), *file = slash ? slash + 1 : path;
    bool is_absolute = path[0] == '/' || (path[0] && path[1] == ':');
    char names[8 * LINE_SIZE];
    const char *folder = reading->folder, *first = is_absolute ? file : path;
    snprintf(names, sizeof names, "%s%s\n%s\n%s%s\n%s", folder, first, first, folder, file, file);
    return draft_add_text(reading->draft, names);
}

static uint32_t take_image(Reading *reading, char *line, bool is_data, UvPlacement *placement) {
    ModelImage image = {.is_data = is_data};
    *placement = (UvPlacement){{1, 1}, {0, 0}};
    while (line[0] == '-') {
        const char *option = take_word(&line);
        float numbers[3] = {0, option[1] == 's'};
        if (!take_numbers(&line, numbers, 3)) {
            if (strcmp(take_word(&line), "on") == 0 && strcmp(option, "-clamp") == 0)
                image.wrap[0] = image.wrap[1] = CLAMP_TO_EDGE;
        } else if (strcmp(option, "-bm") == 0) {
            reading->material.normal_strength = numbers[0];
        } else if (strcmp(option, "-s") == 0 || strcmp(option, "-o") == 0) {
            memcpy(option[1] == 's' ? placement->scale : placement->offset, numbers,
                   sizeof(float[2]));
        }
    }
    image.name = add_names(reading, line);
    bytes_add(&reading->draft->images, &image, sizeof image);
    return DRAFTED(reading->draft, images, ModelImage) - 1;
}

static ModelMap take_map(Reading *reading, char *line, bool is_data) {
    UvPlacement at;
    uint32_t image = take_image(reading, line, is_data, &at);
    return (ModelMap){
        image, {{0, 0, at.scale[0], 0, at.offset[0]}, {0, 0, 0, -at.scale[1], 1 - at.offset[1]}}};
}

static bool is(const char *word, const char *lower_case) {
    while (*word && tolower((unsigned char)*word) == *lower_case) word++, lower_case++;
    return !*word && !*lower_case;
}

static void read_number(Reading *reading, const char *word, float number) {
    ModelMaterial *material = &reading->material;
    if (is(word, "d")) material->color[3] = number;
    if (is(word, "tr")) material->color[3] = 1 - number;
    if (is(word, "ks")) reading->highlight = (float)clamp(2 * number, 0, 1);
    if (is(word, "ns")) material->roughness = 1 - (float)sqrt(clamp(number / 1000, 0, 1));
    if (is(word, "pr")) material->roughness = (float)clamp(number, 0, 1);
    if (is(word, "pm")) material->metal = (float)clamp(number, 0, 1);
}

static void read_statement(Reading *reading, const char *word, char *line) {
    ModelMaterial *material = &reading->material;
    float number;
    if (is(word, "kd")) {
        take_color(&line, material->color);
        reading->has_color = true;
    } else if (is(word, "ke")) {
        take_color(&line, material->emission);
        reading->has_emission = true;
    } else if (is(word, "map_kd")) {
        material->image = take_image(reading, line, false, &reading->placement);
    } else if (is(word, "map_ke")) {
        material->maps[MAP_EMISSION] = take_map(reading, line, false);
    } else if (is(word, "norm") || is(word, "map_bump") || is(word, "bump")) {
        material->maps[MAP_NORMAL] = take_map(reading, line, true);
    } else if (take_numbers(&line, &number, 1)) {
        read_number(reading, word, number);
    } else if (word[0] && word[0] != '#' && !is(word, "map_ka") && !is(word, "map_d")) {
        // Those two nearly always name the colour's own texture, whose alpha is used anyway.
        draft_ignore(reading->draft, word);
    }
}

static void finish_material(Reading *reading) {
    ModelMaterial *material = &reading->material;
    for (int i = 0; i < 3; i++) {
        if (!reading->has_color && material->image == NO_IMAGE) material->color[i] = 0.6F;
        if (!reading->has_emission && material->maps[MAP_EMISSION].image != NO_IMAGE)
            material->emission[i] = 1;
    }
    material->shine = (1 - material->roughness) * reading->highlight;
    material->blended = material->color[3] < 1;
    bytes_add(&reading->draft->materials, material, sizeof *material);
}

UvPlacement mtl_add_material(const char *lists, const char *name, ModelDraft *draft) {
    Reading reading = {draft, "", MODEL_MATERIAL_DEFAULTS, {{1, 1}, {0, 0}}, .highlight = 1};
    bool is_within = false;
    for (const char *at = lists; *(at += strspn(at, " \t\r\n")); at += strcspn(at, "\r\n")) {
        int length = (int)strcspn(at, "\r\n");
        while (length && isspace((unsigned char)at[length - 1])) length--;
        char text[LINE_SIZE], *line = text;
        snprintf(text, sizeof text, "%.*s", length, at);
        const char *word = take_word(&line);
        if (strncmp(at, MTL_FILE_MARK, strlen(MTL_FILE_MARK)) == 0) {
            size_t end = strlen(line);
            while (end && line[end - 1] != '/' && line[end - 1] != '\\') end--;
            snprintf(reading.folder, sizeof reading.folder, "%.*s", (int)end, line);
        } else if (is(word, "newmtl")) {
            is_within = strcmp(line, name) == 0;
        } else if (is_within) {
            read_statement(&reading, word, line);
        }
    }
    finish_material(&reading);
    return reading.placement;
}
