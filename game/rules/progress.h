/* How a player stands in a game. */
#ifndef RULES_PROGRESS_H
#define RULES_PROGRESS_H

#include "rules/data/game_data.h"

enum difficulty {
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
    DIFFICULTY_COUNT,
};

/* What the player carries from one level to the next. */
struct inventory {
    int health;
    int ammunition[MAX_AMMUNITION];
    int weapons; /* a bit for each that is held */
    int weapon;  /* in hand, or TC_NONE */
};

struct span {
    const uint8_t *bytes;
    size_t size;
};

enum game_phase { PHASE_PLAYING, PHASE_DEAD, PHASE_FINISHED };

/* What the player's shot did, from the least to the most. */
enum hit_sort { HIT_GLANCED, HIT_HURT, HIT_KILLED };

/* The blows that the player is shown at once, and for how long. */
enum { MAX_WOUNDS = 4, WOUND_TICKS = 70 };

struct tally {
    int kills, enemies;
    int items, all_items;
    int secrets, all_secrets;
    int ticks;
};

/* The tally of several levels. Each of its numbers stops at a limit. */
struct tally tally_plus(struct tally first, struct tally second);

/* From the level's tasks. With none, a pilot's objective is the goal, or what would unlock it. */
struct objective {
    bool exists;
    const char *task; /* or null */
    tc_vec3 place;
    int foes_left; /* that have to be destroyed */
};

/* The worst that homing shots have in store. A roll throws off one that is near. */
enum threat { THREAT_NONE, THREAT_AIMING, THREAT_FIRED, THREAT_NEAR };

enum { LESSON_BYTES = 96, LESSON_ACTIONS = 2, ACTION_NAME_BYTES = 24 };

/* A script's prompt: a few words, after the buttons of some actions. */
struct lesson {
    char text[LESSON_BYTES];
    char actions[LESSON_ACTIONS][ACTION_NAME_BYTES]; /* as in the settings; each may be empty */
};

/* A script's bar, such as a boss's health. */
struct gauge {
    char title[LESSON_BYTES];
    double share; /* from 0 to 1 */
    int ticks;    /* until it goes */
};

#endif
