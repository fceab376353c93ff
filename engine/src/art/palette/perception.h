/* A colour space in which distance is how different two colours look. */
#ifndef ART_PALETTE_PERCEPTION_H
#define ART_PALETTE_PERCEPTION_H

#include <stdint.h>

/* Lightness from 0 to 1, then green to red and blue to yellow, both within MAX_CHROMA of 0. */
struct percept {
    float axes[3];
};

#define MAX_CHROMA 0.75F

struct percept percept_of(uint32_t colour);

static inline float percept_distance_squared(struct percept a, struct percept b) {
    float lightness = a.axes[0] - b.axes[0];
    float redness = a.axes[1] - b.axes[1];
    float yellowness = a.axes[2] - b.axes[2];
    return lightness * lightness + redness * redness + yellowness * yellowness;
}

#endif
