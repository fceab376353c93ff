/* A flat-shaded triangle model, in the level's axes, with its front towards +x. */
#ifndef MODELS_MODEL_H
#define MODELS_MODEL_H

#include <stdbool.h>
#include <stdint.h>

struct art_picture;
struct texture;

/* What shows is its picture times its colour times its tints. */
struct model_triangle {
    int32_t corners[3];
    float normal[3]; /* of unit length, pointing out of the model */
    uint32_t colour; /* 0xRRGGBB */
    bool glows;
    int32_t picture;   /* among the model's, or TC_NONE */
    float uv[3][2];    /* in pictures, which repeat; v runs down from the top row */
    uint32_t tints[3]; /* 0xRRGGBB by corner; white where the file has none */
};

/* The files that one of a model's pictures is made from, as an MTL file names them. */
struct model_skin {
    const char *library;
    const char *colours, *mask; /* either may be null */
    uint32_t plain_colour;      /* shows where the file of `colours` is missing */
};

struct model {
    float (*vertices)[3];
    int vertex_count;
    struct model_triangle *triangles;
    int triangle_count;
    float radius; /* about the origin */

    /* The reader gives `skins`, and the loader `pictures`, which last until level_art_build
     * returns. Alpha makes cut-outs. A pack's models often share one picture: they then have the
     * same `pixels`, which the limits count once, so it must become one texture. */
    const struct model_skin *skins;
    const struct art_picture *pictures;
    int picture_count;

    /* For the renderer; see art/faces.h. */
    const struct face *faces;
    const struct face_group *groups;
    const struct texture *const *textures; /* of its pictures */
    float girth, heights[2]; /* its radius about the z axis, and its least and greatest z */
    bool closed;             /* so that the backs of its faces can never be seen */
};

#endif
