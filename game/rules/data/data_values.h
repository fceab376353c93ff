/* The members of game.json's objects: plain values, and names that refer to its lists. */
#ifndef RULES_DATA_DATA_VALUES_H
#define RULES_DATA_DATA_VALUES_H

#include <tiltcast/json.h>

#include "rules/data/definitions.h"

enum name_list {
    NAMES_KINDS,
    NAMES_SOUNDS,
    NAMES_WEAPONS,
    NAMES_AMMUNITION,
    NAMES_MUSIC,
    NAMES_PICTURES,
    NAMES_STORIES,
};

/* The number of a name in one of the game's lists, or TC_NONE. */
int data_find(const struct game_data *data, enum name_list list, const char *name);
/* The same, with an error if a name is given that the list does not have. */
int data_resolve(const struct game_data *data, enum name_list list, const tc_json *place,
                 const char *name);
int data_reference(const struct game_data *data, enum name_list list, const tc_json *object,
                   const char *key);
/* The name for which this one is a likely slip, or null. */
const char *data_nearest_name(const struct game_data *data, enum name_list list, const char *name);

/* A text that the player is shown as a message, with a warning if it is too long for one. */
const char *data_message(const tc_json *object, const char *key, const char *fallback);

#endif
