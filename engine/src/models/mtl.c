#include "models/mtl.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include "base/colour.h"

/* Blender writes linear light, and its colour picker shows sRGB. */
static int srgb_of_linear(float light) {
    double held = fmin(fmax(light, 0), 1);
    double encoded = held <= 0.0031308 ? 12.92 * held : 1.055 * pow(held, 1 / 2.4) - 0.055;
    return (int)lround(encoded * CHANNEL_MAX);
}

/* Three numbers, or one for a grey. */
static bool read_colour(struct statements *file, uint32_t *colour) {
    float light[CHANNELS];
    int count = strpbrk(file->rest, " \t") ? CHANNELS : 1;
    if (!statement_numbers(file, light, count)) {
        return false;
    }
    int channels[CHANNELS];
    for (int c = 0; c < CHANNELS; c++) {
        channels[c] = srgb_of_linear(light[c % count]);
    }
    *colour = colour_pack(channels);
    return true;
}

static bool start_finish(const struct statements *file, struct finishes *finishes) {
    if (finishes->count == MAX_FINISHES) {
        return statement_fail(file, "a model may have at most %d materials", MAX_FINISHES);
    }
    finishes->items[finishes->count++] =
        (struct finish){.name = file->rest, .library = file->name, .colour = DEFAULT_FINISH_COLOUR};
    return true;
}

/* A glowing face shows the light that it gives, whether Ke comes before Kd or after. */
static bool set_colour(struct statements *file, struct finish *finish) {
    uint32_t colour = 0;
    if (!read_colour(file, &colour)) {
        return false;
    }
    bool emitted = statement_is(file, "Ke");
    if (emitted ? colour != 0 : !finish->glows) {
        finish->colour = colour;
        finish->has_colour = true;
        finish->glows = emitted;
    }
    return true;
}

static bool take_option(struct statements *file, const char *option) {
    size_t length = strlen(option);
    return strncasecmp(file->rest, option, length) == 0 &&
           (file->rest[length] == ' ' || file->rest[length] == '\t') && statement_word(file);
}

/* False once what is left is the file's name, which may hold spaces or start with a number. */
static bool read_option(struct statements *file, struct finish_map *map) {
    static const char *const with_a_word[] = {"-blendu",  "-blendv",    "-bm",     "-boost",
                                              "-cc",      "-clamp",     "-texres", "-type",
                                              "-imfchan", "-colorspace"};
    for (size_t i = 0; i < sizeof with_a_word / sizeof *with_a_word; i++) {
        if (take_option(file, with_a_word[i])) {
            return statement_word(file) != NULL;
        }
    }
    float unused[3];
    const struct {
        const char *name;
        float *numbers;
        int most;
    } with_numbers[] = {
        {"-s", map->scale, 3}, {"-o", map->offset, 3}, {"-t", unused, 3}, {"-mm", unused, 2}};
    for (size_t i = 0; i < sizeof with_numbers / sizeof *with_numbers; i++) {
        if (take_option(file, with_numbers[i].name)) {
            statement_optional_numbers(file, with_numbers[i].numbers, with_numbers[i].most, true);
            return true;
        }
    }
    return false;
}

static struct finish_map read_map(struct statements *file) {
    struct finish_map map = {.scale = {1, 1, 1}};
    while (read_option(file, &map)) {
    }
    char *name = file->rest;
    size_t length = strlen(name);
    if (length > 1 && name[0] == '"' && name[length - 1] == '"') {
        name[length - 1] = '\0';
        name++;
    }
    map.file = *name ? name : NULL;
    return map;
}

static void set_map(struct statements *file, struct finish *finish) {
    if (statement_is(file, "map_Kd")) {
        finish->diffuse = read_map(file);
    } else if (statement_is(file, "map_Ke")) {
        finish->emission = read_map(file);
    } else if (statement_is(file, "map_d")) {
        finish->mask = read_map(file);
    }
}

bool mtl_read(struct statements *file, struct finishes *finishes) {
    int first = finishes->count;
    bool read = true;
    while (read && statements_next(file)) {
        if (statement_is(file, "newmtl")) {
            read = start_finish(file, finishes);
        } else if (statement_is(file, "Kd") || statement_is(file, "Ke")) {
            read = finishes->count > first ? set_colour(file, &finishes->items[finishes->count - 1])
                                           : statement_fail(file, "put \"newmtl NAME\" first");
        } else if (finishes->count > first) {
            set_map(file, &finishes->items[finishes->count - 1]);
        }
    }
    return read;
}

struct finish *mtl_find(struct finishes *finishes, const char *name) {
    for (int i = 0; i < finishes->count; i++) {
        if (strcmp(finishes->items[i].name, name) == 0) {
            return &finishes->items[i];
        }
    }
    return NULL;
}
