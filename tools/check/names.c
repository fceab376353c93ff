#include "check/names.h"

#include <stdlib.h>
#include <string.h>

static int compare_names(const void *a, const void *b) {
    return strcmp(((const struct name *)a)->text, ((const struct name *)b)->text);
}

void names_add(struct names *names, const char *text) {
    if (text) {
        names->items[names->count++] = (struct name){text, false};
    }
}

void names_sort(struct names *names) {
    qsort(names->items, (size_t)names->count, sizeof *names->items, compare_names);
}

/* Of equal names, a search always ends at the same one. */
struct name *names_find(const struct names *names, const char *text) {
    if (!text) {
        return NULL;
    }
    return bsearch(&(struct name){text, false}, names->items, (size_t)names->count,
                   sizeof *names->items, compare_names);
}

bool names_earn(struct names *names, const char *text) {
    struct name *name = names_find(names, text);
    if (!name || name->earned) {
        return false;
    }
    name->earned = true;
    return true;
}

bool names_are_met(const struct names *names, const char *text) {
    const struct name *name = names_find(names, text);
    return !text || (name && name->earned);
}
