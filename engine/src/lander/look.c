#include "lander/look.h"

#include <tiltcast/lander.h>

enum { GROUND_PAD = 4, GROUND_SEA = 5, QUARTER_TILE_SHIFT = 22, FULL_CHANNEL = 15 };

/* Red, green and blue of 4 bits. The first four are land, picked by two low bits of the altitude,
 * which act as fixed noise. */
static const uint8_t ground_colours[LOOK_COUNT / LOOK_SLOPES][3] = {
    {0, 4, 0}, {4, 4, 0}, {0, 8, 0}, {4, 8, 0}, [GROUND_PAD] = {4, 4, 4}, [GROUND_SEA] = {0, 0, 4},
};

static uint32_t ground_of_tile(int32_t previous, int32_t altitude) {
    if (altitude == TC_LANDER_SEA_LEVEL && previous == TC_LANDER_SEA_LEVEL) {
        return GROUND_SEA;
    }
    return altitude == TC_LANDER_PAD_ALTITUDE ? GROUND_PAD : (uint32_t)altitude >> 2 & 3;
}

uint8_t look_of_tile(int32_t previous, int32_t altitude) {
    int32_t rise = (int32_t)((uint32_t)previous - (uint32_t)altitude);
    uint32_t slope = rise > 0 ? (uint32_t)rise >> QUARTER_TILE_SHIFT : 0;
    /* The last slope is already white in every row. */
    return (uint8_t)(ground_of_tile(previous, altitude) * LOOK_SLOPES +
                     (slope < LOOK_SLOPES ? slope : LOOK_SLOPES - 1));
}

static uint32_t brighten(uint32_t channel, uint32_t brightness) {
    return channel + brightness < FULL_CHANNEL ? channel + brightness : FULL_CHANNEL;
}

/* The VIDC keeps each channel's top two bits, and shares the low two between all three. */
static uint8_t vidc_pack(uint32_t red, uint32_t green, uint32_t blue) {
    return (uint8_t)((blue & 8) << 4 | (green & 12) << 3 | (red & 8) << 1 | (blue & 4) << 1 |
                     (red & 4) | ((red | green | blue) & 3));
}

uint8_t look_colour(uint8_t look, int row) {
    const uint8_t *ground = ground_colours[look / LOOK_SLOPES];
    uint32_t brightness = (uint32_t)row + look % LOOK_SLOPES;
    return vidc_pack(brighten(ground[0], brightness), brighten(ground[1], brightness),
                     brighten(ground[2], brightness));
}
