#include "bench/canvas.h"

#include <stdlib.h>

enum { CACHE_LINE = 64 };

bool canvas_open(struct canvas *canvas, const tc_renderer_options *options, tc_report *report) {
    *canvas = (struct canvas){.renderer = tc_renderer_create(options, report)};
    if (!canvas->renderer) {
        return false;
    }
    size_t size = (size_t)options->width * options->height * sizeof(uint32_t);
    canvas->block = malloc(size + CACHE_LINE);
    if (!canvas->block) {
        tc_report_add(report, TC_ERROR, "out of memory for the frame");
        return false;
    }
    void *pixels = canvas->block + (-(uintptr_t)canvas->block % CACHE_LINE);
    canvas->picture = (tc_picture){options->width, options->height, pixels};
    return true;
}

void canvas_draw(const struct canvas *canvas, const tc_frame *frame) {
    tc_render(canvas->renderer, frame, canvas->picture.pixels, canvas->picture.width);
}

void canvas_close(struct canvas *canvas) {
    tc_renderer_destroy(canvas->renderer);
    free(canvas->block);
}
