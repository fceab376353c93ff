#include "interface/contact_sheet.h"

#include <stdlib.h>

#include "interface/showcase.h"
#include "rules/maths.h"

static void draw_frames(app *self, struct sheet_plan plan, display_request size, tc_picture sheet) {
    int count = plan.columns * plan.rows;
    double last = tc_min(plan.to * TICKS_PER_SECOND, recording_length(self->run.watched));
    double first = tc_min(plan.from * TICKS_PER_SECOND, last);
    for (int i = 0; i < count && !self->failed; i++) {
        size_t top = (size_t)(i / plan.columns) * (size_t)size.height;
        size_t left = (size_t)(i % plan.columns) * (size_t)size.width;
        showcase_watch_until(self, (int)lround(mix(first, last, i / tc_max(count - 1, 1))));
        app_draw(self, (platform_frame){.pixels = sheet.pixels + top * (size_t)sheet.width + left,
                                        .width = size.width,
                                        .height = size.height,
                                        .pitch = sheet.width});
    }
}

tc_picture contact_sheet_draw(const application_options *options, struct sheet_plan plan) {
    tc_picture sheet = {plan.columns * options->display.width, plan.rows * options->display.height,
                        NULL};
    app *self = app_create(options, NULL, 0);
    if (!self) {
        return sheet;
    }
    self->shows_whereabouts = true;
    sheet.pixels = calloc((size_t)sheet.width * (size_t)sheet.height, sizeof *sheet.pixels);
    if (sheet.pixels) {
        draw_frames(self, plan, options->display, sheet);
    } else {
        tc_report_add(&self->problems, TC_ERROR, "out of memory for the sheet");
    }
    if (!app_destroy(self)) {
        free(sheet.pixels);
        sheet.pixels = NULL;
    }
    return sheet;
}
