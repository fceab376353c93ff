/* The names by which things and regions set off movers and other things. */
#ifndef RULES_PLACES_TAGS_H
#define RULES_PLACES_TAGS_H

#include "rules/state.h"

/* Numbers the tags of the level's things and movers. False when memory runs out. */
bool tags_create(struct tags *tags, const tc_level_info *info);

/* TC_NONE for null, or a name that nothing has. */
int tags_find(const struct tags *tags, const char *name);

/* Whatever has the tag answers at the end of the tick. TC_NONE does nothing. */
void tags_raise(struct tags *tags, int tag);
bool tags_is_raised(const struct tags *tags, int tag);
void tags_lower_all(struct tags *tags);

/* Counts, for each tag, the things that target it and are still to be destroyed. */
void tags_count_guards(struct game *game);
/* One of those has gone: the last raises the tag. */
void tags_lose_guard(struct tags *tags, int tag);

#endif
