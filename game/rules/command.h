/* What the player does in one tick. Nothing else steers the simulation. */
#ifndef RULES_COMMAND_H
#define RULES_COMMAND_H

#include <stdint.h>

enum {
    TICKS_PER_SECOND = 60,
    COMMAND_FULL = 127, /* an axis pushed all the way */
    COMMAND_STEPS_PER_DEGREE = 128,
};

enum command_button {
    COMMAND_FIRE = 1 << 0,
    COMMAND_USE = 1 << 1, /* doors, switches, boarding and leaving; it acts when pressed */
    COMMAND_RUN = 1 << 2,
    COMMAND_CLIMB = 1 << 3,   /* the craft's full thrust; on foot, jumps */
    COMMAND_DESCEND = 1 << 4, /* lets the craft sink; on foot, crouches */
    COMMAND_BOOST = 1 << 5,
    COMMAND_RAW = 1 << 6,   /* the craft is flown with no help, as Lander's was */
    COMMAND_TORCH = 1 << 7, /* held for as long as the torch is not as the game starts it */
};

/* Values of `weapon`. The first three answer a story's card, and do nothing while there is none. */
enum {
    COMMAND_FIRST_CHOICE = 128, /* and so on */
    COMMAND_GO_ON = 252,        /* to the next page, or past the last if it has no choices */
    COMMAND_GO_BACK = 253,
    COMMAND_NEXT_WEAPON = 254,
    COMMAND_PREVIOUS_WEAPON = 255,
};

/* All zero does nothing. Every value is valid. */
struct command {
    int8_t forward;
    int8_t strafe;   /* positive is right */
    int8_t lean;     /* positive is right; in the craft it rolls */
    uint8_t buttons; /* those that are held */
    uint8_t weapon;  /* 1 picks the first, and so on; or one of the values above */
    int16_t turn;    /* positive is right, in steps */
    int16_t look;    /* positive is up, in steps */
};

/* Takes the whole steps out of an angle in degrees, and leaves the rest for the next tick. */
int16_t command_take_angle(double *degrees);

#endif
