/* A fixed set of names that may be earned: tags that are set off, or keys that are held. */
#ifndef CHECK_NAMES_H
#define CHECK_NAMES_H

#include <stdbool.h>

struct name {
    const char *text;
    bool earned;
};

/* Add every name, then sort, then look them up. A null name is never in the set. */
struct names {
    struct name *items;
    int count;
};

void names_add(struct names *names, const char *text);
void names_sort(struct names *names);
/* Null if the set does not have it. */
struct name *names_find(const struct names *names, const char *text);
/* Returns whether that is news. */
bool names_earn(struct names *names, const char *text);
/* A null name asks for nothing, and so is met. */
bool names_are_met(const struct names *names, const char *text);

#endif
