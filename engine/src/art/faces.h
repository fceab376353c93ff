/* Models as the renderer reads them. */
#ifndef ART_FACES_H
#define ART_FACES_H

#include "base/arena.h"
#include "models/model.h"

enum {
    FACE_GROUP = 16, /* a whole number of vectors on every instruction set */
    FACE_GLOWS = 1 << 24,
    FACE_HAS_PICTURE = 1 << 25,
    FACE_HAS_HOLES = 1 << 26,
    FACE_IS_TINTED = 1 << 27, /* its corners' tints differ */
};

/* One triangle, in fours of words that are gathered together. */
struct face {
    struct {
        float place[3];
        float normal; /* one of its three parts */
    } corners[3];
    struct {
        float corners[3]; /* in pictures; the first is from 0 to 1 */
        float size;       /* of its picture, in texels */
    } uv[2];
    uint32_t tints[3];
    uint32_t colour;               /* 0xRRGGBB with those flags; tinted, unless FACE_IS_TINTED */
    const struct texture *texture; /* one white texel if it has no picture */
};

/* What it takes to pass over neighbouring faces without reading them. */
struct face_group {
    float normals[3][FACE_GROUP];
    float offsets[FACE_GROUP]; /* of their planes, along the normals */
    float middle[3], radius;   /* of a ball about them all */
};

/* Fills in the rest of what the renderer needs of a model, once it has its textures. False if
 * memory runs out. */
bool model_prepare_faces(struct model *model, struct arena *arena);

#endif
