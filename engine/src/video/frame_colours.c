#include "video/frame_colours.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "video/kernels.h"

#include "base/chunky_colour.h"

enum {
    FIXED_SAMPLES = 5,
    GRADIENT_SAMPLE_STEP = 17, /* reaches the zenith, the horizon and the ground */
    GREY_WEIGHT = 32,
    HALF_WEIGHT_CHROMA = 24,
    SKY_WEIGHT = 12,
    GROUND_WEIGHT = 6,
    SIGNAL_WEIGHT = 2,
};

/* Overlays come and go, and a palette that followed them would flicker. These stand in for them. */
static const uint32_t signal_colours[] = {0xD83028, 0x40C040, 0xF0C030, 0x3868E0, 0x909090};

static uint32_t true_shade(const struct colour_source *source, int shade) {
    int step = shade - GRADIENT_STEPS;
    uint32_t far = step < 0 ? source->zenith : source->ground;
    return colour_blend(source->horizon, far, abs(step), GRADIENT_STEPS) | OPAQUE_ALPHA;
}

/* Dull colours cover most of a level, and a wrong hue shows most on them. */
static int palette_weight(uint32_t colour) {
    int least = CHANNEL_MAX;
    int most = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        least = int_min(least, colour_channel(colour, channel));
        most = int_max(most, colour_channel(colour, channel));
    }
    int spread = HALF_WEIGHT_CHROMA * HALF_WEIGHT_CHROMA;
    return 1 + GREY_WEIGHT * spread / (spread + (most - least) * (most - least));
}

/* Black and white are kept for text. So are the gradient's own three colours, since a dither
 * reaches only what lies between two others. */
static void choose_few(struct frame_colours *colours) {
    const struct colour_source *source = &colours->source;
    struct colour_sample samples[MOST_COLOUR_SAMPLES] = {
        {0, 0}, {RGB_MASK, 0}, {source->horizon, 0}, {source->zenith, 0}, {source->ground, 0}};
    int count = FIXED_SAMPLES;
    for (int i = 1; i < PALETTE_SIZE; i++) {
        samples[count++] =
            (struct colour_sample){source->palette[i], palette_weight(source->palette[i])};
    }
    for (int shade = 0; shade < GRADIENT_SHADES; shade += GRADIENT_SAMPLE_STEP) {
        int weight = shade < GRADIENT_STEPS ? SKY_WEIGHT : GROUND_WEIGHT;
        samples[count++] = (struct colour_sample){true_shade(source, shade), weight};
    }
    for (size_t i = 0; i < sizeof signal_colours / sizeof *signal_colours; i++) {
        samples[count++] = (struct colour_sample){signal_colours[i], SIGNAL_WEIGHT};
    }
    few_colours_choose(&colours->few, source->count, samples, count, FIXED_SAMPLES);
}

static void reduce(struct frame_colours *colours) {
    choose_few(colours);
    few_colours_apply(&colours->few, colours->table, UINT16_MAX + 1);
    for (int shade = 0; shade < GRADIENT_SHADES; shade++) {
        struct dither mix =
            few_colours_dither(&colours->few, colours->shades[shade], DITHER_LEVELS);
        colours->shades[shade] = mix.colour;
        colours->dither_shades[shade] = (uint32_t)mix.share << SHARE_SHIFT | (mix.other & RGB_MASK);
    }
}

static void rebuild(struct frame_colours *colours) {
    const uint32_t grey_step = 0x010101U;
    for (int shade = 0; shade < GRADIENT_SHADES; shade++) {
        colours->shades[shade] = true_shade(&colours->source, shade);
    }
    colours->has_table = colours->source.is_greys || frame_colours_reduced(colours);
    for (uint32_t value = 0; colours->has_table && value <= UINT16_MAX; value++) {
        uint32_t grey = (value & CHANNEL_MAX) * grey_step;
        colours->table[value] =
            OPAQUE_ALPHA | (colours->source.is_greys ? grey : chunky_to_rgb((uint16_t)value));
    }
    if (frame_colours_reduced(colours)) {
        reduce(colours);
    }
}

static void aim_rays(struct sky_rays *rays, const struct tilt *tilt, float shift) {
    const double *directions[3] = {tilt->up, tilt->ahead, tilt->right};
    for (int axis = 0; axis < 3; axis++) {
        const double *way = directions[axis];
        double weight = way == tilt->right ? tilt->up[2] : 1;
        double origin = way[0] * (0.5 - tilt->centre[0]) + way[1] * (0.5 - tilt->centre[1]) +
                        way[2] * tilt->focal;
        rays->at_origin[axis] = (float)(origin * weight);
        rays->per_x[axis] = (float)(way[0] * weight);
        rays->per_y[axis] = (float)(way[1] * weight);
    }
    rays->at_origin[0] += shift / (float)tilt->pixel_size;
}

void frame_colours_update(struct frame_colours *colours, const struct video_frame *frame,
                          const struct tilt *tilt) {
    int count = frame->colours;
    bool reduced = count == 1 << 4 || count == 1 << 6 || count == MOST_FEW_COLOURS;
    struct colour_source source = {
        .zenith = frame->gradient.zenith,
        .horizon = frame->gradient.horizon,
        .ground = frame->gradient.ground,
        .count = reduced ? count : 0,
        .is_greys = frame->is_greys,
    };
    if (reduced) {
        memcpy(source.palette, frame->palette, sizeof source.palette);
    }
    bool is_first = colours->shades[0] == 0;
    if (is_first || memcmp(&source, &colours->source, sizeof source) != 0) {
        colours->source = source;
        rebuild(colours);
    }
    aim_rays(&colours->rays, tilt, frame->gradient.shift);
}

uint32_t frame_colours_sky(const struct frame_colours *colours, int x, int y) {
    const struct sky_rays *rays = &colours->rays;
    float ray[3];
    for (int axis = 0; axis < 3; axis++) {
        ray[axis] =
            rays->at_origin[axis] + (float)y * rays->per_y[axis] + (float)x * rays->per_x[axis];
    }
    float length = sqrtf(ray[0] * ray[0] + ray[1] * ray[1] + ray[2] * ray[2]);
    float sine = fminf(fabsf(ray[0]) / length, 1);
    float steps = copysignf(GRADIENT_PART(sine) * GRADIENT_STEPS, -ray[0]);
    return colours->shades[(int)(steps + (GRADIENT_STEPS + 0.5F))];
}
