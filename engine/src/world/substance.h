/* What a material is to shots and to sight, however it is drawn. */
#ifndef WORLD_SUBSTANCE_H
#define WORLD_SUBSTANCE_H

#include <stdbool.h>

/* Fingerprints hold these numbers. */
enum substance {
    SUBSTANCE_SOLID, /* also a picture that is faintly clear, with no alpha under a half */
    SUBSTANCE_SKY,
    SUBSTANCE_GRATE, /* shots and sight pass */
    SUBSTANCE_GLASS, /* sight passes */
};

static inline bool substance_is_clear(enum substance substance) {
    return substance == SUBSTANCE_GRATE || substance == SUBSTANCE_GLASS;
}

#endif
