/* Finding where a body can go, and by what way. The search lays a lattice on the level as it
 * spreads: a step exists if the body can really walk it. So it needs to know nothing of grids,
 * sectors, slopes or storeys. Enemies, `check` and the recording bot differ only in their walker.
 */
#ifndef RULES_NAVIGATION_SEARCH_H
#define RULES_NAVIGATION_SEARCH_H

#include <tiltcast/world.h>

#include "rules/navigation/frontier.h"
#include "rules/navigation/lattice.h"

struct game;
struct search;

struct walker {
    tc_body_size size;
    double max_drop; /* 0 for any */
    /* With a speed it runs wherever that takes it, into gaps and off ledges. With none it steps
     * from point to point of the lattice, and a wall may push it off one by `nudge`. */
    double speed, nudge;
    double jump; /* how high one with a speed lifts its feet; 0 cannot */
    bool goes_diagonally;
    bool leaves_doors_open;
    int lift_stops; /* the parts of a lift's travel after which it may step off; 0 never rides */
    bool (*can_work)(const struct game *game, int mover);
    /* What it costs to get to a node from its `next`; INFINITY bars it. Null is free. */
    double (*toll)(const struct search *search, const struct path_node *node);
    bool seeks_cheapest; /* else it finds the fewest steps */
};

/* Fill in the first three and the bounds, and then create it. */
struct search {
    const struct game *game;
    struct walker walker;
    struct lattice lattice;
    tc_vec2 low, high; /* of the lattice's points that it may go to */

    tc_level *level; /* a state of its own, in which it tries the movers */
    struct frontier frontier;
    int sweep;
    bool overflowed; /* there are places that it had no room for */
};

/* False when memory runs out. Destroy it either way. */
bool search_create(struct search *search);
void search_destroy(struct search *search);
/* Sets the bounds to hold all that is built and placed, and room to walk round it. */
void search_bound_level(struct search *search);
/* Or so many points each way from a place. */
void search_bound_round(struct search *search, tc_vec3 centre, int reach);

/* Starts another sweep, which overwrites the last one's nodes as it comes to them. */
void search_begin_sweep(struct search *search);
/* A node for a place where a search begins. */
struct path_node search_origin(tc_vec3 feet);
void search_add(struct search *search, struct path_node node);
/* Adds the place where the walker comes down from a point. */
void search_drop(struct search *search, tc_vec3 from);
/* After lifts have been moved: goes on from a node again, and from a lift that has risen over it.
 */
void search_rise(struct search *search, int node, double most);

/* Runs off a node in every direction in which it has a brink. One that jumps does so unasked. */
void search_leap(struct search *search, int from);

/* Goes on from the next node and returns its number, or TC_NONE when there is no more to do. */
int search_next(struct search *search);
/* Works the movers that nodes were waiting for and now can, push-walls among them, and leaves all
 * but lifts open. Returns whether there were any. */
bool search_resume(struct search *search);

/* Walks a body a short way in one go, and returns what it met. One that takes any drop ends at the
 * foot of it. */
tc_contact search_probe(const tc_level *level, tc_body *body, tc_vec3 way);

enum { MAX_JUMP_STEPS = 160 };

struct jump {
    tc_vec3 from;
    tc_vec3 way;      /* level, and of unit length */
    bool rises_first; /* it moves on only from the top; else at once */
};

/* Gives the walker's body along a jump, to where it lands, and returns how many there are. A mover
 * that gets in the way is put in `met`. */
int search_jump(const struct search *search, struct jump plan, tc_body arc[MAX_JUMP_STEPS],
                int *met);

#endif
