/* What the symbols of a grid mean when it has no legend. */
#ifndef MAP_PLAIN_H
#define MAP_PLAIN_H

#include "map/loader.h"

/* A legend entry, to give to cJSON_Delete. Null only when memory runs out. */
cJSON *plain_entry(const struct loader *loader, const char *symbol);

/* Whether a word says what a cell is, as "wall", "floor" and "player" do. */
bool plain_is_word(const char *word);

#endif
