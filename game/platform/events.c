/* Turns SDL's events into ours. Each reader returns whether it made one. */
#include <math.h>
#include <stdlib.h>

#include "platform/host.h"

/* The gap between the two keeps a trigger that rests on the edge from chattering. */
static const double TRIGGER_PRESS = 0.35;
static const double TRIGGER_RELEASE = 0.25;

static bool set_button(platform_event *event, int button, bool down) {
    event->type = down ? EVENT_PRESS : EVENT_RELEASE;
    event->button = (button_code)button;
    return true;
}

static bool set_type(platform_event *event, platform_event_type type) {
    event->type = type;
    return true;
}

/* On a HiDPI display a point of the window is several pixels. */
static void set_pointer(const platform *host, platform_event *event, int x, int y) {
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(host->window, &width, &height);
    event->x = x * host->frame_width / width;
    event->y = y * host->frame_height / height;
}

static bool read_key(const SDL_KeyboardEvent *key, platform_event *event) {
    event->repeat = key->repeat;
    event->alt = key->keysym.mod & KMOD_ALT;
    return key->keysym.scancode != SDL_SCANCODE_UNKNOWN &&
           set_button(event, key->keysym.scancode, key->state == SDL_PRESSED);
}

static bool read_click(const platform *host, const SDL_MouseButtonEvent *click,
                       platform_event *event) {
    set_pointer(host, event, click->x, click->y);
    return click->button <= SDL_BUTTON_X2 &&
           set_button(event, MOUSE_LEFT + click->button - SDL_BUTTON_LEFT,
                      click->state == SDL_PRESSED);
}

static bool read_motion(const platform *host, const SDL_MouseMotionEvent *motion,
                        platform_event *event) {
    set_pointer(host, event, motion->x, motion->y);
    event->dx = motion->xrel;
    event->dy = motion->yrel;
    return set_type(event, EVENT_MOTION);
}

static bool read_wheel(platform *host, const SDL_MouseWheelEvent *wheel, platform_event *event) {
    if (wheel->y == 0) {
        return false;
    }
    host->notch = wheel->y > 0 ? WHEEL_UP : WHEEL_DOWN;
    return set_button(event, host->notch, true);
}

static bool read_axis(platform *host, const SDL_ControllerAxisEvent *axis, platform_event *event) {
    event->value = fmax(-1, (double)axis->value / SDL_JOYSTICK_AXIS_MAX);
    if (axis->axis < AXIS_COUNT) {
        event->axis = (stick_axis)axis->axis;
        return set_type(event, EVENT_STICK);
    }
    int side = axis->axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
    bool was_down = host->trigger_down[side];
    host->trigger_down[side] = event->value > (was_down ? TRIGGER_RELEASE : TRIGGER_PRESS);
    return host->trigger_down[side] != was_down &&
           set_button(event, PAD_LEFT_TRIGGER + side, !was_down);
}

static bool read_pad(platform *host, const SDL_Event *raw, platform_event *event) {
    switch (raw->type) {
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(raw->cdevice.which);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(raw->cdevice.which));
        return set_type(event, EVENT_PAD_LOST);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return raw->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT &&
               set_button(event, PAD_A + raw->cbutton.button, raw->cbutton.state == SDL_PRESSED);
    case SDL_CONTROLLERAXISMOTION:
        return read_axis(host, &raw->caxis, event);
    default:
        return false;
    }
}

static bool read_window(const SDL_WindowEvent *window, platform_event *event) {
    switch (window->event) {
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED:
        return set_type(event, EVENT_FOCUS_LOST);
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        return set_type(event, EVENT_REDRAW);
    default:
        return false;
    }
}

static bool read_event(platform *host, const SDL_Event *raw, platform_event *event) {
    *event = (platform_event){0};
    switch (raw->type) {
    case SDL_QUIT:
        return set_type(event, EVENT_QUIT);
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return read_key(&raw->key, event);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return read_click(host, &raw->button, event);
    case SDL_MOUSEMOTION:
        return read_motion(host, &raw->motion, event);
    case SDL_MOUSEWHEEL:
        return read_wheel(host, &raw->wheel, event);
    case SDL_WINDOWEVENT:
        return read_window(&raw->window, event);
    case SDL_USEREVENT:
        *event = *(const platform_event *)raw->user.data1;
        free(raw->user.data1);
        return true;
    default:
        return read_pad(host, raw, event);
    }
}

/* Looking for gamepads is slow, so it waits until the window has been drawn. */
static void start_pads(platform *host) {
    if (!host->pads_started && host->frame_width > 0) {
        host->pads_started = true;
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

bool events_take(platform *host, int milliseconds, platform_event *event) {
    start_pads(host);
    if (host->notch != BUTTON_NONE) {
        *event = (platform_event){.type = EVENT_RELEASE, .button = host->notch};
        host->notch = BUTTON_NONE;
        return true;
    }
    SDL_Event raw;
    for (; SDL_WaitEventTimeout(&raw, milliseconds); milliseconds = 0) {
        if (read_event(host, &raw, event)) {
            return true;
        }
    }
    return false;
}

double platform_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}
