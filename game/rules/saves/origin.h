/* How a level began: which files, at what difficulty and with what in hand. Saves and recordings
 * both start with it. */
#ifndef RULES_SAVES_ORIGIN_H
#define RULES_SAVES_ORIGIN_H

#include "rules/game.h"
#include "rules/saves/names.h"

enum { ORIGIN_PATH_SIZE = 4096 };

/* Two ways to a file, so that it is found after either has moved. Both are empty for no file. */
struct whereabouts {
    char nearby[ORIGIN_PATH_SIZE]; /* from the folder of the save or recording */
    char fixed[ORIGIN_PATH_SIZE];  /* absolute, or else from the shipped game's folder */
};

struct origin {
    struct whereabouts data, map;
    uint64_t data_fingerprint, map_fingerprint;
    enum difficulty difficulty;
    struct inventory brought;
    struct span carried;    /* borrowed from the game, or from the file's bytes */
    struct numbering names; /* what the file's numbers stand for, if `has_names` */
    bool has_names;
};

/* For a file that is to be written at `path`. */
void origin_describe(struct origin *origin, const struct game_library *library,
                     const struct game *game, const char *path);
void origin_code(struct codec *codec, struct origin *origin);

/* Where a game is now. `map_path` is null unless that map is played by itself. */
struct game_home {
    const char *game_path, *map_path;
};

/* For an origin, read from `path`, that is known to be this game's: follows it to its home. */
void origin_move(struct origin *origin, const struct game_library *library, const char *path,
                 const struct game_home *home);

/* The absolute path of one of the files, to free(); null if it is not there any more. */
char *origin_find(const struct whereabouts *where, const struct game_library *library,
                  const char *path);

/* Whether the game has the very map and data that the origin had, in the same order. */
bool origin_matches(const struct origin *origin, const struct game *game);
bool origin_has_same_map(const struct origin *origin, const struct game *game);
bool origin_has_same_data(const struct origin *origin, const struct game *game);

/* The origin's names. Where those are not known, the game's order is taken to be the same. */
struct numbering origin_names(const struct origin *origin, const struct game *game);

/* The game at its first tick, for a file that was read from `path`: in its files as they are now,
 * or in the earlier edition that it was made in. Null after adding an error. */
struct game *origin_open(const struct origin *origin, const struct game_library *library,
                         const struct file_format *format, const char *path, tc_report *report);

#endif
