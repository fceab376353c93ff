/* Björn Ottosson's Oklab, with three changes. Its powers are made of square roots, which round
 * alike on every processor. A little glare is added, or it would spend its range on blacks that no
 * screen tells apart. And chroma counts extra, so that a shade that is missing from the palette is
 * matched by a lighter or darker one of the same hue, and not by another hue. */
#include "art/palette/perception.h"

#include <math.h>

#include "base/colour.h"

#define GLARE 0.006F
#define CHROMA_WEIGHT 2.0F

static const float light_to_cones[3][CHANNELS] = {{0.412221F, 0.536333F, 0.051446F},
                                                  {0.211903F, 0.680700F, 0.107397F},
                                                  {0.088302F, 0.281719F, 0.629979F}};
static const float cones_to_axes[3][3] = {
    {0.210454F, 0.793618F, -0.004072F},
    {1.977998F * CHROMA_WEIGHT, -2.428592F * CHROMA_WEIGHT, 0.450594F * CHROMA_WEIGHT},
    {0.025904F * CHROMA_WEIGHT, 0.782772F * CHROMA_WEIGHT, -0.808676F * CHROMA_WEIGHT}};

static float weigh(const float weights[3], const float values[3]) {
    return weights[0] * values[0] + weights[1] * values[1] + weights[2] * values[2];
}

struct percept percept_of(uint32_t colour) {
    float light[CHANNELS];
    for (int c = 0; c < CHANNELS; c++) {
        int value = colour_channel(colour, c);
        light[c] = (float)(value * value) * ((1 - GLARE) / (CHANNEL_MAX * CHANNEL_MAX)) + GLARE;
    }
    float cones[3];
    for (int i = 0; i < 3; i++) {
        float fourth_root = sqrtf(sqrtf(weigh(light_to_cones[i], light)));
        cones[i] = fourth_root * sqrtf(fourth_root);
    }
    return (struct percept){{weigh(cones_to_axes[0], cones), weigh(cones_to_axes[1], cones),
                             weigh(cones_to_axes[2], cones)}};
}
