/* Runs the application with no window, on a small game in the scratch folder and a made-up clock.
 */
#ifndef INTERFACE_RIG_H
#define INTERFACE_RIG_H

#include "interface/app/app.h"

enum { RIG_WIDTH = 640, RIG_HEIGHT = 360 };

/* The text of a level: a corridor that runs east to an exit, with walls of one colour. */
const char *rig_level(const char *name, const char *wall_colour);

/* Writes a game of two such levels, first.json and second.json, into a scratch folder. */
application_options rig_game(const char *folder);

/* Its data folder is "data" within the scratch folder of that name. */
app *rig_start(const char *folder, application_options options);
/* The same, from a fresh game, and already playing its first level. */
app *rig_play(const char *folder);

void rig_press(app *self, const char *button);
void rig_release(app *self, const char *button);
void rig_tap(app *self, const char *button);
void rig_hold(app *self, const char *button, double seconds);
/* Moves down the menu to an item, and presses Enter. */
void rig_choose(app *self, const char *text);
/* Lets time pass, in frames of a sixtieth of a second. */
void rig_wait(app *self, double seconds);

struct game_status rig_status(const app *self);
/* RIG_WIDTH by RIG_HEIGHT pixels, which last until the next call. */
const uint32_t *rig_draw(app *self);
/* Draws, and gives every text that is on the screen, a line each. */
const char *rig_screen_text(app *self);
/* All that has been printed since the last call. */
const char *rig_printed(void);

#endif
