/* The native level in the making, and the native form of what tiles and objects ask for. */
#ifndef TILED_DRAFT_H
#define TILED_DRAFT_H

#include "import/tiled/mosaic.h"
#include "import/tiled/tile_art.h"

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
};

/* Keys of a legend entry or a sector, to give to cJSON_Delete. */
cJSON *draft_space(struct draft *draft, const struct piece *piece);

/* The material of a piece that is a wall. */
const char *draft_wall_material(struct draft *draft, const struct piece *piece);

/* The piece's `kind`, or its class or name if the game has such a kind; else null. */
const char *draft_kind(const struct draft *draft, const struct piece *piece);

/* A thing without its place, to give to cJSON_Delete. */
cJSON *draft_thing(struct draft *draft, const struct piece *piece);

/* Sets the start, unless a piece that says so more plainly has. */
void draft_offer_start(struct draft *draft, const struct piece *piece, const double place[2],
                       double yaw);

/* Adds a thin wall to the document, and gives it. */
cJSON *draft_add_wall(struct draft *draft, const double from[2], const double to[2],
                      const char *material);

#endif
