/* Reading the kinds of game.json, and the attacks that weapons share with them. */
#ifndef RULES_DATA_KIND_DATA_H
#define RULES_DATA_KIND_DATA_H

#include "rules/data/data_values.h"

/* Kinds refer to each other, so all are declared, with name and type, before any is read. */
void kind_declare(struct game_data *data, const tc_json *json);
void kind_read(const struct game_data *data, const tc_json *json, struct kind *kind);

/* Reads the member "attack" of its owner. */
struct attack attack_read(const struct game_data *data, const tc_json *owner);

#endif
