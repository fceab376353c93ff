/* The colours of a plan, and which of them the ground has. */
#ifndef CHECK_PLAN_GROUND_H
#define CHECK_PLAN_GROUND_H

#include "check/playthrough.h"

enum {
    VOID_COLOUR = 0x14161C,
    WALL_COLOUR = 0x2E3442,
    FLOOR_COLOUR = 0xD9D2C0,
    LAND_COLOUR = 0x86B466,
    SEA_COLOUR = 0x4F86C0,
    PAD_COLOUR = 0xB8BCC4,
    STEEP_COLOUR = 0x8A5030,
    UNREACHED_COLOUR = 0x4A4658,
    EXIT_COLOUR = 0x18C860,
    HARM_COLOUR = 0xE07838,
    SECRET_COLOUR = 0xC078E0,
    MOVER_COLOUR = 0xE8A810,
    GLASS_COLOUR = 0x38C0E0,
    STEP_COLOUR = 0x807A6C,
    ENEMY_COLOUR = 0xA03828,
    PICKUP_COLOUR = 0x3878D8,
    START_COLOUR = 0x1040FF,
    PROBLEM_COLOUR = 0xFF1818,
    BLACK = 0x000000,
    WHITE = 0xFFFFFF,
};

/* Of the storey whose floor is at about the place's height, or of the lowest for -INFINITY. `scale`
 * is in pixels to a unit. */
uint32_t plan_ground_colour(const struct playthrough *play, tc_vec3 place, double scale);

#endif
