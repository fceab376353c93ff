/* The drawing options, as the commands that open the game's window pass them on. */
#ifndef CLI_DISPLAY_REQUEST_H
#define CLI_DISPLAY_REQUEST_H

#include "cli/draw_options.h"
#include "interface/application.h"

static inline display_request display_request_of(const struct draw_options *draw) {
    return (display_request){
        .width = draw->renderer.width,
        .height = draw->renderer.height,
        .fov = draw->fov,
        .threads = draw->renderer.threads,
        .isa = draw->renderer.isa,
        .has_colours = draw->has_colours,
        .colours = draw->colours,
        .pixel_size = draw->renderer.pixel_size,
        .has_mode = draw->has_mode,
        .mode = draw->mode,
    };
}

#endif
