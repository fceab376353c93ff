/* Cuts a flat polygon in space, concave or not, into triangles. */
#ifndef MODELS_EAR_CLIPPING_H
#define MODELS_EAR_CLIPPING_H

#include <stdint.h>

/* `corners` holds `count` numbers of vertices, and is used up. Gives count - 2 triangles that wind
 * as the polygon does. If it crosses itself, they may overlap. */
void clip_ears(float (*vertices)[3], int32_t *corners, int count, int32_t (*triangles)[3]);

/* (b - a) x (c - a). */
void triangle_cross(float a[3], float b[3], float c[3], float cross[3]);

#endif
