#include "interface/showcase.h"

#include <string.h>

/* Long enough for the level's name to go. */
enum { SETTLING_TICKS = (BANNER_SECONDS + 1) * TICKS_PER_SECOND };

void showcase_watch_until(app *self, int tick) {
    while (self->run.watched_ticks < tick && !self->quit) {
        app_update(self, self->now + 1.0 / TICKS_PER_SECOND);
    }
}

bool showcase_watch_for(app *self, bool is_aboard) {
    for (int settled = 0; settled < SETTLING_TICKS && !self->quit;) {
        showcase_watch_until(self, self->run.watched_ticks + 1);
        bool fits =
            flight_status_of(self->run.played).aboard == is_aboard && !reader_is_open(&self->cards);
        settled = fits ? settled + 1 : 0;
    }
    return !self->quit;
}

void showcase_show(app *self, showcase_screen screen) {
    memset(self->run.known.seen, 0xFF, sizeof self->run.known.seen);
    self->news = (messages){0};
    self->chosen.values[SETTING_CHASE_VIEW] = false;
    self->hides_overlay = screen == SHOWCASE_BARE;
    self->map.shown = screen == SHOWCASE_AUTOMAP;
    if (screen == SHOWCASE_MENU) {
        app_open_menu(self, PAGE_DISPLAY);
    } else {
        app_resume(self);
    }
}
