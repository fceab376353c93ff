#include "models/mtl.h"

#include <math.h>
#include <string.h>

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
        (struct finish){.name = file->rest, .colour = DEFAULT_FINISH_COLOUR};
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
        finish->glows = emitted;
    }
    return true;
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
        }
    }
    return read;
}

const struct finish *mtl_find(const struct finishes *finishes, const char *name) {
    for (int i = 0; i < finishes->count; i++) {
        if (strcmp(finishes->items[i].name, name) == 0) {
            return &finishes->items[i];
        }
    }
    return NULL;
}
