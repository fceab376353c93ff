/* How a player wants a game shown. */
#ifndef RULES_VIEW_VIEW_OPTIONS_H
#define RULES_VIEW_VIEW_OPTIONS_H

#include <tiltcast/render.h>

struct view_options {
    double between; /* 0 is the tick before the last, and 1 the last */
    double fov;     /* as in tc_camera */
    double tilt;    /* scales all roll: 0 is none, and 1 as designed, which is slight on foot */
    double bob;     /* scales head bob, recoil and shaking, likewise */
    double calm;    /* 1 takes all the light from flashes, and 0 none */
    bool chases;    /* a craft is seen from behind */
    /* With a live mouse the view has the last tick's angles, plus the degrees that no command has
     * taken yet, so that it never lags. Otherwise the angles are interpolated too. */
    bool live;
    double pending_turn, pending_look;
    const tc_camera *camera; /* if set, in place of the player's own */
};

#endif
