/* The names by which things and regions set off movers, lamps and other things. A level's relays
 * are numbered among them: a target that stands for several tags or has a delay, and a tag that
 * stands for all of several. */
#ifndef RULES_PLACES_TAGS_H
#define RULES_PLACES_TAGS_H

#include "rules/state.h"

/* Numbers the tags of the level's things, movers, lamps and relays. False when memory runs out. */
bool tags_create(struct tags *tags, const tc_level_info *info);
void tags_destroy(struct tags *tags);
/* Forgets what has been set off, and what is on its way. */
void tags_reset(struct tags *tags);

/* TC_NONE for null, or a name that nothing has. */
int tags_find(const struct tags *tags, const char *name);

/* Whatever has the tag answers at the end of the tick, or after the target's delay. TC_NONE does
 * nothing. */
void tags_raise(struct tags *tags, int target);
bool tags_is_raised(const struct tags *tags, int tag);
void tags_lower_all(struct tags *tags);

/* Once a tick, before they are answered: raises those whose delay is over, and then those that
 * waited for all of several. The second does so as if every delay were over. */
void tags_step(struct tags *tags);
void tags_hurry(struct tags *tags);

/* Whether setting off a target would raise a tag, or one that it still waits for. */
bool tags_lead_to(const struct tags *tags, int target, int tag);

/* Puts a tag's lamps out, or on if they are out. */
void tags_switch_lamps(struct game *game, int number);

/* Counts, for each tag, the things that target it and are still to be destroyed. */
void tags_count_guards(struct game *game);
/* One of those has gone: the last raises the tag. */
void tags_lose_guard(struct tags *tags, int target);

/* For an edited level: raises at once what a thing has set off in the past, but for what is still
 * on its way, and what its fellow guards hold back. Then the second raises what has all it needs.
 */
void tags_raise_again(struct tags *tags, int target, bool is_guard);
void tags_join_again(struct tags *tags);

#endif
