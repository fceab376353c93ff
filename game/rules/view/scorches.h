/* The marks that shots and blasts leave for a while. */
#ifndef RULES_VIEW_SCORCHES_H
#define RULES_VIEW_SCORCHES_H

#include "rules/state.h"

/* `scale` is against the sprite's own size. What moves or can be destroyed gets none. */
void scorches_add(struct game *game, const tc_hit *hit, double scale);

void scorches_show(struct game *game, tc_frame *frame);

#endif
