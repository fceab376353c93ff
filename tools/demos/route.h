/* A route file: the steps by which the bot plays a level. See docs/routes.md. */
#ifndef DEMOS_ROUTE_H
#define DEMOS_ROUTE_H

#include "rules/progress.h"

enum verb {
    VERB_GO,
    VERB_WALK,
    VERB_JUMP,
    VERB_USE,
    VERB_LOOK,
    VERB_SHOOT,
    VERB_LEAN,
    VERB_HUNT,
    VERB_FLY,
    VERB_LAND,
    VERB_WAIT,
    VERB_ROAM,
    VERB_TORCH,
    VERB_WEAPON,
    VERB_FIGHT,
    VERB_COUNT,
};

/* How it meets enemies. */
enum manner { MANNER_DODGE, MANNER_STAND, MANNER_IGNORE };

struct step {
    enum verb verb;
    tc_vec3 place;
    bool has_height;
    double within;     /* 0 for the verb's usual distance */
    double seconds;    /* 0 for the verb's usual time */
    const char *until; /* words of a task or a message; or null */
    int side;          /* of a lean or a whole roll: 1 right, -1 left, or 0 */
    double bank;       /* degrees to hold, right side down */
    bool runs, crouches, boosts;
    int choice; /* whether the torch is on, a weapon, or a manner */
};

/* {0} has no steps. */
struct route {
    struct step *steps;
    int step_count;
    bool has_brought;
    struct inventory brought;
    tc_json_value *document;
};

/* False after adding an error. Free it either way. */
bool route_load(struct route *route, const char *path, const struct game_data *data,
                tc_report *report);
void route_free(struct route *route);

const char *verb_name(enum verb verb);
static inline bool verb_has_place(enum verb verb) {
    return verb < VERB_WAIT;
}

#endif
