#include "video/frame_colours.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "video/kernels.h"

enum {
    FEWEST_COLOURS = 16,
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

static void reduce(struct frame_colours *colours, uint32_t *palette) {
    choose_few(colours);
    for (int i = 0; i < PALETTE_SIZE; i++) {
        palette[i] = few_colours_nearest(&colours->few, palette[i]);
    }
    for (int shade = 0; shade < GRADIENT_SHADES; shade++) {
        struct dither mix =
            few_colours_dither(&colours->few, colours->shades[shade], DITHER_LEVELS);
        colours->shades[shade] = mix.colour;
        colours->dither_shades[shade] = (uint32_t)mix.share << SHARE_SHIFT | (mix.other & RGB_MASK);
    }
}

static void rebuild(struct frame_colours *colours) {
    uint32_t palette[PALETTE_SIZE];
    for (int i = 0; i < PALETTE_SIZE; i++) {
        palette[i] = colours->source.palette[i] | OPAQUE_ALPHA;
    }
    for (int shade = 0; shade < GRADIENT_SHADES; shade++) {
        colours->shades[shade] = true_shade(&colours->source, shade);
    }
    if (frame_colours_reduced(colours)) {
        reduce(colours, palette);
    }
    pixel_table_fill(&colours->table, palette);
}

void frame_colours_update(struct frame_colours *colours, const struct video_frame *frame) {
    bool reduced = frame->colours == FEWEST_COLOURS || frame->colours == MOST_FEW_COLOURS;
    struct colour_source source = {
        .zenith = frame->gradient.zenith,
        .horizon = frame->gradient.horizon,
        .ground = frame->gradient.ground,
        .count = reduced ? frame->colours : PALETTE_SIZE,
    };
    memcpy(source.palette, frame->palette, sizeof source.palette);
    if (memcmp(&source, &colours->source, sizeof source) != 0) {
        colours->source = source;
        rebuild(colours);
    }
}

/* The gradient goes 1 - (1 - s)^3 of the way from the horizon's colour, where s is the sine of the
 * elevation: quickly at first, like haze, and with no crease overhead. The row number is a float
 * and there are no tests, so that a loop of these vectorises. */
static int shade_of_row(const struct gradient *gradient, float row) {
    float below = row + 0.5f - gradient->horizon_row;
    float sine = fabsf(below) / sqrtf(below * below + gradient->focal_y * gradient->focal_y);
    float haze = 1 - sine;
    haze = haze > 0 ? haze : 0; /* also takes in a camera that is not a number */
    float steps = (1 - haze * haze * haze) * GRADIENT_STEPS;
    return (int)(copysignf(steps, below) + (GRADIENT_STEPS + 0.5f));
}

void frame_colours_ramp(const struct frame_colours *colours, const struct gradient *gradient,
                        int rows, uint32_t *ramp, uint32_t *dither_ramp) {
    const struct gradient own = *gradient;
    for (int row = 0; row < rows; row++) {
        ramp[row] = (uint32_t)shade_of_row(&own, (float)row);
    }
    for (int row = 0; frame_colours_reduced(colours) && row < rows; row++) {
        dither_ramp[row] = colours->dither_shades[ramp[row]];
    }
    for (int row = 0; row < rows; row++) {
        ramp[row] = colours->shades[ramp[row]];
    }
}
