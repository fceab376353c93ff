/* Each level is averaged from the true colours of the one above, never from palette entries. */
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

size_t mip_chain_bytes(const struct art_picture *picture, struct layouts layouts) {
    size_t bytes = sizeof(struct texture) + mip_layout_bytes(1, 1, layouts);
    for (int width = picture->width, height = picture->height; width > 1 || height > 1;
         width = halved(width), height = halved(height)) {
        bytes += mip_layout_bytes(width, height, layouts);
    }
    return bytes;
}

/* Copies a picture with each pixel made wholly hole or not, and gives the share that is not. */
static double copy_picture(const struct plane *plane, const struct art_picture *picture) {
    uint32_t *out = plane->pixels;
    int covered = 0;
    for (int y = 0; y < picture->height; y++) {
        const uint32_t *row = art_picture_row(picture, y);
        for (int x = 0; x < picture->width; x++) {
            *out++ = pixel_is_hole(row[x]) ? 0 : row[x] | OPAQUE_ALPHA;
            covered += !pixel_is_hole(row[x]);
        }
    }
    return covered / (double)area(plane);
}

/* Of a plane whose holes are all zero. */
static uint32_t mean_colour(const struct plane *plane) {
    uint64_t sums[CHANNELS] = {0};
    uint64_t count = 0;
    for (size_t i = 0; i < area(plane); i++) {
        for (int c = 0; c < CHANNELS; c++) {
            sums[c] += (uint64_t)colour_channel(plane->pixels[i], c);
        }
        count += !pixel_is_hole(plane->pixels[i]);
    }
    return colour_mean_value(
        &(struct colour_mean){{(float)sums[0], (float)sums[1], (float)sums[2]}, (float)count});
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

static uint32_t average(const struct plane *plane, int x, int y) {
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

static void match_plane(const struct plane *plane, double coverage, struct matcher *matcher,
                        uint8_t *texels) {
    struct cutoff cutoff = find_cutoff(plane, coverage);
    double owed = 0.5;
    for (size_t i = 0; i < area(plane); i++) {
        uint32_t alpha = plane->pixels[i] >> ALPHA_SHIFT;
        bool stays = alpha > cutoff.alpha;
        if (alpha == cutoff.alpha) {
            owed += cutoff.share;
            stays = owed >= 1;
            owed -= stays;
        }
        texels[i] = stays ? matcher_find(matcher, plane->pixels[i]) : 0;
    }
}

bool mip_chain_build(struct texture *texture, const struct art_picture *picture,
                     struct layouts layouts, bool solid, struct matcher *matcher,
                     struct arena *arena) {
    struct plane plane = {.width = picture->width, .height = picture->height};
    plane.pixels = calloc(area(&plane), sizeof(uint32_t) + sizeof(uint8_t));
    if (!plane.pixels) {
        return false;
    }
    uint8_t *texels = (uint8_t *)(plane.pixels + area(&plane));
    double coverage = copy_picture(&plane, picture);
    uint32_t mean = mean_colour(&plane);
    texture->mean = matcher_find(matcher, mean);
    if (solid) {
        fill_holes(&plane, mean);
        coverage = 1;
    }
    bool built = true;
    for (bool last = false; built && !last; halve(&plane)) {
        struct mip *mip = &texture->mips[texture->mip_count++];
        *mip = (struct mip){.width = plane.width, .height = plane.height};
        match_plane(&plane, coverage, matcher, texels);
        built = mip_lay_out(mip, texels, layouts, texture->mean, arena);
        last = area(&plane) == 1;
    }
    free(plane.pixels);
    return built;
}
