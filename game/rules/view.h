/* A game as a frame to draw, at any moment between two ticks. */
#ifndef RULES_VIEW_H
#define RULES_VIEW_H

#include <tiltcast/render.h>

#include "rules/game.h"

struct view_options {
    double between; /* 0 is the tick before the last, and 1 the last */
    double fov;     /* as in tc_camera */
    double tilt;    /* scales all roll: 0 is none, and 1 as designed, which is slight on foot */
    double bob;     /* scales head bob, recoil and shaking, likewise */
    /* With a live mouse the view has the last tick's angles, plus the degrees that no command has
     * taken yet, so that it never lags. Otherwise the angles are interpolated too. */
    bool live;
    double pending_turn, pending_look;
    const tc_camera *camera; /* if set, in place of the player's own */
};

struct game_view {
    tc_frame frame;        /* the caller may set its mode, colours and object lists */
    double weapon_sway[2]; /* right and down, each within -1 to 1 times `bob` */
};

/* The frame's lists belong to the game, and last until the next call. It allocates nothing and
 * does not affect play. */
struct game_view game_view_of(struct game *game, const struct view_options *options);

#endif
