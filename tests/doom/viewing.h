/* Looking at an imported level, in Doom's own measures. */
#ifndef DOOM_VIEWING_H
#define DOOM_VIEWING_H

#include <tiltcast/render.h>

enum { VIEW_SIDE = 33 };

tc_vec3 at(double x, double y, double z);

/* Unlit. */
void view_draw(const tc_level *level, tc_camera camera, double seconds,
               uint32_t pixels[VIEW_SIDE * VIEW_SIDE]);
/* What is due east of a point near the west wall of the small levels' first room. */
uint32_t colour_seen(const tc_level *level, double y, double z);

/* Keeps an installed Freedoom out of the tests that follow. */
void hide_freedoom(void);

#endif
