/* What a layer, a tile or an object is for, going by the words that authors use. */
#ifndef TILED_ROLE_H
#define TILED_ROLE_H

#include <stdbool.h>

enum role {
    ROLE_UNKNOWN,
    ROLE_WALL,
    ROLE_FLOOR,
    ROLE_CEILING,
    ROLE_SLAB,
    ROLE_DOOR,
    ROLE_THING,
    ROLE_START,
    ROLE_EXIT,
    ROLE_IGNORE,
};

/* In any letter case. */
bool role_name_contains(const char *name, const char *word);

/* By the words that it contains. */
enum role role_of_name(const char *name);

/* The same for the value of the property `role`. Only that makes a slab, as most slabs are paving.
 */
enum role role_of_property(const char *text);

/* Whether it has the word for an exit, even if another of its words decides its role. */
bool role_names_exit(const char *name);

static inline enum role role_either(enum role first, enum role second) {
    return first != ROLE_UNKNOWN ? first : second;
}

#endif
