#include <tiltcast/lander.h>

#include <math.h>
#include <stddef.h>

#include "lander/look.h"

enum { LAND_MID_HEIGHT = 5 * TC_LANDER_TILE, SINE_STEPS = 1024, SINE_STEP_SHIFT = 22 };

/* The landscape is the sum of these: sin(x * along_x + z * along_z) >> shift. */
static const struct wave {
    int32_t along_x, along_z;
    int shift;
} waves[] = {{1, -2, 7}, {4, 3, 7}, {-5, 3, 7}, {7, 5, 7}, {5, 11, 8}, {10, 7, 8}};

/* Lander's sine table, right in the top 25 bits, which are all that the landscape reads. In three
 * places the rounding of 1987 reached those bits, and tile colours show it. */
static int32_t table_sine(uint32_t angle) {
    uint32_t step = angle >> SINE_STEP_SHIFT;
    switch (step) {
    case 567:
        return -711045375;
    case 868:
        return -1755750017;
    case 969:
        return -711045376;
    default:
        return (int32_t)(INT32_MAX * sin(2 * M_PI * step / SINE_STEPS));
    }
}

int32_t tc_lander_altitude(int32_t x, int32_t z) {
    if ((uint32_t)x < TC_LANDER_PAD_SIZE && (uint32_t)z < TC_LANDER_PAD_SIZE) {
        return TC_LANDER_PAD_ALTITUDE;
    }
    int32_t altitude = LAND_MID_HEIGHT;
    for (size_t i = 0; i < sizeof waves / sizeof *waves; i++) {
        uint32_t angle =
            (uint32_t)x * (uint32_t)waves[i].along_x + (uint32_t)z * (uint32_t)waves[i].along_z;
        altitude -= table_sine(angle) >> waves[i].shift;
    }
    return altitude > TC_LANDER_SEA_LEVEL ? TC_LANDER_SEA_LEVEL : altitude;
}

int32_t tc_lander_below_vertex(const int32_t vertex[3], const int32_t camera[3]) {
    uint32_t x = (uint32_t)vertex[0] + (uint32_t)camera[0];
    uint32_t z = (uint32_t)vertex[2] + (uint32_t)camera[2] - TC_LANDER_LANDSCAPE_Z;
    return (int32_t)((uint32_t)tc_lander_altitude((int32_t)x, (int32_t)z) - (uint32_t)camera[1]);
}

uint8_t tc_lander_tile_colour(int32_t previous, int32_t altitude, int row) {
    return look_colour(look_of_tile(previous, altitude), row);
}

uint32_t tc_lander_colour_to_rgb(uint8_t colour) {
    uint32_t tint = colour & 3U;
    uint32_t red = (colour >> 1 & 8U) | (colour & 4U) | tint;
    uint32_t green = (colour >> 3 & 12U) | tint;
    uint32_t blue = (colour >> 4 & 8U) | (colour >> 1 & 4U) | tint;
    return (red << 16 | green << 8 | blue) * 0x11;
}
