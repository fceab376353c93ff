/* A map as it is written, with its landscape worked out from the manual and not by the engine. */
#ifndef REFERENCE_SURVEY_H
#define REFERENCE_SURVEY_H

#include <tiltcast/map.h>

/* What has been read of a map's art so far. */
struct survey_art {
    tc_map owner; /* of the memory */
    struct known_paint *paints;
};

struct survey {
    tc_map map;
    const char *path;
    struct survey_art *art;
    int size[2];     /* tiles, after which the landscape repeats or is sea */
    uint16_t *greys; /* of the heightmap, or null for Lander's hills */
    int32_t *hills;  /* Lander's altitudes, or 0 until they are needed */
};

struct corner {
    double z;
    int32_t altitude; /* as Lander would have it */
};

/* Any failure fails the test. The heightmap's path is relative to `path`. */
struct survey *survey_create(const char *text, const char *path);
void survey_destroy(struct survey *survey);

bool survey_is_offshore(const struct survey *survey, int i, int j);
struct corner survey_corner(const struct survey *survey, int i, int j);

/* From 0 up to the period. */
static inline int survey_wrap(const struct survey *survey, int axis, int place) {
    return (place % survey->size[axis] + survey->size[axis]) % survey->size[axis];
}

#endif
