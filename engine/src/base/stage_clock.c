#include "base/stage_clock.h"

#include <time.h>

double stage_clock_now_ms(void) {
    const double ms_per_second = 1e3;
    const double nanoseconds_per_ms = 1e6;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * ms_per_second + (double)now.tv_nsec / nanoseconds_per_ms;
}

const char *tc_stage_name(tc_stage stage) {
    static const char *const names[TC_STAGE_COUNT] = {
        [TC_STAGE_GRID] = "grid",           [TC_STAGE_POLYGONS] = "polygons",
        [TC_STAGE_LANDSCAPE] = "landscape", [TC_STAGE_FLOORS] = "floors",
        [TC_STAGE_WALLS] = "walls",         [TC_STAGE_THINGS] = "things",
        [TC_STAGE_VIDEO] = "video",
    };
    return (unsigned)stage < TC_STAGE_COUNT ? names[stage] : "";
}
