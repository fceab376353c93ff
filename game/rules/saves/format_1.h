/* The first release's saves and recordings. They hold no names or identities, only numbers in the
 * order of the map and game.json of their day, so after an edit those have to be worked out. */
#ifndef RULES_SAVES_FORMAT_1_H
#define RULES_SAVES_FORMAT_1_H

#include "rules/saves/snapshot.h"

/* Gives the names if the fingerprint is that of the game that came with that release. */
bool format_1_names(uint64_t data_fingerprint, struct numbering *names);

/* What has changed since the file was made. */
struct edits {
    bool to_map, to_data;
};

/* Reads the state of play into an empty snapshot, with the marks of the things in a fresh game that
 * it is taken to be about. False when memory runs out. */
bool format_1_read(struct codec *codec, struct snapshot *snapshot, struct game *game,
                   struct edits edits);

/* The hash of a game, with its weapons and ammunition numbered by `names`. If `sought` is given,
 * it is that wherever some numbering of the keys and the kinds would make it so. */
uint64_t format_1_hash(const struct game *game, const struct numbering *names,
                       const uint64_t *sought);

#endif
