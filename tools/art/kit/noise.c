#include "kit/noise.h"

#include <math.h>
#include <stdint.h>

#include <cglm/util.h>

int wrap(int value, int period) {
    return ((value % period) + period) % period;
}

float noise_white(int x, int y, int seed) {
    uint32_t bits = (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x85EBCA77U;
    bits += (uint32_t)seed * 0xC2B2AE3DU;
    for (int round = 0; round < 3; round++) {
        bits = (bits ^ (bits >> 15)) * 0x2C1B3C6DU + 1;
    }
    return (float)(bits >> 8) / (float)(1 << 24);
}

static float smooth_noise(float u, float v, int across, int down, int seed) {
    float x = u * (float)across;
    float y = v * (float)down;
    float rows[2];
    for (int i = 0; i < 2; i++) {
        int row = wrap((int)floorf(y) + i, down);
        float left = noise_white(wrap((int)floorf(x), across), row, seed);
        float right = noise_white(wrap((int)floorf(x) + 1, across), row, seed);
        rows[i] = glm_lerp(left, right, glm_smooth(x - floorf(x)));
    }
    return glm_lerp(rows[0], rows[1], glm_smooth(y - floorf(y)));
}

float noise_clouds(float u, float v, int across, int down, int seed) {
    float coarse = smooth_noise(u, v, across, down, seed);
    float medium = smooth_noise(u, v, 2 * across, 2 * down, seed + 1);
    float fine = smooth_noise(u, v, 4 * across, 4 * down, seed + 2);
    return (4 * coarse + 2 * medium + fine) / 7;
}

/* Each square of a lattice holds one point, and a cell is all that lies nearest to its point. */
struct noise_cell noise_cells(float u, float v, int across, int down, int seed) {
    float x = u * (float)across;
    float y = v * (float)down;
    struct noise_cell cell = {0};
    float nearest = INFINITY;
    float second = INFINITY;
    for (int i = 0; i < 25; i++) {
        int column = (int)floorf(x) + i % 5 - 2;
        int row = (int)floorf(y) + i / 5 - 2;
        int square = wrap(row, down) * across + wrap(column, across);
        float dx = x - (float)column - noise_white(square, 0, seed);
        float dy = y - (float)row - noise_white(square, 1, seed);
        float distance = hypotf(dx, dy);
        second = fminf(second, fmaxf(distance, nearest));
        if (distance < nearest) {
            nearest = distance;
            cell = (struct noise_cell){.x = dx, .y = dy, .chance = noise_white(square, 2, seed)};
        }
    }
    cell.margin = (second - nearest) / 2;
    return cell;
}
