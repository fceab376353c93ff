/* Things spread evenly through the view from the start of the benchmark's hall. */
#ifndef BENCH_STAGE_CROWD_H
#define BENCH_STAGE_CROWD_H

#include <tiltcast/object_processor.h>
#include <tiltcast/picture.h>
#include <tiltcast/render.h>

enum { CROWD_SPRITES = 1000, CROWD_OBJECTS = 200, CROWD_PARTICLES = 2000, CROWD_GLYPHS = 300 };
enum { CROWD_PUFFS = 100, CROWD_MARKS = 64, CROWD_LIGHTS = 16 };

struct stage_crowd {
    tc_sprite sprites[CROWD_SPRITES];
    tc_polygon_object objects[CROWD_OBJECTS];
    tc_particle particles[CROWD_PARTICLES];
    tc_mark marks[CROWD_MARKS];
    tc_light lights[CROWD_LIGHTS];
    tc_object glyphs[CROWD_GLYPHS];
    tc_object_list glyph_list;
};

/* Each places things in `crowd` and gives them to the frame. At 16:9 and a field of view of 90,
 * the sprites and the objects together cover a quarter of the view. */
void stage_sprites(struct stage_crowd *crowd, tc_frame *frame);
void stage_objects(struct stage_crowd *crowd, tc_frame *frame, bool shadows);
void stage_particles(struct stage_crowd *crowd, tc_frame *frame);
void stage_smoke(struct stage_crowd *crowd, tc_frame *frame); /* enough to cover it once */
void stage_marks(struct stage_crowd *crowd, tc_frame *frame);
void stage_lights(struct stage_crowd *crowd, tc_frame *frame);

/* Letters of 16 by 16 pixels in the level's palette, all over a frame. */
const tc_object_list *stage_glyphs(struct stage_crowd *crowd, const tc_level *level,
                                   const tc_picture *frame);

#endif
