/* The part of a level that its plan shows, and a panel for each storey. */
#ifndef CHECK_PLAN_FRAME_H
#define CHECK_PLAN_FRAME_H

#include "check/playthrough.h"

enum { MOST_PANELS = 64 };

struct plan_frame {
    tc_vec2 low, high;
    int panel_count;
    double heights[MOST_PANELS]; /* of each panel's floor, rising; the first is -INFINITY */
};

/* Holds the walls, the things that have a kind, the problems and all that was reached. A sea or a
 * plain that only surrounds them is cropped. A roof gets a panel only if it is walked on, or holds
 * something. */
struct plan_frame plan_frame_of(const struct playthrough *play, const tc_report *report);

int plan_frame_panel_of(const struct plan_frame *frame, const tc_level *level, tc_vec3 place);

#endif
