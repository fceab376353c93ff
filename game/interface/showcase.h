/* The game's screens drawn with no window, as `bench` times them. */
#ifndef INTERFACE_SHOWCASE_H
#define INTERFACE_SHOWCASE_H

#include "interface/app/app.h"

typedef enum showcase_screen {
    SHOWCASE_STATUS_BAR,
    SHOWCASE_MENU,
    SHOWCASE_AUTOMAP
} showcase_screen;

/* The title's level of options->game_path, with default settings, all of its map known, and no file
 * written. Draw it with app_draw and free it with app_destroy. Null after printing why. */
app *showcase_create(const application_options *options, showcase_screen screen);

#endif
