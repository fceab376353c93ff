/* Each level is averaged from the true colours of the one above, never from rounded ones. */
#include "art/textures/mip_chain.h"

#include <stdlib.h>

#include "base/colour.h"

/* A level by rows with no gaps. Alpha is the share of the pixel that is not hole. */
struct plane {
    uint32_t *pixels;
    int width, height;
};

static int halved(int size) {
    return size > 1 ? size / 2 : 1;
}

static size_t area(const struct plane *plane) {
    return (size_t)plane->width * (size_t)plane->height;
}

static uint32_t alpha_of(uint32_t pixel) {
    return pixel >> ALPHA_SHIFT;
}

/* Paint programs leave such traces in pictures that are meant to be clear or solid. */
static uint32_t tidied(uint32_t pixel) {
    const uint32_t trace = 5;
    return alpha_of(pixel) <= trace                 ? 0
           : alpha_of(pixel) >= CHANNEL_MAX - trace ? pixel | OPAQUE_ALPHA
                                                    : pixel;
}

static bool needs_alphas(const struct art_picture *picture, struct texture_recipe recipe) {
    bool found = false;
    for (int y = 0; recipe.alpha == ALPHA_BLENDED && !found && y < picture->height; y++) {
        const uint32_t *row = art_picture_row(picture, y);
        for (int x = 0; x < picture->width; x++) {
            uint32_t alpha = alpha_of(tidied(row[x]));
            found |= alpha < CHANNEL_MAX && (alpha > 0 || recipe.backing != 0);
        }
    }
    return found;
}

size_t mip_chain_bytes(const struct art_picture *picture, struct texture_recipe recipe) {
    struct texture texture = {.has_rows = recipe.has_rows, .repeats = recipe.repeats};
    size_t bytes = mip_layout_plan(&texture, picture->width, picture->height) * sizeof(uint16_t);
    return sizeof texture + bytes * (needs_alphas(picture, recipe) ? 2 : 1);
}

static uint32_t laid_over(uint32_t pixel, uint32_t backing) {
    if (backing == 0 || alpha_of(pixel) == CHANNEL_MAX) {
        return pixel;
    }
    struct colour_mean mean = {0};
    colour_mean_add(&mean, pixel, (float)alpha_of(pixel));
    colour_mean_add(&mean, backing,
                    (float)(alpha_of(backing) * (CHANNEL_MAX - alpha_of(pixel))) / CHANNEL_MAX);
    return (uint32_t)(mean.weight + 0.5F) << ALPHA_SHIFT | colour_mean_value(&mean);
}

/* Unless it `blends`, each pixel is made wholly hole or not. Gives the share that is not hole. */
static double copy_picture(const struct plane *plane, const struct art_picture *picture,
                           bool blends, uint32_t backing) {
    uint32_t *out = plane->pixels;
    int covered = 0;
    for (int y = 0; y < picture->height; y++) {
        const uint32_t *row = art_picture_row(picture, y);
        for (int x = 0; x < picture->width; x++) {
            uint32_t whole = pixel_is_hole(row[x]) ? 0 : row[x] | OPAQUE_ALPHA;
            *out++ = blends ? laid_over(tidied(row[x]), backing) : whole;
            covered += !pixel_is_hole(row[x]);
        }
    }
    return covered / (double)area(plane);
}

static uint32_t mean_colour(const struct plane *plane) {
    uint64_t sums[CHANNELS] = {0};
    uint64_t weight = 0;
    for (size_t i = 0; i < area(plane); i++) {
        uint32_t alpha = alpha_of(plane->pixels[i]);
        for (int c = 0; c < CHANNELS; c++) {
            sums[c] += (uint64_t)colour_channel(plane->pixels[i], c) * alpha;
        }
        weight += alpha;
    }
    return colour_mean_value(
        &(struct colour_mean){{(float)sums[0], (float)sums[1], (float)sums[2]}, (float)weight});
}

static void fill_holes(const struct plane *plane, uint32_t colour) {
    for (size_t i = 0; i < area(plane); i++) {
        plane->pixels[i] =
            pixel_is_hole(plane->pixels[i]) ? colour | OPAQUE_ALPHA : plane->pixels[i];
    }
}

/* The pixels of a line, from 2i on, that pixel i of its half covers, and how much of each. */
struct footprint {
    int count;
    float shares[3];
};

static struct footprint footprint_of(int i, int size) {
    if (size == 1) {
        return (struct footprint){1, {1}};
    }
    if (size % 2 == 0) {
        return (struct footprint){2, {0.5F, 0.5F}};
    }
    float half = (float)halved(size);
    float whole = (float)size;
    return (struct footprint){3, {(half - (float)i) / whole, half / whole, (float)(i + 1) / whole}};
}

/* Two channels at a time, each in its own 16 bits. */
static uint32_t average_of_four(const uint32_t *upper, const uint32_t *lower) {
    const uint32_t alternate = 0x00FF00FF;
    const uint32_t halves = 0x00020002;
    uint32_t mean = 0;
    for (int shift = 0; shift <= CHAR_BIT; shift += CHAR_BIT) {
        uint32_t sums = (upper[0] >> shift & alternate) + (upper[1] >> shift & alternate) +
                        (lower[0] >> shift & alternate) + (lower[1] >> shift & alternate);
        mean |= ((sums + halves) >> 2 & alternate) << shift;
    }
    return mean;
}

static uint32_t average(const struct plane *plane, int x, int y) {
    if ((plane->width | plane->height) % 2 == 0) {
        const uint32_t *upper = plane->pixels + 2 * (ptrdiff_t)(y * plane->width + x);
        const uint32_t *lower = upper + plane->width;
        if (alpha_of(upper[0] & upper[1] & lower[0] & lower[1]) == CHANNEL_MAX) {
            return average_of_four(upper, lower);
        }
    }
    struct footprint across = footprint_of(x, plane->width);
    struct footprint down = footprint_of(y, plane->height);
    struct colour_mean mean = {0};
    for (int j = 0; j < down.count; j++) {
        for (int i = 0; i < across.count; i++) {
            uint32_t pixel = plane->pixels[(2 * y + j) * plane->width + 2 * x + i];
            float alpha = (float)(pixel >> ALPHA_SHIFT);
            colour_mean_add(&mean, pixel, alpha * across.shares[i] * down.shares[j]);
        }
    }
    return (uint32_t)(mean.weight + 0.5F) << ALPHA_SHIFT | colour_mean_value(&mean);
}

/* In place: no pixel is written before the last one that needs it has been made. */
static void halve(struct plane *plane) {
    struct plane half = {plane->pixels, halved(plane->width), halved(plane->height)};
    for (int y = 0; y < half.height; y++) {
        for (int x = 0; x < half.width; x++) {
            half.pixels[y * half.width + x] = average(plane, x, y);
        }
    }
    *plane = half;
}

/* Which pixels of a level stay, so that a cut-out neither melts away nor clots with distance: all
 * with more alpha than `alpha`, and an even scattering of `share` of those with just that much. */
struct cutoff {
    uint32_t alpha;
    double share;
};

static struct cutoff find_cutoff(const struct plane *plane, double coverage) {
    if (coverage >= 1) {
        return (struct cutoff){0, 1};
    }
    int counts[CHANNEL_MAX + 1] = {0};
    for (size_t i = 0; i < area(plane); i++) {
        counts[plane->pixels[i] >> ALPHA_SHIFT]++;
    }
    int wanted = (int)(coverage * (double)area(plane) + 0.5);
    for (uint32_t alpha = CHANNEL_MAX; alpha > 0; wanted -= counts[alpha--]) {
        if (counts[alpha] > wanted) {
            return (struct cutoff){alpha, wanted / (double)counts[alpha]};
        }
    }
    return (struct cutoff){0, 0};
}

static void cut_holes(const struct plane *plane, double coverage, uint16_t *texels) {
    struct cutoff cutoff = find_cutoff(plane, coverage);
    double owed = 0.5;
    for (size_t i = 0; i < area(plane); i++) {
        uint32_t alpha = alpha_of(plane->pixels[i]);
        bool stays = alpha > cutoff.alpha;
        if (alpha == cutoff.alpha) {
            owed += cutoff.share;
            stays = owed >= 1;
            owed -= stays;
        }
        texels[i] = stays ? texels[i] : GAP;
    }
}

/* The memory of a texture that is being made, and scratch for one level. */
struct chain {
    uint16_t *texels, *alphas;
    struct plane plane;
    uint16_t *values;
    double coverage;
};

static void add_level(const struct texture *texture, const struct mip *mip,
                      const struct chain *chain) {
    const struct plane *plane = &chain->plane;
    size_t count = area(plane);
    for (size_t i = 0; i < count; i++) {
        chain->values[i] = chunky_colour(plane->pixels[i]);
    }
    if (texture->has_holes) {
        cut_holes(plane, chain->coverage, chain->values);
    }
    mip_layout_fill(texture, mip, chain->values, chain->texels);
    if (chain->alphas) {
        for (size_t i = 0; i < count; i++) {
            chain->values[i] = (uint16_t)(alpha_of(plane->pixels[i]) * SOLID / CHANNEL_MAX);
        }
        mip_layout_fill(texture, mip, chain->values, chain->alphas);
    }
}

bool mip_chain_build(struct texture *texture, const struct art_picture *picture,
                     struct texture_recipe recipe, struct arena *arena) {
    *texture = (struct texture){.has_rows = recipe.has_rows, .repeats = recipe.repeats};
    size_t count = mip_layout_plan(texture, picture->width, picture->height);
    bool blends = needs_alphas(picture, recipe);
    struct chain chain = {ARENA_NEW(arena, uint16_t, blends ? 2 * count : count),
                          .plane = {.width = picture->width, .height = picture->height}};
    struct plane *plane = &chain.plane;
    plane->pixels = chain.texels ? calloc(area(plane), sizeof(uint32_t) + sizeof(uint16_t)) : NULL;
    if (!plane->pixels) {
        return false;
    }
    chain.alphas = blends ? chain.texels + count : NULL;
    chain.values = (uint16_t *)(plane->pixels + area(plane));
    chain.coverage = copy_picture(plane, picture, blends, recipe.backing);
    texture->texels = chain.texels;
    texture->alphas = chain.alphas;
    texture->mean = mean_colour(plane);
    texture->has_holes = !blends && recipe.alpha != ALPHA_FILLED && chain.coverage < 1;
    if (recipe.alpha == ALPHA_FILLED) {
        fill_holes(plane, texture->mean);
    }
    for (int level = 0; level < texture->mip_count; level++, halve(plane)) {
        add_level(texture, &texture->mips[level], &chain);
    }
    free(plane->pixels);
    return true;
}
