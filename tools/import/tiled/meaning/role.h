/* What a layer, a tile or an object is for, going by the words that authors use. */
#ifndef TILED_ROLE_H
#define TILED_ROLE_H

#include "import/tiled/conversion.h"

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
    ROLE_WATER, /* only properties give these two */
    ROLE_LAMP,
    ROLE_COUNT,
};

/* In any letter case. */
bool role_name_contains(const char *name, const char *word);

/* What a name says. */
struct naming {
    enum role role;
    const char *word; /* that decided, or null */
    bool is_whole;    /* else that is only a part of one of the name's words */
    enum role rival;  /* what else it may mean, as "Wall collision" may mean walls */
    uint64_t words;   /* a bit for each of the vocabulary's that it has */
};

struct naming role_read_name(const struct conversion *conversion, const char *name);

static inline enum role role_of_name(const struct conversion *conversion, const char *name) {
    return role_read_name(conversion, name).role;
}

/* The role of a name that has one whole word for it, and no other of the vocabulary. */
enum role role_of_plain_name(const struct conversion *conversion, const char *name);

/* For the value of the property `role`. Only that makes a slab, as most slabs are paving. */
enum role role_of_property(const struct conversion *conversion, const char *text);

/* Whether it has the word for an exit, even if another of its words decides its role. */
bool role_names_exit(const char *name);

static inline enum role role_either(enum role first, enum role second) {
    return first != ROLE_UNKNOWN ? first : second;
}

#endif
