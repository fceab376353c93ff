/* The part of a level that its plan shows. */
#ifndef CHECK_PLAN_FRAME_H
#define CHECK_PLAN_FRAME_H

#include "check/territory.h"

struct plan_frame {
    tc_vec3 low, high;
};

/* Holds the walls, the things that have a kind, the problems and all that was reached. A sea or a
 * plain that only surrounds them is cropped. */
struct plan_frame plan_frame_of(const struct territory *territory, const tc_report *report);

#endif
