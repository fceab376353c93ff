/* The native level in the making, and the pieces that it is made from. */
#ifndef TILED_DRAFT_STATE_H
#define TILED_DRAFT_STATE_H

#include "import/tiled/draft/mosaic.h"
#include "import/tiled/tiles/tile_art.h"

struct draft {
    struct conversion *conversion;
    struct tilesets tilesets;
    struct tile_art art;
    struct mosaic mosaic;
    struct properties properties; /* the map's */
    /* For what has no picture of its own: the map's property, or the commonest tile, or null. */
    const char *wall_material, *floor_material;
    bool has_floor_cells, has_wall_cells, has_sectors;
    int start_rank; /* how surely the start that has been chosen was meant as one; 0 for none */
    bool is_start_turned;
    int start_storey;
    struct template_entry {
        char *key; /* its path as written */
        const struct object *value;
    } * templates;         /* a table */
    struct raised *raised; /* a list: see storeys.h */
    struct lock_key {
        char *key;         /* what the author calls a lock */
        const char *value; /* the game's kind of key for it */
    } * keys;              /* a table */
    struct guess_count {
        char *key; /* a kind */
        int value;
    } * guess_counts; /* a table */
};

/* A tile or an object. */
struct piece {
    enum role role;
    struct properties properties;
    uint32_t gid; /* or 0 */
    const char *class, *name, *layer_name;
    bool sets_off; /* it is linked to an object that it is to set off */
};

#endif
