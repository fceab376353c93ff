/* What the tiles of a layer are taken for when nothing says. */
#ifndef TILED_GUESS_H
#define TILED_GUESS_H

#include "import/tiled/files/layers.h"
#include "import/tiled/tiles/tilesets.h"

enum guess_type {
    GUESS_STANDING, /* walls and sprites */
    GUESS_FLOOR,
    GUESS_ROOMS, /* the whole level in one layer */
};

struct guess {
    enum guess_type type;
    uint32_t floors[2];    /* the tiles that are floor among rooms; 0 for none */
    bool goes_by_tilesets; /* so are those of a tileset that is named for floors */
    const char *note;      /* what its tiles are, in words */
};

/* For a layer that covers most of a map which has no floor yet. `start` is a cell, or null. */
struct guess guess_ground(struct tilesets *tilesets, const struct layers *layers,
                          const struct layer *layer, const int *start);

/* For any other layer. */
struct guess guess_standing(void);

enum role guess_role(struct tilesets *tilesets, const struct guess *guess, uint32_t gid);

#endif
