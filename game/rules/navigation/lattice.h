/* The places that a search has found, filed by the nearest point of a square lattice. A point has
 * one node for each storey. The lattice wraps round, so it never has to be moved. */
#ifndef RULES_NAVIGATION_LATTICE_H
#define RULES_NAVIGATION_LATTICE_H

#include <tiltcast/level.h>

struct path_node {
    tc_vec3 position; /* of the feet */
    int sweep;        /* that last reached it; 0 for none */
    int next;         /* the node that is one step nearer to where the search began */
    int steps;
    int door;             /* the shut door that it lies under, or TC_NONE */
    int lift;             /* that it stands on or over, or TC_NONE */
    int waits_for;        /* a mover that it has met and has not worked yet, or TC_NONE */
    double lift_position; /* where that lift has to be */
    double cost;
    bool muffled; /* there is a shut door on the way */
    bool ride;    /* the lift brings the walker here from `next` */
    bool spread;  /* the search has gone on from it */
    int sibling;  /* the next node of its point, or TC_NONE */
};

/* Fill in the first six, and then create it. */
struct lattice {
    double spacing;
    double offset; /* of its points, along both axes */
    double storey; /* nodes that differ less in height are the same place */
    int columns, rows;
    int capacity;

    int *points; /* one more than the first node of each, or 0 */
    struct path_node *nodes;
    int count;
};

/* False when memory runs out. */
bool lattice_create(struct lattice *lattice);
void lattice_destroy(struct lattice *lattice);
void lattice_clear(struct lattice *lattice);

/* The point that is so many steps from the one nearest to a place, at the same height. */
tc_vec3 lattice_point(const struct lattice *lattice, tc_vec3 near, int east, int south);
bool lattice_is_same_place(const struct lattice *lattice, tc_vec3 a, tc_vec3 b);

/* These return a node's number, or TC_NONE. */
int lattice_first(const struct lattice *lattice, tc_vec3 near);
int lattice_find(const struct lattice *lattice, tc_vec3 feet, int lift, int oldest_sweep);
/* Where a sweep should keep a place: in the node that has it, or else in the stalest of its point,
 * or else in a new one. */
int lattice_claim(struct lattice *lattice, tc_vec3 feet, int lift, int sweep);
/* Files the first spare node under a point, after the others there. */
int lattice_append(struct lattice *lattice, tc_vec3 near);

#endif
