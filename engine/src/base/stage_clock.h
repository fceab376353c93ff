/* Shares one worker's time out among the stages of a frame. */
#ifndef BASE_STAGE_CLOCK_H
#define BASE_STAGE_CLOCK_H

#include <tiltcast/render.h>

#include "system/system.h"

struct stage_clock {
    _Alignas(64) bool running; /* aligned so that workers share no cache line */
    double last_ms;
    double stage_ms[TC_STAGE_COUNT];
};

static inline void stage_clock_resume(struct stage_clock *clock) {
    if (clock->running) {
        clock->last_ms = system_milliseconds();
    }
}

/* Charges the time since the last call to a stage. */
static inline void stage_clock_charge(struct stage_clock *clock, tc_stage stage) {
    if (clock->running) {
        double now = system_milliseconds();
        clock->stage_ms[stage] += now - clock->last_ms;
        clock->last_ms = now;
    }
}

#endif
