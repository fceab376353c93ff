#include "interface/showcase.h"

#include <string.h>

app *showcase_create(const application_options *options, showcase_screen screen) {
    app *self = app_create(options, NULL, 0);
    if (!self) {
        return NULL;
    }
    memset(self->run.known.seen, 0xFF, sizeof self->run.known.seen);
    self->map.shown = screen == SHOWCASE_AUTOMAP;
    if (screen == SHOWCASE_MENU) {
        app_open_menu(self, PAGE_DISPLAY);
    } else {
        app_resume(self);
    }
    return self;
}
