#include "bench/canvas.h"

#include <stdlib.h>

enum { CACHE_LINE = 64 };

bool canvas_open(struct canvas *canvas, const tc_renderer_options *options, tc_report *report) {
    *canvas = (struct canvas){.renderer = tc_renderer_create(options, report)};
    if (!canvas->renderer) {
        return false;
    }
    size_t size = (size_t)options->width * options->height * sizeof(uint32_t);
    uint32_t *pixels = aligned_alloc(CACHE_LINE, (size / CACHE_LINE + 1) * CACHE_LINE);
    if (!pixels) {
        tc_report_add(report, TC_ERROR, "out of memory for the frame");
    }
    canvas->picture = (tc_picture){options->width, options->height, pixels};
    return pixels != NULL;
}

void canvas_draw(const struct canvas *canvas, const tc_frame *frame) {
    tc_render(canvas->renderer, frame, canvas->picture.pixels, canvas->picture.width);
}

void canvas_close(struct canvas *canvas) {
    tc_renderer_destroy(canvas->renderer);
    free(canvas->picture.pixels);
}
