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

/* A member of `walls` across the whole view east, at a depth. */
const char *screen(const char *material, double depth);

/* Each from 0 to 255. */
struct rgb {
    double channels[3];
};
#define RGB(red, green, blue) ((struct rgb){{red, green, blue}})

/* Of the 4 by 4 pixels from a corner, over which the dither cancels. */
struct rgb block_mean(const tc_picture *picture, int x, int y);
/* The same about the middle of a frame, and about a point of the level. */
struct rgb scene_mean(const tc_frame *frame);
struct rgb scene_mean_at(const tc_frame *frame, tc_vec3 point);

/* One step of a channel of 5 bits. Rounding to the nearest is out by half of that. */
#define STEP (255.0 / 31)

#define assert_rgb(value, expected, tolerance)                                                     \
    check_rgb(value, expected, tolerance, __FILE__, __LINE__)
void check_rgb(struct rgb value, struct rgb expected, double tolerance, const char *file, int line);

#endif
