/* A surface that is carved and painted, then lit from the top left. That light, and the shadows
 * that it casts, give a flat picture its depth. Everything wraps, so the pictures tile. */
#ifndef ART_KIT_RELIEF_H
#define ART_KIT_RELIEF_H

#include "kit/image.h"
#include "kit/shape.h"

struct texel {
    vec3s colour;
    float height; /* pixels */
    float glow;   /* 1 ignores the light, and spills its own on what is near */
    bool hole;
};

struct relief {
    int width, height;
    struct texel *texels;
};

/* What drawing does inside a shape. A field left at zero does nothing. */
struct brush {
    uint32_t colour;
    float thin;  /* 0 to 1: how much of the old colour shows through */
    float rise;  /* negative sinks */
    float bevel; /* the width of the slope at the edge */
    bool dome;   /* makes that slope a quarter circle */
    float ring;  /* draws only this far in from the edge */
    float glow;
    bool cut; /* makes a hole; any colour fills one */
};

/* DRAW(relief, box(0, 0, 8, 8), .rise = 2, .bevel = 1) */
#define DRAW(relief, shape, ...) relief_draw(relief, shape, (struct brush){__VA_ARGS__})

struct relief relief_create(int width, int height, uint32_t colour);
struct relief relief_create_empty(int width, int height);
struct texel *relief_at(struct relief relief, int x, int y);
void relief_draw(struct relief relief, struct shape shape, struct brush brush);

/* Lights the relief and frees it. */
struct image relief_light(struct relief relief);

#endif
