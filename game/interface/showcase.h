/* The game's screens with no player, as `bench` and `sheet` draw them. */
#ifndef INTERFACE_SHOWCASE_H
#define INTERFACE_SHOWCASE_H

#include "interface/app/app.h"

typedef enum showcase_screen {
    SHOWCASE_BARE, /* the view, with nothing over it */
    SHOWCASE_PLAY,
    SHOWCASE_MENU,
    SHOWCASE_AUTOMAP,
    SHOWCASE_SCREENS,
} showcase_screen;

/* These take an application that watches a recording. */
void showcase_watch_until(app *self, int tick);
/* Goes on until the player has been a while on foot, or aboard. False if that never comes. */
bool showcase_watch_for(app *self, bool is_aboard);

/* With all of the map known, and a craft seen from its cockpit. */
void showcase_show(app *self, showcase_screen screen);

#endif
