/* The bot as a walker for the path search: what it can work, and what it keeps away from. */
#ifndef DEMOS_SURVEY_H
#define DEMOS_SURVEY_H

#include "rules/state.h"

/* False when memory runs out. Destroy it as any search. */
bool survey_create(struct search *survey, const struct game *game);
/* From now on search_next gives the places that the player can reach, the cheapest first. The
 * survey's level has its movers where the player could have them. */
void survey_begin(struct search *survey);

bool survey_is_harmful(const struct game *game, tc_vec3 feet);

#endif
