/* A player that reads the level and plans its own way, but acts only through commands. */
#ifndef DEMOS_BOT_H
#define DEMOS_BOT_H

#include "demos/survey.h"

enum { MAX_ROUTE = 1 << 14, MAX_REMEMBERED = 1 << 17 };

/* What it has set out to do. */
struct errand {
    bool chosen;
    const struct actor *actor; /* null for a region */
    int tag;                   /* that the region sets off, or TC_NONE */
    int length, reached;       /* of the route */
    int idle_ticks;            /* since it last got any further */
};

struct bot {
    struct game *game;
    uint64_t random;
    bool thorough; /* it does all that it can before it leaves */

    struct search survey;
    struct errand errand;
    struct path_node route[MAX_ROUTE];
    int failures[MAX_REMEMBERED]; /* for each actor: errands that came to nothing */
    bool
        entered[MAX_REMEMBERED]; /* for each tag: its region was visited, or an answer set it off */

    const struct actor *foe;
    int foe_health, futile_ticks, truce_ticks;
    int dodge; /* 1 is right, and -1 left */
    bool refuelling;
};

#endif
