/* The colours of a Wavefront MTL file: Kd, and Ke for those that glow. */
#ifndef MODELS_MTL_H
#define MODELS_MTL_H

#include <stdint.h>

#include "models/statements.h"

enum { MAX_FINISHES = 1024, DEFAULT_FINISH_COLOUR = 0xCCCCCC };

/* What MTL calls a material. */
struct finish {
    const char *name;
    uint32_t colour; /* 0xRRGGBB */
    bool glows;
};

struct finishes {
    struct finish items[MAX_FINISHES];
    int count;
};

/* Adds to the list; names point into the file's text. Returns false after adding an error. */
bool mtl_read(struct statements *file, struct finishes *finishes);

/* Null if there is none of that name. */
const struct finish *mtl_find(const struct finishes *finishes, const char *name);

#endif
