/* Whether the saves in a folder are those of a game, which may have been moved and edited since. */
#ifndef INTERFACE_SESSION_LIKENESS_H
#define INTERFACE_SESSION_LIKENESS_H

#include "rules/saves/origin.h"

/* Saves follow a game that is closely like theirs. They stay with one that is somewhat like it. */
enum likeness { LIKE_NOTHING, LIKE_SOMEWHAT, LIKE_CLOSELY, LIKE_EXACTLY };

/* A game that saves may belong to. */
typedef struct claimant {
    const struct game_library *library;
    struct game_home home;
    const char *path;          /* absolute: of the game.json, or of the map played by itself */
    const struct game *opened; /* any of its levels */
    struct game *other_level;  /* the last that had to be opened; to destroy */
} claimant;

typedef struct resemblance {
    enum likeness likeness; /* of the save that is most like */
    int64_t written;        /* of the latest that can be read, or 0 */
} resemblance;

/* It opens no more levels once a save is like `enough`. */
resemblance folder_compare(const char *folder, claimant *game, enum likeness enough);
/* Whether it has saves, and none is at all like the game. */
bool folder_is_of_another_game(const char *folder, claimant *game);

#endif
