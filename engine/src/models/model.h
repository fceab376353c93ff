/* A flat-shaded triangle model, in the level's axes, with its front towards +x. */
#ifndef MODELS_MODEL_H
#define MODELS_MODEL_H

#include <stdbool.h>
#include <stdint.h>

struct model_triangle {
    int32_t corners[3];
    float normal[3]; /* of unit length, pointing out of the model */
    uint32_t colour; /* 0xRRGGBB */
    bool glows;
};

struct model {
    float (*vertices)[3];
    int vertex_count;
    struct model_triangle *triangles;
    int triangle_count;
    float radius; /* about the origin */

    /* For the renderer; see art/face_batches.h. */
    const struct face_batch *batches;
    bool closed; /* so that the backs of its faces can never be seen */
};

#endif
