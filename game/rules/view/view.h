/* A game as a frame to draw, at any moment between two ticks. */
#ifndef RULES_VIEW_VIEW_H
#define RULES_VIEW_VIEW_H

#include <tiltcast/render.h>

#include "rules/game.h"
#include "rules/view/view_options.h"

struct game_view {
    tc_frame frame;        /* the caller may set its mode, colours and object lists */
    double weapon_sway[2]; /* right and down, each within -1 to 1 times `bob` */
    double sight_drop;     /* degrees by which the aim is below the middle of the view */
    bool is_in_cockpit;
};

/* The frame's level and lists belong to the game, and last until the next call. It allocates
 * nothing and does not affect play. */
struct game_view game_view_of(struct game *game, const struct view_options *options);

#endif
