/* What each of Doom's thing types becomes. */
#ifndef IMPORT_DOOM_RULES_THING_TYPES_H
#define IMPORT_DOOM_RULES_THING_TYPES_H

#include "import/doom/rules/actions.h"

enum { PLAYER_START = 1, DEATHMATCH_START = 11, TELEPORT_DESTINATION = 14 };

enum decoration_flag { DECORATION_BLOCKS = 1, DECORATION_HANGS = 2, DECORATION_GLOWS = 4 };

struct decoration_type {
    const char *sprite, *frames;
    int type;
    int flags;
};

/* The nearest kind of the shipped game, or null. */
const char *thing_type_kind(int type);
enum key thing_type_key(int type);
/* Null if it is not a decoration. */
const struct decoration_type *thing_type_decoration(int type);

#endif
