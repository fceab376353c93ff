/* The particles, lights and scorches of game.json. */
#ifndef RULES_DATA_EFFECT_DATA_H
#define RULES_DATA_EFFECT_DATA_H

#include "rules/data/definitions.h"

/* A member that is true, false, a colour or an object, whose defaults are `usual`. Where it is left
 * out, there is a light only if `is_usual`. */
struct gleam gleam_read(const tc_json *owner, const char *key, struct gleam usual, bool is_usual);

struct torch torch_read(const tc_json *player);
struct streak_style streak_read(const tc_json *owner, const char *key);
/* A type of particle, or TC_NONE. */
int trail_read(const tc_json *owner);
struct effects effects_read(const tc_json *root);

#endif
