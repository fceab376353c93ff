/* The parts of a level that the player has seen, which are all that the automap shows. */
#ifndef INTERFACE_HUD_EXPLORED_H
#define INTERFACE_HUD_EXPLORED_H

#include <tiltcast/render.h>

enum { EXPLORED_SIDE = 256, EXPLORED_UPPER_STOREYS = 7 };

typedef struct explored {
    double left, top, cell_size; /* in units */
    int looks;
    uint8_t seen[EXPLORED_SIDE * EXPLORED_SIDE / 8]; /* a bit a cell, of its lowest storey */
    /* The same of those above it. In a higher building, storeys that are far apart share bits. */
    uint8_t upstairs[EXPLORED_UPPER_STOREYS][EXPLORED_SIDE * EXPLORED_SIDE / 8];
} explored;

/* Fits the cells to a level, with none seen. */
void explored_reset(explored *known, const tc_level *level);

/* Adds what was seen of an earlier version of the level. */
void explored_carry_over(explored *known, const explored *earlier);

/* Follows a few lines of sight, and different ones each time: call it on every tick. */
void explored_look(explored *known, const tc_level *level, tc_vec3 eye, double yaw);

/* Whether a point is in, or at the edge of, a cell that has been seen in the storey of its height.
 * -INFINITY asks of the lowest. */
bool explored_near(const explored *known, const tc_level *level, tc_vec3 point);

#endif
