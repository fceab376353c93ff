/* tiltcast tilt: the original Jaguar demo, with any picture, in a window or to a file. */
#include <stdlib.h>

#include <tiltcast/tilt.h>

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/draw_options.h"
#include "cli/output.h"
#include "cli/picture_file.h"
#include "cli/tilt_window.h"

enum { MAX_ROLL = 1000000, MAX_HORIZON = 1000000 };

struct tilt {
    char *output, *roll, *horizon;
    struct draw_options draw;
};

static tc_tilt_view first_view(const struct tilt *tilt) {
    if (tilt->draw.has_mode) {
        usage_error("--mode is for levels, not for a picture");
    }
    tc_tilt_view view = {.fov = tilt->draw.fov, .colours = tilt->draw.colours};
    if (tilt->roll) {
        view.roll = option_number("roll", tilt->roll, -MAX_ROLL, MAX_ROLL);
    }
    if (tilt->horizon) {
        view.horizon = option_number("horizon", tilt->horizon, -MAX_HORIZON, MAX_HORIZON);
    }
    return view;
}

/* The frame has the picture's own size, unless --size says otherwise. */
static void tilt_to_file(const struct tilt *tilt, const tc_picture *picture,
                         const tc_tilt_view *view, tc_report *report) {
    tc_renderer_options options = tilt->draw.renderer;
    if (options.width == 0) {
        options.width = picture->width;
        options.height = picture->height;
    }
    tc_tilter *tilter = tc_tilter_create(picture, &options, report);
    if (!tilter) {
        return;
    }
    tc_picture frame = {options.width, options.height, NULL};
    frame.pixels = calloc((size_t)frame.width * frame.height, sizeof *frame.pixels);
    if (frame.pixels) {
        tc_tilter_draw(tilter, view, frame.pixels, frame.width);
        tc_picture_save(&frame, tilt->output, report);
    } else {
        tc_report_add(report, TC_ERROR, "%s: out of memory", tilt->output);
    }
    free(frame.pixels);
    tc_tilter_destroy(tilter);
}

int command_tilt(int argc, const char **argv) {
    struct tilt tilt = {0};
    const struct poptOption options[] = {
        {"output", 'o', POPT_ARG_STRING, &tilt.output, 0, "write a picture and open no window",
         "FILE"},
        {"roll", 0, POPT_ARG_STRING, &tilt.roll, 0, "turn clockwise; keys: left and right", "DEG"},
        {"horizon", 0, POPT_ARG_STRING, &tilt.horizon, 0, "lower the horizon; keys: up and down",
         "PIXELS"},
        draw_options_entry(&tilt.draw),
        POPT_TABLEEND,
    };
    struct arguments arguments =
        arguments_parse(argc, argv, &(struct syntax){"PICTURE [OPTION...]", 1, 1, options});
    tc_tilt_view view = first_view(&tilt);
    tc_report report = {0};
    tc_picture picture = {0};
    if (tc_picture_load(arguments.words[0], &picture, &report)) {
        if (!tilt.output) {
            tilt_window_run(&picture, &tilt.draw.renderer, &view, &report);
        } else if (picture_file_spares(tilt.output, arguments.words[0], &report)) {
            tilt_to_file(&tilt, &picture, &view, &report);
        }
    }
    tc_picture_free(&picture);
    arguments_free(&arguments);
    return print_report(&report);
}
