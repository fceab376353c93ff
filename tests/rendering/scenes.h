/* What the tests of single scenes share. Each frame's level lasts until the next is made. */
#ifndef RENDERING_SCENES_H
#define RENDERING_SCENES_H

#include "reference/studio.h"

enum { SCENE_WIDTH = 160, SCENE_HEIGHT = 90, SCENE_PIXELS = SCENE_WIDTH * SCENE_HEIGHT };

/* The studio's plain materials, rounded to 5, 6 and 5 bits. */
#define RED 0xFFDE2021U
#define GREEN 0xFF21BE42U
#define BLUE 0xFF2130DEU
#define WHITE 0xFFEFEFEFU

/* An unlit view of a studio map, facing east with 90 degrees across. */
tc_frame scene(const char *keys, tc_vec3 eye);

/* These draw at the size above. The picture lasts until the next but one is drawn. */
const tc_picture *scene_draw(const tc_frame *frame);
bool scene_is_right(const tc_frame *frame);
int scene_count(const tc_frame *frame, uint32_t colour);
uint32_t scene_middle(const tc_frame *frame);
int scene_differences(const tc_frame *a, const tc_frame *b);

#endif
