/* Models as the renderer reads them: a vector of triangles at a time. */
#ifndef ART_FACE_BATCHES_H
#define ART_FACE_BATCHES_H

#include "base/arena.h"
#include "models/model.h"

enum {
    FACE_BATCH = 16, /* a whole number of vectors on every instruction set */
    FACE_GLOWS = 1 << 24,
    FACE_HAS_PICTURE = 1 << 25,
    FACE_HAS_HOLES = 1 << 26,
    FACE_IS_TINTED = 1 << 27, /* its corners' tints differ */
};

/* Spare places in the last batch hold triangles of no size. */
struct face_batch {
    float corners[3][3][FACE_BATCH]; /* [corner][axis] */
    float normals[3][FACE_BATCH];
    int32_t colours[FACE_BATCH]; /* 0xRRGGBB with those flags; tinted, unless FACE_IS_TINTED */
    float uv[3][2][FACE_BATCH];  /* [corner][axis], in pictures; the first is from 0 to 1 */
    float sizes[2][FACE_BATCH];  /* of its picture, in texels */
};

/* A triangle's; or null. */
static inline const struct texture *model_texture(const struct model *model, int triangle) {
    int32_t picture = model->triangles[triangle].picture;
    return picture >= 0 ? model->textures[picture] : NULL;
}

/* Fills in the rest of what the renderer needs of a model, once it has its textures. False if
 * memory runs out. */
bool face_batches_build(struct model *model, struct arena *arena);

#endif
