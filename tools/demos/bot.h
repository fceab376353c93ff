/* A player that reads the level and plans its own way, but acts only through commands. */
#ifndef DEMOS_BOT_H
#define DEMOS_BOT_H

#include "demos/route.h"
#include "demos/survey.h"

enum { MAX_PATH_LENGTH = 1 << 14, MAX_REMEMBERED = 1 << 17, TROUBLE_SIZE = 256 };

/* What it has set out to do. */
struct errand {
    bool chosen;
    const struct actor *actor; /* null for a region */
    int tag;                   /* that the region sets off, or TC_NONE */
    int length, reached;       /* of the path */
    int idle_ticks;            /* since it last got any further */
};

/* How far it has got with a route. */
struct progress {
    int step;
    int ticks, idle_ticks; /* of this step: all, and those in which it did not fight */
    int setbacks;          /* times in this step that it found no way, or was stopped */
    int rest;              /* ticks until it looks for a way again */
    int phase;             /* of a step that has several; 0 at first */
    tc_vec3 station;       /* where the last step that went anywhere was to end */
    tc_vec3 nearest;       /* to the step's place, of all that it could walk to */
};

struct bot {
    struct game *game;
    uint64_t random;
    bool thorough; /* it does all that it can before it leaves */

    struct search survey;
    struct errand errand;
    struct path_node path[MAX_PATH_LENGTH];
    int failures[MAX_REMEMBERED]; /* for each actor: errands that came to nothing */
    bool
        entered[MAX_REMEMBERED]; /* for each tag: its region was visited, or an answer set it off */

    const struct route *route;
    struct progress progress;
    char trouble[TROUBLE_SIZE]; /* why it has given up, or "" */
    enum manner manner;
    int weapon; /* the one that it is to use, or TC_NONE for the best */
    bool torch_switched;

    const struct actor *foe;
    int foe_health, futile_ticks, truce_ticks;
    int dodge; /* 1 is right, and -1 left */
    bool refuelling;
};

#endif
