/* Remakes the groups of art that are named, or all of them, under the folder that it is run in. */
#include <stdlib.h>
#include <string.h>

#include "groups.h"
#include "kit/output.h"

struct group {
    const char *name;
    void (*make)(void);
};

#define LIST_GROUP(name) {#name, make_##name},
static const struct group GROUPS[] = {ART_GROUPS(LIST_GROUP)};

static const struct group *find_group(const char *name) {
    for (int i = 0; i < COUNT_OF(GROUPS); i++) {
        if (strcmp(GROUPS[i].name, name) == 0) {
            return &GROUPS[i];
        }
    }
    return NULL;
}

static int refuse(const char *name) {
    fprintf(stderr, "usage: tiltcast_art [GROUP...]\n\"%s\" is none of the groups:\n", name);
    for (int i = 0; i < COUNT_OF(GROUPS); i++) {
        fprintf(stderr, "  %s\n", GROUPS[i].name);
    }
    return EXIT_FAILURE;
}

int main(int count, char **words) {
    for (int i = 1; i < count; i++) {
        if (!find_group(words[i])) {
            return refuse(words[i]);
        }
    }
    for (int i = 1; i < count; i++) {
        find_group(words[i])->make();
    }
    for (int i = 0; count == 1 && i < COUNT_OF(GROUPS); i++) {
        GROUPS[i].make();
    }
    return EXIT_SUCCESS;
}
