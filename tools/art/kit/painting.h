/* Pictures with partial alpha, each pixel of which is worked out from its place. */
#ifndef ART_KIT_PAINTING_H
#define ART_KIT_PAINTING_H

#include <cglm/struct.h>

/* The colour and the alpha, from 0 to 1, at a place from 0 to 1 across and down. */
typedef vec4s painter(float u, float v);

/* Writes FOLDER/NAME.png. */
void painting_save(const char *folder, const char *name, int width, int height, painter *paint);

/* Clouds with finer clouds on them, from 0 to 1. */
float painting_billows(float u, float v, int seed);

#endif
