#include "bench/stage_crowd.h"

#include <math.h>

#include "bench/stage_maps.h"

/* Sizes are on a screen that is one unit from the eye, and so two wide. */
static const double HALF_HEIGHT = 9.0 / 16;
static const double SPRITE_SIZE = 0.0227;
static const double OBJECT_SIZE = 0.046;
static const double PARTICLE_SIZE = 0.004;
static const double PUFF_SIZE = 0.15;

static const float MARK_SIZE = 0.2F; /* units, as is the next */
static const float LIGHT_RADIUS = 3;

struct spot {
    tc_vec3 middle;
    float depth;
};

/* Multiples of these irrationals fill a cube more evenly than random numbers do. */
static double spread(int index, int axis) {
    static const double steps[3] = {0.8191725134, 0.6710436067, 0.5497004779};
    return fmod(0.5 + index * steps[axis], 1);
}

/* Anywhere on the screen, and in front of the floor, ceiling or wall that is seen there. */
static struct spot spot_of(const tc_frame *frame, int index) {
    double right = 2 * spread(index, 0) - 1;
    double up = (2 * spread(index, 1) - 1) * HALF_HEIGHT;
    double furthest = fmin(HALL_REACH, 0.5 / (fabs(up) + OBJECT_SIZE));
    double depth = furthest * (0.3 + 0.7 * spread(index, 2));
    tc_vec3 eye = frame->camera.position;
    return (struct spot){{eye.x + depth, eye.y + right * depth, eye.z + up * depth}, (float)depth};
}

void stage_sprites(struct stage_crowd *crowd, tc_frame *frame) {
    int disc = tc_level_find_sprite(frame->level, "disc");
    for (int i = 0; i < CROWD_SPRITES; i++) {
        struct spot spot = spot_of(frame, i);
        float size = (float)SPRITE_SIZE * spot.depth;
        spot.middle.z -= size / 2;
        crowd->sprites[i] = (tc_sprite){.sprite = disc, .position = spot.middle, .scale = size};
    }
    frame->sprites = crowd->sprites;
    frame->sprite_count = CROWD_SPRITES;
}

void stage_objects(struct stage_crowd *crowd, tc_frame *frame, bool shadows) {
    int ball = tc_level_find_model(frame->level, "ball");
    for (int i = 0; i < CROWD_OBJECTS; i++) {
        struct spot spot = spot_of(frame, CROWD_SPRITES + i);
        crowd->objects[i] = (tc_polygon_object){.model = ball,
                                                .position = spot.middle,
                                                .yaw = (float)i,
                                                .roll = (float)i,
                                                .scale = (float)OBJECT_SIZE * spot.depth,
                                                .shadow = shadows};
    }
    frame->objects = crowd->objects;
    frame->object_count = CROWD_OBJECTS;
}

void stage_particles(struct stage_crowd *crowd, tc_frame *frame) {
    for (int i = 0; i < CROWD_PARTICLES; i++) {
        struct spot spot = spot_of(frame, i);
        crowd->particles[i] = (tc_particle){.position = spot.middle,
                                            .size = (float)PARTICLE_SIZE * spot.depth,
                                            .colour = 0xFFC040,
                                            .shadow = false};
    }
    frame->particles = crowd->particles;
    frame->particle_count = CROWD_PARTICLES;
}

void stage_smoke(struct stage_crowd *crowd, tc_frame *frame) {
    for (int i = 0; i < CROWD_PUFFS; i++) {
        struct spot spot = spot_of(frame, i);
        crowd->particles[i] = (tc_particle){.position = spot.middle,
                                            .size = (float)PUFF_SIZE * spot.depth,
                                            .colour = 0x909090,
                                            .is_soft = true,
                                            .is_lit = true,
                                            .clearness = 0.5F};
    }
    frame->particles = crowd->particles;
    frame->particle_count = CROWD_PUFFS;
}

void stage_marks(struct stage_crowd *crowd, tc_frame *frame) {
    int disc = tc_level_find_sprite(frame->level, "disc");
    for (int i = 0; i < CROWD_MARKS; i++) {
        crowd->marks[i] = (tc_mark){.sprite = disc,
                                    .position = tc_vec3_flat(spot_of(frame, i).middle),
                                    .pitch = 90,
                                    .roll = (float)i,
                                    .scale = MARK_SIZE};
    }
    frame->marks = crowd->marks;
    frame->mark_count = CROWD_MARKS;
}

void stage_lights(struct stage_crowd *crowd, tc_frame *frame) {
    static const uint32_t colours[] = {0x402008, 0x082040, 0x104010, 0x303030};
    for (int i = 0; i < CROWD_LIGHTS; i++) {
        crowd->lights[i] = (tc_light){.position = spot_of(frame, i).middle,
                                      .colour = colours[i % (sizeof colours / sizeof *colours)],
                                      .radius = LIGHT_RADIUS};
    }
    frame->lights = crowd->lights;
    frame->light_count = CROWD_LIGHTS;
}

const tc_object_list *stage_glyphs(struct stage_crowd *crowd, const tc_level *level,
                                   const tc_picture *frame) {
    enum { SIDE = 8, SCALE = 2 * TC_SCALE_ONE };
    static const uint8_t letter[SIDE] = {0x18, 0x3C, 0x66, 0x66, 0x7E, 0x66, 0x66, 0x00};
    for (int i = 0; i < CROWD_GLYPHS; i++) {
        crowd->glyphs[i] = (tc_object){.type = TC_OBJECT_SCALED_BITMAP,
                                       .bitmap = {.pixels = letter,
                                                  .stride = 1,
                                                  .x = (int)(spread(i, 0) * frame->width),
                                                  .y = (int)(spread(i, 1) * frame->height),
                                                  .width = SIDE,
                                                  .height = SIDE,
                                                  .depth = 1,
                                                  .palette_offset = (uint8_t)i,
                                                  .flags = TC_BITMAP_TRANS,
                                                  .scale_x = SCALE,
                                                  .scale_y = SCALE}};
    }
    crowd->glyph_list = (tc_object_list){
        .objects = crowd->glyphs, .count = CROWD_GLYPHS, .palette = tc_level_palette(level)};
    return &crowd->glyph_list;
}
