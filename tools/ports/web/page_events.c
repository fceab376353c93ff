/* What the page tells the game. Its events join SDL's queue, to keep their order among the rest. */
#include <stdlib.h>

#include <SDL.h>
#include <emscripten.h>

#include "platform/platform.h"

static void send(platform_event event) {
    platform_event *copy = malloc(sizeof *copy);
    if (copy) {
        *copy = event;
        if (SDL_PushEvent(&(SDL_Event){.user = {.type = SDL_USEREVENT, .data1 = copy}}) <= 0) {
            free(copy);
        }
    }
}

static void touch(button_code button, bool down, int x, int y) {
    send((platform_event){down ? EVENT_PRESS : EVENT_RELEASE, button, .by_touch = true, .x = x,
                          .y = y});
}

static void tap(button_code button) {
    touch(button, true, 0, 0);
    touch(button, false, 0, 0);
}

EMSCRIPTEN_KEEPALIVE void page_press(button_code button, bool down) {
    touch(button, down, 0, 0);
}

EMSCRIPTEN_KEEPALIVE void page_click(int x, int y, bool down) {
    touch(MOUSE_LEFT, down, x, y);
}

EMSCRIPTEN_KEEPALIVE void page_scroll(bool is_up) {
    tap(is_up ? WHEEL_UP : WHEEL_DOWN);
}

EMSCRIPTEN_KEEPALIVE void page_escape(void) {
    tap(KEY_ESCAPE);
}

EMSCRIPTEN_KEEPALIVE void page_move(int x, int y, int dx, int dy) {
    send((platform_event){EVENT_MOTION, .x = x, .y = y, .dx = dx, .dy = dy});
}

EMSCRIPTEN_KEEPALIVE void page_steer(double x, double y) {
    send((platform_event){EVENT_STICK, .axis = AXIS_LEFT_X, .value = x});
    send((platform_event){EVENT_STICK, .axis = AXIS_LEFT_Y, .value = y});
}

EMSCRIPTEN_KEEPALIVE void page_fullscreen(bool is_on) {
    send((platform_event){EVENT_FULLSCREEN, .value = is_on});
}

EMSCRIPTEN_KEEPALIVE void page_pause(void) {
    send((platform_event){.type = EVENT_FOCUS_LOST});
}

EMSCRIPTEN_KEEPALIVE void page_redraw(void) {
    send((platform_event){.type = EVENT_REDRAW});
}

EMSCRIPTEN_KEEPALIVE void page_quit(void) {
    send((platform_event){.type = EVENT_QUIT});
}
