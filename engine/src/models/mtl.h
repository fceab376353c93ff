/* The colours and pictures of a Wavefront MTL file. */
#ifndef MODELS_MTL_H
#define MODELS_MTL_H

#include <stdint.h>

#include "models/statements.h"

enum { MAX_FINISHES = 1024, DEFAULT_FINISH_COLOUR = 0xCCCCCC };

/* A statement such as map_Kd. The picture is read at uv * scale + offset. */
struct finish_map {
    const char *file; /* or null */
    float scale[3], offset[3];
};

/* What MTL calls a material. */
struct finish {
    const char *name, *library;
    size_t plain_length;          /* of its name without a comment */
    float reflected[3], given[3]; /* Kd and Ke, in linear light */
    uint32_t colour;              /* 0xRRGGBB */
    bool has_colour, glows;
    struct finish_map diffuse, emission, mask;
    int32_t skin; /* for the model's reader: 0, or one more than its picture's number */
};

struct finishes {
    struct finish items[MAX_FINISHES];
    int count;
};

/* Adds to the list; names point into the file's text. Returns false after adding an error. */
bool mtl_read(struct statements *file, struct finishes *finishes);

/* Null if there is none of that name. "Material #25" is a name, and "red # for the roof" a name and
 * a comment, so comments are left out only if no whole name matches. */
struct finish *mtl_find(struct finishes *finishes, const char *name);

#endif
