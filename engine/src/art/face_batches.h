/* Models as the renderer reads them: a vector of triangles at a time, with their colours ready. */
#ifndef ART_FACE_BATCHES_H
#define ART_FACE_BATCHES_H

#include "art/palette/palette.h"
#include "base/arena.h"
#include "lander/face_light.h"
#include "models/model.h"

enum {
    FACE_BATCH = 16, /* a whole number of vectors on every instruction set */
    FACE_OWN_COLOUR = MAX_FACE_BRIGHTNESS + 1, /* in `colours`: with no lighting */
};

/* Spare places in the last batch hold triangles of no size. */
struct face_batch {
    float corners[3][3][FACE_BATCH]; /* [corner][axis] */
    float normals[3][FACE_BATCH];
    uint8_t colours[FACE_BATCH][FACE_OWN_COLOUR + 1]; /* by Lander's brightness */
    bool glows[FACE_BATCH];
};

/* Fills in every model's `batches` and `closed`, once the palette is built. False if memory runs
 * out. */
bool face_batches_build(struct model *models, int count, const struct palette *palette,
                        struct arena *arena);

#endif
