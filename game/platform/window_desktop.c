/* The window and the main loop on a desktop. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "platform/files.h"
#include "platform/host.h"

enum { SMALLEST_WIDTH = 320, SMALLEST_HEIGHT = 200, USUAL_REFRESH_RATE = 60 };

const int SOUND_BUFFER_FRAMES = 512;

static bool driver_is(const char *name) {
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

/* With no display SDL falls back on a driver that shows nothing, which only tests ask for. */
static bool start_video(tc_report *report) {
    SDL_SetHint(SDL_HINT_MOUSE_RELATIVE_SCALING, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1"); /* its macro is new in SDL 2.24 */
    /* Bypassing turns off the whole desktop's effects. A compositor lets full screen by unasked. */
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        tc_report_add(report, TC_ERROR, "cannot open a window: %s", SDL_GetError());
        return false;
    }
    if (!SDL_getenv("SDL_VIDEODRIVER") && (driver_is("offscreen") || driver_is("dummy"))) {
        tc_report_add(report, TC_ERROR,
                      "cannot open a window: there is no display; `tiltcast shot` needs none");
        return false;
    }
    if (driver_is("x11")) {
        /* Shared memory reaches the server with no copy; SDL's default goes round by OpenGL. */
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    return true;
}

/* It fills the screen only once it is open, or SDL 2.0.22 would have no size to go back to. */
static SDL_Window *create_window(const char *title, SDL_Rect place, Uint32 state) {
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | (state & SDL_WINDOW_MAXIMIZED);
    SDL_Window *window = SDL_CreateWindow(title, place.x, place.y, place.w, place.h, flags);
    if (window) {
        SDL_SetWindowMinimumSize(window, SMALLEST_WIDTH, SMALLEST_HEIGHT);
        SDL_SetWindowFullscreen(window, state & SDL_WINDOW_FULLSCREEN_DESKTOP);
        SDL_StopTextInput(); /* or an input method would swallow keys */
    }
    return window;
}

platform *platform_open(const platform_options *options, tc_report *report) {
    platform *host = calloc(1, sizeof *host);
    if (!host || !start_video(report)) {
        platform_close(host);
        return NULL;
    }
    system_outlive_terminal();
    host->place =
        (SDL_Rect){SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, options->width, options->height};
    host->vsync = options->vsync;
    host->fullscreen = options->fullscreen;
    host->window = create_window(options->title, host->place,
                                 options->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (!host->window) {
        tc_report_add(report, TC_ERROR, "cannot open a window: %s", SDL_GetError());
        platform_close(host);
        return NULL;
    }
    return host;
}

void platform_close(platform *host) {
    if (host) {
        presenter_release(host);
        SDL_DestroyWindow(host->window);
        SDL_Quit();
        free(host);
    }
}

/* SDL tells where the inside of a window is, but a new one is placed by the corner of its frame. */
static void note_place(platform *host) {
    if (SDL_GetWindowFlags(host->window) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) {
        return;
    }
    SDL_Rect *place = &host->place;
    SDL_Point border = {0};
    SDL_GetWindowBordersSize(host->window, &border.y, &border.x, NULL, NULL);
    SDL_GetWindowPosition(host->window, &place->x, &place->y);
    SDL_GetWindowSize(host->window, &place->w, &place->h);
    place->x -= border.x;
    place->y -= border.y;
}

void platform_set_fullscreen(platform *host, bool fullscreen) {
    if (fullscreen != host->fullscreen) {
        note_place(host);
        host->fullscreen = fullscreen;
        SDL_SetWindowFullscreen(host->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

/* A window that has had a surface cannot be given a renderer, so a new one takes its place. */
void platform_set_vsync(platform *host, bool vsync) {
    if (vsync == host->vsync) {
        return;
    }
    host->vsync = vsync;
    note_place(host);
    SDL_Window *window = create_window(SDL_GetWindowTitle(host->window), host->place,
                                       SDL_GetWindowFlags(host->window));
    if (window) {
        presenter_release(host);
        SDL_DestroyWindow(host->window);
        host->window = window;
    }
}

void platform_capture_pointer(platform *host, bool captured) {
    if (captured != host->captured) {
        host->captured = captured;
        SDL_SetRelativeMouseMode(captured);
    }
}

int platform_refresh_rate(const platform *host) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(host->window), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE;
}

void platform_set_title(platform *host, const char *title) {
    SDL_SetWindowTitle(host->window, title);
}

bool platform_next_event(platform *host, double seconds, platform_event *event) {
    return events_take(host, (int)ceil(fmax(0, seconds) * 1000), event);
}

/* It sleeps before a turn takes its events, not after, so that each frame shows the newest input.
 */
void platform_repeat(platform_turn *turn, void *context) {
    double due = turn(context);
    while (isfinite(due)) {
        platform_sleep(due - platform_seconds());
        due = turn(context);
    }
}

/* ---- What only a page has to do ---- */

void platform_offer_touch(platform *host, const touch_offer *offer) {
    (void)host;
    (void)offer;
}

bool platform_files_may_change(void) {
    return true;
}

bool platform_file_is_coming(const char *path) {
    (void)path;
    return false;
}

bool platform_may_load(int levels) {
    (void)levels;
    return true;
}
