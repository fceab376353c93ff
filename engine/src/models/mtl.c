#include "models/mtl.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include <cglm/mat3.h>

#include "base/colour.h"

#define FAINT_SHARE 0.25F /* of the light that a face reflects, below which Ke is no glow */

/* Blender writes linear light, and its colour picker shows sRGB. */
static int srgb_of_linear(float light) {
    double held = fmin(fmax(light, 0), 1);
    double encoded = held <= 0.0031308 ? 12.92 * held : 1.055 * pow(held, 1 / 2.4) - 0.055;
    return (int)lround(encoded * CHANNEL_MAX);
}

static uint32_t colour_of_light(const vec3 light) {
    int channels[CHANNELS];
    for (int c = 0; c < CHANNELS; c++) {
        channels[c] = srgb_of_linear(light[c]);
    }
    return colour_pack(channels);
}

static bool take_option(struct statements *file, const char *option) {
    size_t length = strlen(option);
    return strncasecmp(file->rest, option, length) == 0 &&
           (file->rest[length] == ' ' || file->rest[length] == '\t') && statement_word(file);
}

/* Three numbers, or one for all three. After "xyz" they are CIE XYZ. */
static bool read_light(struct statements *file, vec3 light) {
    mat3 rgb_of_xyz = {
        {3.2406F, -0.9689F, 0.0557F}, {-1.5372F, 1.8758F, -0.2040F}, {-0.4986F, 0.0415F, 1.0570F}};
    bool is_xyz = take_option(file, "xyz");
    int count = strpbrk(file->rest, " \t") ? CHANNELS : 1;
    if (!statement_numbers(file, light, count)) {
        return false;
    }
    if (count == 1) {
        glm_vec3_fill(light, light[0]);
    }
    if (is_xyz) {
        glm_mat3_mulv(rgb_of_xyz, light, light);
    }
    return true;
}

static bool start_finish(const struct statements *file, struct finishes *finishes) {
    if (finishes->count == MAX_FINISHES) {
        return statement_fail(file, "a model may have at most %d materials", MAX_FINISHES);
    }
    finishes->items[finishes->count++] = (struct finish){
        .name = file->rest, .library = file->name, .plain_length = statement_length(file->rest)};
    return true;
}

static bool set_colour(struct statements *file, struct finish *finish) {
    if (take_option(file, "spectral")) {
        tc_report_add(file->report, TC_WARNING,
                      "%s: line %d: a spectral colour is left out; give red, green and blue",
                      file->name, file->line);
        return true;
    }
    bool is_given = statement_is(file, "Ke");
    finish->has_colour |= !is_given;
    return read_light(file, is_given ? finish->given : finish->reflected);
}

/* A glowing face shows only the light that it gives, so a faint one would be nearly black. */
static void settle_colour(struct finish *finish) {
    float reflected = finish->diffuse.file ? 1 : glm_vec3_max(finish->reflected);
    finish->glows = colour_of_light(finish->given) != 0 &&
                    glm_vec3_max(finish->given) >= FAINT_SHARE * reflected;
    finish->has_colour |= finish->glows;
    finish->colour = finish->has_colour
                         ? colour_of_light(finish->glows ? finish->given : finish->reflected)
                         : DEFAULT_FINISH_COLOUR;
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
    const char *name = statement_unquoted(file->rest);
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
    for (int i = first; i < finishes->count; i++) {
        settle_colour(&finishes->items[i]);
    }
    return read;
}

struct finish *mtl_find(struct finishes *finishes, const char *name) {
    size_t length = statement_length(name);
    struct finish *alike = NULL;
    for (int i = 0; i < finishes->count; i++) {
        struct finish *finish = &finishes->items[i];
        if (finish->plain_length == length && memcmp(finish->name, name, length) == 0) {
            if (strcmp(finish->name + length, name + length) == 0) {
                return finish;
            }
            alike = alike ? alike : finish;
        }
    }
    return alike;
}
