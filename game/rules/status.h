/* What a game tells the player: the status bar, the tally, sounds and messages. */
#ifndef RULES_STATUS_H
#define RULES_STATUS_H

#include "rules/game.h"

enum game_phase { PHASE_PLAYING, PHASE_DEAD, PHASE_FINISHED };

struct tally {
    int kills, enemies;
    int items, all_items;
    int secrets, all_secrets;
    int ticks;
};

struct flight_status {
    bool aboard;
    bool landed;
    bool over_pad;     /* or over any ground that it may land on */
    bool slow_enough;  /* to land */
    double engine;     /* 0 off to 1 full: the loudness of the looping sound "engine" */
    double fuel, hull; /* 0 to 1 */
    double height;     /* above the ground */
    double speed;
};

/* From the level's tasks. With none, a pilot's objective is the goal, or what would unlock it. */
struct objective {
    bool exists;
    const char *task; /* or null */
    tc_vec3 place;
    int foes_left; /* that have to be destroyed */
};

struct game_status {
    enum game_phase phase;
    double phase_seconds; /* since the player died */
    enum difficulty difficulty;
    int level_number; /* in the game's order, or TC_NONE */
    struct inventory inventory;
    int keys; /* a bit for each of game_data's keys */
    struct tally tally;
    tc_vec3 eye; /* where sounds are heard */
    double yaw;
    int weapon_frame;      /* of its picture */
    double weapon_lowered; /* 0 in hand, to 1 out of sight */
    double hurt, bonus;    /* 0 to 1, fading: for flashes of the screen */
    double hit_marker;     /* likewise, after the player's shot has hurt something */
    struct flight_status flight;
    struct objective objective;
    const char *hint; /* what the use button would do now, such as "Board the craft"; or null */
};

struct game_status game_status_of(const struct game *game);

enum game_event_type { GAME_EVENT_SOUND, GAME_EVENT_MESSAGE };

enum { GAME_MESSAGE_SIZE = 256 };

struct game_event {
    enum game_event_type type;
    int sound;   /* in game_data's sounds */
    bool placed; /* else it is the player's own, and has no position */
    tc_vec3 position;
    double reach; /* the distance at which it has faded out */
    char text[GAME_MESSAGE_SIZE];
};

/* What happened in the last step. */
const struct game_event *game_events(const struct game *game, int *count);

/* A key, switch, exit, craft or goal that is still of use, for the automap. */
struct landmark {
    const struct kind *kind;
    tc_vec3 position;
};

/* int cursor = 0; while (game_next_landmark(game, &cursor, &landmark)) ... */
bool game_next_landmark(const struct game *game, int *cursor, struct landmark *landmark);

#endif
