#include "reference/paints.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <stb_image.h>
#include <tiltcast/files.h>

#include "reference/survey.h"
#include "support/testing.h"

/* The manual's defaults. */
static const double USUAL_FPS = 8;
static const double GLASS_OPACITY = 0.35;

struct known_paint {
    struct known_paint *next;
    const char *name;
    enum paint_use { USE_FILLED, USE_CLEAR, USE_SPRITE } use;
    struct paint paint;
};

static void *keep(const struct survey *survey, int count, size_t size) {
    void *memory = tc_map_keep(&survey->art->owner, NULL, (size_t)count * size);
    assert_non_null(memory);
    return memory;
}

struct texel texel_of_colour(uint32_t colour) {
    return (struct texel){{colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF}, .alpha = 1};
}

/* ---- Mip levels ---- */

/* How much of texel `i` lies between two places. */
static double overlap(int i, double from, double to) {
    return fmax(fmin(i + 1, to) - fmax(i, from), 0);
}

/* Of all that texel (u, v) of a level of this size covers. Colour counts as much as it is there. */
static struct texel mean_under(const struct image_level *fine, const int size[2], int u, int v) {
    double width = (double)fine->size[0] / size[0];
    double height = (double)fine->size[1] / size[1];
    struct texel sum = {.level = fine->texels->level + 1};
    for (int j = (int)(v * height); j < fmin((v + 1) * height, fine->size[1]); j++) {
        for (int i = (int)(u * width); i < fmin((u + 1) * width, fine->size[0]); i++) {
            struct texel texel = image_texel(fine, i, j);
            double weight = texel.alpha * overlap(i, u * width, (u + 1) * width) *
                            overlap(j, v * height, (v + 1) * height);
            for (int c = 0; c < 3; c++) {
                sum.colour[c] += texel.colour[c] * weight;
            }
            sum.alpha += weight;
        }
    }
    for (int c = 0; c < 3 && sum.alpha > 0; c++) {
        sum.colour[c] /= sum.alpha;
    }
    sum.alpha /= width * height;
    return sum;
}

static void add_levels(const struct survey *survey, struct image *image) {
    struct image_level *level = image->levels;
    for (image->level_count = 1; level->size[0] * level->size[1] > 1; image->level_count++) {
        const struct image_level *fine = level++;
        level->size[0] = fine->size[0] > 1 ? fine->size[0] / 2 : 1;
        level->size[1] = fine->size[1] > 1 ? fine->size[1] / 2 : 1;
        int count = level->size[0] * level->size[1];
        level->texels = keep(survey, count, sizeof *level->texels);
        for (int i = 0; i < count; i++) {
            level->texels[i] =
                mean_under(fine, level->size, i % level->size[0], i / level->size[0]);
        }
    }
}

static struct texel laid_over(struct texel texel, struct texel backing) {
    double through = backing.alpha * (1 - texel.alpha);
    for (int c = 0; c < 3 && through > 0; c++) {
        texel.colour[c] =
            (texel.colour[c] * texel.alpha + backing.colour[c] * through) / (texel.alpha + through);
    }
    texel.alpha += through;
    return texel;
}

static void finish_image(const struct survey *survey, struct image *image, struct texel backing) {
    const struct image_level *finest = image->levels;
    image->is_cut_out = true;
    for (int i = 0; i < finest->size[0] * finest->size[1]; i++) {
        finest->texels[i] = laid_over(finest->texels[i], backing);
        image->is_cut_out &= finest->texels[i].alpha == 0 || finest->texels[i].alpha == 1;
    }
    add_levels(survey, image);
}

/* ---- Files ---- */

/* Fills in the finest levels: a column of the file for each frame, and a row for each direction. */
static void read_sheet(const struct survey *survey, struct paint *paint, const char *name) {
    char *path = tc_path_beside(survey->path, name);
    int whole[2] = {0};
    uint8_t *bytes = stbi_load(path, &whole[0], &whole[1], NULL, STBI_rgb_alpha);
    assert_non_null(bytes);
    int width = whole[0] / paint->frames;
    int height = whole[1] / paint->directions;
    paint->images = keep(survey, paint->frames * paint->directions, sizeof *paint->images);
    for (int n = 0; n < paint->frames * paint->directions; n++) {
        struct texel *texels = keep(survey, width * height, sizeof *texels);
        for (int i = 0; i < width * height; i++) {
            ptrdiff_t x = n / paint->directions * width + i % width;
            ptrdiff_t y = n % paint->directions * height + i / width;
            const uint8_t *pixel = bytes + 4 * (y * whole[0] + x);
            texels[i] = (struct texel){{pixel[0], pixel[1], pixel[2]}, .alpha = pixel[3] / 255.0};
        }
        paint->images[n].levels[0] = (struct image_level){{width, height}, texels};
    }
    stbi_image_free(bytes);
    free(path);
}

/* ---- Materials and sprites ---- */

static double or_else(double value, double fallback) {
    return value > 0 ? value : fallback;
}

static tc_map_material definition_of(const struct survey *survey, const char *name) {
    for (int i = 0; i < survey->map.art.materials.count; i++) {
        if (strcmp(survey->map.art.materials.items[i].name, name) == 0) {
            return survey->map.art.materials.items[i];
        }
    }
    return *name == '#' ? (tc_map_material){.colour = (uint32_t)strtoul(name + 1, NULL, 16)}
                        : (tc_map_material){.picture = name};
}

static struct texel backing_of(const tc_map_material *given, const struct image *image,
                               bool see_through) {
    if (!see_through) {
        struct texel mean = mean_under(image->levels, (int[]){1, 1}, 0, 0);
        mean.alpha = 1;
        return mean;
    }
    struct texel glass = texel_of_colour(given->glass);
    glass.alpha = given->glass ? tc_maybe_or(given->opacity, GLASS_OPACITY) : 0;
    return glass;
}

static struct paint make_material(const struct survey *survey, const char *name, bool see_through) {
    tc_map_material given = definition_of(survey, name);
    struct paint paint = {.frames = (int)or_else(given.frames, 1),
                          .directions = 1,
                          .fps = tc_maybe_or(given.fps, USUAL_FPS),
                          .opacity =
                              see_through && !given.glass ? tc_maybe_or(given.opacity, 1) : 1,
                          .size = {or_else(given.size.x, 1), or_else(given.size.y, 1)},
                          .glows = given.glow,
                          .adds = given.adds && see_through,
                          .is_sky = given.picture && strcmp(given.picture, "sky") == 0};
    if (given.picture && !paint.is_sky) {
        read_sheet(survey, &paint, given.picture);
    } else {
        struct texel *plain = keep(survey, 1, sizeof *plain);
        *plain = texel_of_colour(given.colour ? given.colour : given.glass);
        plain->alpha = given.glass && see_through ? 0 : 1;
        paint.images = keep(survey, 1, sizeof *paint.images);
        paint.images->levels[0] = (struct image_level){{1, 1}, plain};
    }
    for (int i = 0; i < paint.frames; i++) {
        finish_image(survey, &paint.images[i], backing_of(&given, &paint.images[i], see_through));
    }
    return paint;
}

static struct paint make_sprite(const struct survey *survey, const tc_map_sprite *given) {
    struct paint paint = {.frames = (int)or_else(given->frames, 1),
                          .directions = (int)or_else(given->directions, 1),
                          .fps = tc_maybe_or(given->fps, USUAL_FPS),
                          .opacity = tc_maybe_or(given->opacity, 1),
                          .glows = given->glow,
                          .adds = given->adds};
    read_sheet(survey, &paint, given->picture);
    for (int i = 0; i < paint.frames * paint.directions; i++) {
        finish_image(survey, &paint.images[i], (struct texel){0});
    }
    const int *pixels = paint.images->levels[0].size;
    paint.size[1] = or_else(given->size.y, 1);
    paint.size[0] = or_else(given->size.x, paint.size[1] * pixels[0] / pixels[1]);
    return paint;
}

/* A new one has no images. */
static struct paint *find_paint(const struct survey *survey, const char *name, enum paint_use use) {
    struct known_paint *known = survey->art->paints;
    while (known && (known->use != use || strcmp(known->name, name) != 0)) {
        known = known->next;
    }
    if (!known) {
        known = keep(survey, 1, sizeof *known);
        *known = (struct known_paint){survey->art->paints,
                                      tc_map_keep(&survey->art->owner, name, strlen(name) + 1), use,
                                      .paint = {0}};
        survey->art->paints = known;
    }
    return &known->paint;
}

const struct paint *paint_of_material(const struct survey *survey, const char *name,
                                      bool see_through) {
    struct paint *paint = find_paint(survey, name, see_through ? USE_CLEAR : USE_FILLED);
    if (!paint->images) {
        *paint = make_material(survey, name, see_through);
    }
    return paint;
}

const struct paint *paint_of_sprite(const struct survey *survey, int number) {
    const tc_map_sprite *given = &survey->map.art.sprites.items[number];
    struct paint *paint = find_paint(survey, given->name, USE_SPRITE);
    if (!paint->images) {
        *paint = make_sprite(survey, given);
    }
    return paint;
}
