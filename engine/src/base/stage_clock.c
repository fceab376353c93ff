#include "base/stage_clock.h"

const char *tc_stage_name(tc_stage stage) {
    static const char *const names[TC_STAGE_COUNT] = {
        [TC_STAGE_GRID] = "grid",           [TC_STAGE_POLYGONS] = "polygons",
        [TC_STAGE_LANDSCAPE] = "landscape", [TC_STAGE_FLOORS] = "floors",
        [TC_STAGE_WALLS] = "walls",         [TC_STAGE_THINGS] = "things",
        [TC_STAGE_VIDEO] = "video",
    };
    return (unsigned)stage < TC_STAGE_COUNT ? names[stage] : "";
}
