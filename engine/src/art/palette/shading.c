#include "art/palette/shading.h"

#include <math.h>

#include <tiltcast/lander.h>

#include "base/colour.h"
#include "lander/look.h"

uint32_t shading_colour(uint32_t colour, int light, int fog, uint32_t horizon) {
    return colour_blend(colour_scale(colour, light, LIGHT_LEVELS - 1), horizon, fog,
                        FOG_LEVELS - 1);
}

static int row_at(int step, const struct atmosphere *atmosphere) {
    float depth = (float)step / LAND_STEPS * atmosphere->view_distance;
    float remaining = (1 - (float)step / (LAND_STEPS - 1)) / (1 + depth / LAND_HALVING_DEPTH);
    return 1 + (int)roundf(land_rows_above_first(atmosphere) * remaining);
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
