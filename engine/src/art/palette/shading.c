#include "art/palette/shading.h"

#include <math.h>

#include <tiltcast/lander.h>

#include "base/colour.h"
#include "lander/look.h"

uint32_t shading_colour(uint32_t colour, int light, int fog, uint32_t horizon) {
    return colour_blend(colour_scale(colour, light, LIGHT_LEVELS - 1), horizon, fog,
                        FOG_LEVELS - 1);
}

/* Lander falls through all its rows in ten tiles, and the high ones are nearly white. So the row
 * falls quickly at first, whatever the view distance, and reaches 1 at the end of the view. */
static int row_at(int step, const struct atmosphere *atmosphere) {
    const float halving_depth = 7;
    float depth = (float)step / LAND_STEPS * atmosphere->view_distance;
    float remaining = (1 - (float)step / (LAND_STEPS - 1)) / (1 + depth / halving_depth);
    float light = atmosphere->light * (1 - atmosphere->land_shade);
    float rows_above_first = fmaxf(TC_LANDER_NEAREST_ROW * light - 1, 0);
    return 1 + (int)roundf(rows_above_first * remaining);
}

uint32_t shading_land_colour(uint8_t look, int step, const struct atmosphere *atmosphere) {
    if (step == LAND_UNLIT) {
        return tc_lander_colour_to_rgb(look_colour(look, TC_LANDER_NEAREST_ROW));
    }
    uint32_t colour = tc_lander_colour_to_rgb(look_colour(look, row_at(step, atmosphere)));
    float into_fog = (float)step / LAND_STEPS - atmosphere->fog_start;
    if (into_fog <= 0) {
        return colour;
    }
    return colour_mix(colour, atmosphere->horizon, into_fog / (1 - atmosphere->fog_start));
}

static void fill_shades(struct palette *palette, uint32_t horizon, struct matcher *matcher) {
    for (int entry = 1; entry < PALETTE_SIZE; entry++) {
        for (int fog = 0; fog < FOG_LEVELS; fog++) {
            for (int light = 0; light < LIGHT_LEVELS; light++) {
                uint32_t colour = shading_colour(palette->colours[entry], light, fog, horizon);
                palette->shades[fog][light][entry] = matcher_find(matcher, colour);
            }
        }
        /* Even where two entries have one colour. */
        palette->shades[0][LIGHT_LEVELS - 1][entry] = (uint8_t)entry;
    }
}

static void fill_land(struct palette *palette, const struct atmosphere *atmosphere,
                      struct matcher *matcher) {
    for (int step = 0; step <= LAND_UNLIT; step++) {
        for (int look = 0; look < LOOK_COUNT; look++) {
            palette->land[step][look] =
                matcher_find(matcher, shading_land_colour((uint8_t)look, step, atmosphere));
        }
    }
}

/* Each cell stands for the colour whose low bits repeat its top ones, so that the cells of black
 * and white stand for just those. */
static void fill_inverse(struct palette *palette, struct matcher *matcher) {
    for (int cell = 0; cell < (int)sizeof palette->inverse; cell++) {
        int channels[CHANNELS];
        for (int c = 0; c < CHANNELS; c++) {
            int top = cell >> (INVERSE_BITS * (CHANNELS - 1 - c)) & ((1 << INVERSE_BITS) - 1);
            channels[c] = top << (8 - INVERSE_BITS) | top >> (2 * INVERSE_BITS - 8);
        }
        palette->inverse[cell] = matcher_find_percept(matcher, percept_of(colour_pack(channels)));
    }
}

void shading_fill_tables(struct palette *palette, const struct atmosphere *atmosphere,
                         struct matcher *matcher) {
    fill_shades(palette, atmosphere->horizon, matcher);
    fill_land(palette, atmosphere, matcher);
    fill_inverse(palette, matcher);
}

/* Entry 0 has the horizon's colour, so the sky behind glass becomes that colour, tinted. */
void shading_fill_tint(uint8_t tint[PALETTE_SIZE], const struct art_material *glass,
                       const struct palette *palette, struct matcher *matcher) {
    for (int entry = 0; entry < PALETTE_SIZE; entry++) {
        tint[entry] =
            matcher_find(matcher, colour_mix(palette->colours[entry], glass->tint, glass->opacity));
    }
}
