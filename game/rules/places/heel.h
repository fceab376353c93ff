/* A level that heels, as a ship does. Its solids stay where they are, and gravity leans. */
#ifndef RULES_PLACES_HEEL_H
#define RULES_PLACES_HEEL_H

#include "rules/state.h"

void heel_step(struct heel *heel);

static inline bool heel_is_set(const struct heel *heel) {
    return heel->period > 0;
}

/* Degrees down towards its yaw, with the swell. */
double heel_angle(const struct heel *heel);
/* A level vector that points downhill, and is as long as the slope has degrees. */
tc_vec3 heel_downhill(const struct heel *heel);

/* The velocity that the slope adds to someone on foot. Standing still gives a better grip. */
tc_vec3 heel_drift(const struct game *game, tc_vec3 wish);

/* The angles, as a camera has them, of what faces `yaw` and is level with the true horizon. */
struct plumb {
    double yaw, pitch, roll;
};

struct plumb heel_plumb(tc_vec3 downhill, double yaw);

#endif
