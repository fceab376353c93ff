/* Finding the player's cheapest way to somewhere, through doors and up and down lifts. */
#ifndef DEMOS_SURVEY_H
#define DEMOS_SURVEY_H

#include "rules/state.h"

enum { SURVEY_MAX_PLACES = 1 << 18 };

struct place {
    tc_vec3 feet;
    int lift;  /* that it is on, or TC_NONE */
    int end;   /* where that lift has to be: 0 or 1 */
    bool ride; /* the lift brings the player here from its other end */
    int from;
    double cost;
    bool settled;
};

struct survey_entry {
    double cost;
    int place;
};

struct survey {
    struct game *game;
    struct place places[SURVEY_MAX_PLACES];
    int place_count;
    int table[2 * SURVEY_MAX_PLACES]; /* numbers of places, hashed by where they are */
    struct survey_entry heap[2 * SURVEY_MAX_PLACES];
    int heap_size;
};

/* Gives the places that the player can reach, the cheapest first, and then TC_NONE. Until the end,
 * the level's movers stand where the player could have them. */
void survey_begin(struct survey *survey, struct game *game);
int survey_next(struct survey *survey);
void survey_end(struct survey *survey);

/* The player's body after walking a short way, and what it met. */
tc_contact survey_walk(const struct game *game, tc_vec3 *feet, tc_vec3 way);
bool survey_is_harmful(const struct game *game, tc_vec3 feet);

#endif
