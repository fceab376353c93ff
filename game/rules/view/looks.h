/* Which model or sprite a thing shows. */
#ifndef RULES_VIEW_LOOKS_H
#define RULES_VIEW_LOOKS_H

#include "rules/state.h"

/* Warns of each look that neither the game nor the level defines. The level may be null. */
void looks_report_missing(const struct game_data *data, const tc_level *level, tc_report *report);

/* Finds every kind's art in the level, and warns of what is missing. False when memory runs out. */
bool looks_create(struct game *game, tc_report *report);

/* A frame of an action, counting round. An action with no look of its own shows the idle one. */
struct figure looks_of_kind(const struct game *game, const struct kind *kind, enum action action,
                            int frame);
struct figure looks_figure(const struct game *game, const struct actor *actor, enum action action,
                           int frame);

/* What an actor shows, `seconds` after its state began. */
struct figure looks_now(const struct game *game, const struct actor *actor, double seconds);

#endif
