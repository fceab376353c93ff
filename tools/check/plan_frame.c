#include "check/plan_frame.h"

#include <math.h>

#define MARGIN 3.0 /* units */

static void take_in(struct plan_frame *frame, double x, double y) {
    territory_take_in(&frame->low, &frame->high, (tc_vec3){x, y, 0}, MARGIN);
}

static void take_in_line(void *frame, const tc_line *line) {
    if (line->type != TC_LINE_STEP) {
        take_in(frame, line->from[0], line->from[1]);
        take_in(frame, line->to[0], line->to[1]);
    }
}

struct plan_frame plan_frame_of(const struct territory *territory, const tc_report *report) {
    const tc_level_info *info = tc_level_describe(territory->level);
    struct plan_frame all = {territory->low, territory->high};
    if (territory->overflowed) {
        return all;
    }
    struct plan_frame frame = {info->start, info->start};
    take_in(&frame, info->start.x, info->start.y);
    for (int i = 0; i < territory->stand_count; i++) {
        take_in(&frame, territory->stands[i].feet.x, territory->stands[i].feet.y);
    }
    for (int i = 0; i < info->thing_count; i++) {
        if (info->things[i].kind) {
            take_in(&frame, info->things[i].position.x, info->things[i].position.y);
        }
    }
    for (int i = 0; i < report->problem_count; i++) {
        if (report->problems[i].has_point) {
            take_in(&frame, report->problems[i].x, report->problems[i].y);
        }
    }
    tc_level_outline(territory->level, (double[]){all.low.x, all.low.y},
                     (double[]){all.high.x, all.high.y}, take_in_line, &frame);
    return (struct plan_frame){{fmax(frame.low.x, all.low.x), fmax(frame.low.y, all.low.y), 0},
                               {fmin(frame.high.x, all.high.x), fmin(frame.high.y, all.high.y), 0}};
}
