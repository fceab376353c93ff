/* What each of Doom's thing types becomes. */
#ifndef IMPORT_DOOM_THING_TYPES_H
#define IMPORT_DOOM_THING_TYPES_H

enum decoration_flag { DECORATION_BLOCKS = 1, DECORATION_HANGS = 2, DECORATION_GLOWS = 4 };

struct decoration_type {
    const char *sprite, *frames;
    int type;
    int flags;
};

/* The nearest kind of the shipped game, or null. */
const char *thing_type_kind(int type);
/* Null if it is not a decoration. */
const struct decoration_type *thing_type_decoration(int type);

#endif
