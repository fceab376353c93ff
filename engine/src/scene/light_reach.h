/* What a moving light can reach. The sources find it as they find what the eye sees. */
#ifndef SCENE_LIGHT_REACH_H
#define SCENE_LIGHT_REACH_H

#include "scene/beam.h"
#include "view/frame_lights.h"

/* The band has room for REACH_ROWS. */
void scan_light_reach(struct band *band, const struct view *eye_view, struct placed_light *placed)
    KERNEL(scan_light_reach);

#endif
