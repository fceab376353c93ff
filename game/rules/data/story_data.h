/* The "stories" of game.json, and the "story" of a kind. */
#ifndef RULES_DATA_STORY_DATA_H
#define RULES_DATA_STORY_DATA_H

#include "rules/data/definitions.h"

/* The pictures and the kinds must have been read. */
void tales_read(struct game_data *data, const tc_json *root);
void tales_free(struct game_data *data);
/* Of all in them that could change play; 0 if there are none. */
uint64_t tales_fingerprint(const struct game_data *data);

/* Each gives null if there is none. A thing's own story comes before its kind's. */
const struct tale *tale_named(const struct game_data *data, const char *name);
const struct tale *tale_of(const struct game_data *data, const struct kind *kind,
                           const tc_thing *thing);

/* Visits each card's and each choice's sequel, in this story and in all that it can lead to. */
typedef void sequel_visitor(const struct sequel *sequel, void *context);
void tale_visit_sequels(const struct game_data *data, const struct tale *tale,
                        sequel_visitor *visit, void *context);

#endif
