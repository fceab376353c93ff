/* Models as the renderer reads them: a vector of triangles at a time. */
#ifndef ART_FACE_BATCHES_H
#define ART_FACE_BATCHES_H

#include "base/arena.h"
#include "models/model.h"

enum {
    FACE_BATCH = 16, /* a whole number of vectors on every instruction set */
    FACE_GLOWS = 1 << 24,
    FACE_VARIES = 1 << 25, /* it has a picture, or tints that differ */
};

/* Spare places in the last batch hold triangles of no size. */
struct face_batch {
    float corners[3][3][FACE_BATCH]; /* [corner][axis] */
    float normals[3][FACE_BATCH];
    int32_t colours[FACE_BATCH]; /* 0xRRGGBB with those flags; tinted, unless it varies */
};

/* Fills in a model's `batches` and `closed`, once it has its textures. False if memory runs out. */
bool face_batches_build(struct model *model, struct arena *arena);

#endif
