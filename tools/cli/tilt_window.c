#include "cli/tilt_window.h"

#include <math.h>

#include "platform/platform.h"

enum {
    DEFAULT_WIDTH = 1280,
    DEFAULT_HEIGHT = 720,
    ROLL_SPEED = 60,    /* degrees a second */
    HORIZON_SPEED = 30, /* percent of the frame's height a second */
    IDLE_SECONDS = 1,
};

enum arrow { LEFT, RIGHT, UP, DOWN, ARROWS };

struct demo {
    platform *host;
    const tc_picture *picture;
    tc_renderer_options options;
    tc_tilter *tilter;
    tc_tilt_view view;
    tc_report *report;
    double moved_at;
    bool held[ARROWS];
    bool fullscreen, stale, closed;
};

static enum arrow arrow_of(button_code button) {
    static const button_code buttons[ARROWS][2] = {
        {KEY_LEFT, PAD_LEFT}, {KEY_RIGHT, PAD_RIGHT}, {KEY_UP, PAD_UP}, {KEY_DOWN, PAD_DOWN}};
    enum arrow arrow = LEFT;
    while (arrow < ARROWS && button != buttons[arrow][0] && button != buttons[arrow][1]) {
        arrow++;
    }
    return arrow;
}

static bool is_moving(const struct demo *demo) {
    return demo->held[LEFT] != demo->held[RIGHT] || demo->held[UP] != demo->held[DOWN];
}

static void move(struct demo *demo, const bool held[ARROWS], double seconds) {
    double height = demo->options.height;
    double drop = (held[DOWN] - held[UP]) * height * HORIZON_SPEED / 100 * seconds;
    demo->view.roll += (held[RIGHT] - held[LEFT]) * ROLL_SPEED * seconds;
    demo->view.horizon += drop;
    demo->stale = true;
}

/* A tap that is over within one frame still moves the picture by that frame's worth. */
static void press(struct demo *demo, const platform_event *event) {
    enum arrow arrow = arrow_of(event->button);
    if (arrow < ARROWS) {
        bool only[ARROWS] = {0};
        only[arrow] = true;
        demo->held[arrow] = true;
        move(demo, only, 1.0 / platform_refresh_rate(demo->host));
    } else if (event->button == KEY_SPACE || event->button == PAD_A) {
        demo->view.roll = 0;
        demo->view.horizon = 0;
        demo->stale = true;
    } else if (event->button == KEY_ENTER && event->alt) {
        demo->fullscreen = !demo->fullscreen;
        platform_set_fullscreen(demo->host, demo->fullscreen);
    } else if (event->button == KEY_ESCAPE) {
        demo->closed = true;
    }
}

static void handle(struct demo *demo, const platform_event *event) {
    bool lost = event->type == EVENT_FOCUS_LOST || event->type == EVENT_PAD_LOST;
    for (enum arrow arrow = LEFT; arrow < ARROWS; arrow++) {
        if (lost || (event->type == EVENT_RELEASE && arrow_of(event->button) == arrow)) {
            demo->held[arrow] = false;
        }
    }
    if (event->type == EVENT_PRESS && !event->repeat) {
        press(demo, event);
    }
    demo->stale |= event->type == EVENT_REDRAW;
    demo->closed |= event->type == EVENT_QUIT;
}

static void draw(struct demo *demo) {
    platform_frame frame = platform_begin_frame(demo->host);
    demo->stale = false;
    if (!frame.pixels) {
        return;
    }
    if (!demo->tilter || frame.width != demo->options.width ||
        frame.height != demo->options.height) {
        demo->options.width = frame.width;
        demo->options.height = frame.height;
        tc_tilter_destroy(demo->tilter);
        demo->tilter = tc_tilter_create(demo->picture, &demo->options, demo->report);
    }
    if (!demo->tilter) {
        demo->closed = true;
        return;
    }
    tc_tilter_draw(demo->tilter, &demo->view, frame.pixels, frame.pitch);
    platform_present(demo->host);
}

/* Draws only what has changed, and no faster than the display even if vsync does not wait. */
static double take_turn(void *context) {
    struct demo *demo = context;
    if (is_moving(demo)) {
        move(demo, demo->held, platform_seconds() - demo->moved_at);
    }
    platform_event event;
    while (!demo->closed &&
           platform_next_event(demo->host, demo->stale ? 0 : IDLE_SECONDS, &event)) {
        handle(demo, &event);
    }
    demo->moved_at = platform_seconds();
    if (demo->stale && !demo->closed) {
        draw(demo);
    }
    return demo->closed ? INFINITY : demo->moved_at + 1.0 / platform_refresh_rate(demo->host);
}

void tilt_window_run(const tc_picture *picture, const tc_renderer_options *options,
                     const tc_tilt_view *view, tc_report *report) {
    platform_options window = {.title = "Tiltcast: tilt with the arrow keys",
                               .width = options->width ? options->width : DEFAULT_WIDTH,
                               .height = options->height ? options->height : DEFAULT_HEIGHT,
                               .vsync = true};
    struct demo demo = {
        .picture = picture, .options = *options, .view = *view, .report = report, .stale = true};
    demo.host = platform_open(&window, report);
    if (!demo.host) {
        return;
    }
    platform_repeat(take_turn, &demo);
    tc_tilter_destroy(demo.tilter);
    platform_close(demo.host);
}
