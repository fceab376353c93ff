/* Properties that refer to other objects. They become tags, targets and locks. */
#ifndef TILED_LINKS_H
#define TILED_LINKS_H

#include "import/tiled/placing/object.h"

/* An object that has a link, or that one leads to. */
struct link_end {
    int key; /* its id */
    bool is_found, is_mover, is_key, is_switch, is_ignored;
    const char *kind, *tag; /* its own, or null */

    /* What its links give it. */
    bool sets_off;
    const char *given_tag, *lock, *key_kind;
    struct property_value targets, when_all;
};

/* A table, to free with hmfree. */
struct link_end *links_read(struct draft *draft, const struct layers *layers);
void links_apply(struct conversion *conversion, struct link_end *ends, const tc_json *json,
                 struct piece *piece);

#endif
