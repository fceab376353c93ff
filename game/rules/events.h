/* Telling the player: sounds and messages. A sound of TC_NONE, or a name that the game lacks, is
 * silent. A null position is the player's own. */
#ifndef RULES_EVENTS_H
#define RULES_EVENTS_H

#include "rules/state.h"

void sound_play(struct game *game, int sound, const tc_vec3 *position);
void sound_play_named(struct game *game, const char *name, const tc_vec3 *position);

/* The distance at which a sound has faded out in this level, and the share of its volume that
 * floors keep from the player. */
double sound_usual_reach(const struct game *game);
double sound_muffling(const struct game *game, tc_vec3 position);

void message_show(struct game *game, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Says no, with the sound "locked", unless that was done a moment ago. */
void refusal_show(struct game *game, const char *words, const char *subject);

#endif
