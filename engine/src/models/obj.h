/* Reads Wavefront OBJ models with their MTL colours and pictures, as Blender exports them by
 * default.
 *
 * The file's y is up and its +z is the model's front, which is the side that Blender's front view
 * shows. So its (x, y, z) becomes the level's (z, -x, y). */
#ifndef MODELS_OBJ_H
#define MODELS_OBJ_H

#include <stddef.h>

#include <tiltcast/report.h>

#include "base/arena.h"
#include "models/model.h"

enum {
    MAX_MODEL_FILE = 16 << 20, /* bytes, of an OBJ or MTL file */
    MAX_MODEL_VERTICES = 65536,
    MAX_MODEL_TRIANGLES = 65536,
    MAX_FACE_CORNERS = 256,
};

struct obj_source {
    const char *name; /* for messages */
    const char *text;
    size_t size;
    /* Gives the bytes of the MTL file that the model calls `name`, which is relative to the model.
     * The reader frees them with free(). Null, with no message, if there is no such file: the
     * reader then warns, and the faces are grey. */
    char *(*read_library)(void *context, const char *name, size_t *size);
    void *context;
};

/* Builds the model in the arena. Returns false after adding an error "NAME: line N: cause". */
bool obj_read(const struct obj_source *source, struct arena *arena, struct model *model,
              tc_report *report);

/* Gives a model new vertices, scaled about its origin so that it is this high from its lowest point
 * to its highest. False if it is too flat for that. */
bool obj_fit(struct model *model, double height, struct arena *arena);

#endif
