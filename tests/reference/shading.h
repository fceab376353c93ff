/* The colour that a traced ray brings back. */
#ifndef REFERENCE_SHADING_H
#define REFERENCE_SHADING_H

#include "reference/ray.h"

/* How the choices of mip level and shade stray from those for the ray itself. */
struct liberty {
    double rows;        /* a level surface is judged this many pixels further from the horizon */
    double step_factor; /* multiplies the texels a pixel */
    double slip[2];     /* -1 to 1: which way rounding moves u and v of a material */
};

/* A palette index, or 0 for the gradient. The ray's veils must be sorted, the farthest first. */
uint8_t shade_ray(const struct ray *ray, const tc_frame *frame, struct liberty liberty);

/* Reads whichever layout the level has. */
uint8_t mip_texel(const struct mip *mip, int u, int v);

#endif
