/* Which files a save or a recording is played in: its game's as they are now, or those of the
 * earlier edition that it was made in. */
#ifndef RULES_SAVES_VENUE_H
#define RULES_SAVES_VENUE_H

#include "rules/saves/origin.h"

/* How like the origin's its files are, by their fingerprints. */
enum venue_likeness {
    VENUE_UNTRIED, /* or it cannot be opened */
    VENUE_OTHER,
    VENUE_SAME_DATA,
    VENUE_SAME_MAP,
    VENUE_SAME,
};

struct venue {
    char *game_path, *map_path; /* each null if it is not there */
    char *present_path;         /* today's game.json, if `game_path` is an earlier edition's */
    enum venue_likeness likeness;
};

/* For an origin that was read from `path`. Of equals it takes today's, and then the first listed.
 */
struct venue venue_find(const struct origin *origin, const struct game_library *library,
                        const char *path);
void venue_clear(struct venue *venue);

#endif
