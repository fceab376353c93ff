/* Packing a game with a player, for someone who has no Tiltcast. See docs/packing.md. */
#ifndef PACK_PACK_H
#define PACK_PACK_H

#include "import/import.h"

/* Lies beside a packed player. It has the game's "id", the path of its "game", and the "entries"
 * of the folder that were packed. */
#define PACK_LABEL "tiltcast-game.json"
#define PACK_GAME_FOLDER "game"
#define PACK_SHIPPED_ID "tiltcast"

enum pack_target { PACK_WEB, PACK_WINDOWS, PACK_LINUX, PACK_TARGET_COUNT };

struct pack_request {
    struct import_request game; /* `art_path` is its game.json */
    enum pack_target target;
    const char *player;       /* the folder that holds it */
    const char *output;       /* a folder, unless it ends in .zip */
    const char *data_folder;  /* Tiltcast's own files, which any game may borrow */
    const char *shipped_game; /* its game.json */
    bool may_replace, may_leave_folder;
};

struct pack_totals {
    int files;
    uint64_t bytes;
};

/* "web", "windows" or "linux". */
const char *pack_target_name(enum pack_target target);

/* Writes the output whole or not at all. False after adding an error. */
bool pack_game(const struct pack_request *request, struct pack_totals *totals, tc_report *report);

#endif
