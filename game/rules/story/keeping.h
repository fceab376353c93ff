/* The copies of cards and log entries that a story owns. Their texts are never null. */
#ifndef RULES_STORY_KEEPING_H
#define RULES_STORY_KEEPING_H

#include "rules/story/story.h"

struct card card_copy(const struct card *card);
void card_free(struct card *card);
int card_page_count(const struct card *card);

/* Adds a copy, and forgets the oldest entry of a log that is full. */
void log_append(struct log_entry **log, struct log_entry entry);

#endif
