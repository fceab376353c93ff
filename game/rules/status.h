/* What a game tells the player: the status bar, the tally, sounds and messages. */
#ifndef RULES_STATUS_H
#define RULES_STATUS_H

#include "rules/game.h"

typedef enum game_phase { PHASE_PLAYING, PHASE_DEAD, PHASE_FINISHED } game_phase;

typedef struct tally {
    int kills, enemies;
    int items, all_items;
    int secrets, all_secrets;
    int ticks;
} tally;

typedef struct flight_status {
    bool aboard;
    bool landed;
    bool over_pad;     /* or over any ground that it may land on */
    bool slow_enough;  /* to land */
    double engine;     /* 0 off to 1 full: the loudness of the looping sound "engine" */
    double fuel, hull; /* 0 to 1 */
    double height;     /* above the ground */
    double speed;
} flight_status;

typedef struct game_status {
    game_phase phase;
    double phase_seconds; /* since the player died */
    difficulty difficulty;
    int level_number; /* in the game's order, or TC_NONE */
    inventory inventory;
    int keys; /* a bit for each of game_data's keys */
    tally tally;
    tc_vec3 eye; /* where sounds are heard */
    double yaw;
    int weapon_frame;      /* of its picture */
    double weapon_lowered; /* 0 in hand, to 1 out of sight */
    double hurt, bonus;    /* 0 to 1, fading: for flashes of the screen */
    double hit_marker;     /* likewise, after the player's shot has hurt something */
    flight_status flight;
    bool has_objective; /* in the craft: the next thing to destroy, or else where to land */
    tc_vec3 objective;
    const char *hint; /* what the use button would do now, such as "Board the craft"; or null */
} game_status;

game_status game_status_of(const game *game);

typedef enum game_event_type { GAME_EVENT_SOUND, GAME_EVENT_MESSAGE } game_event_type;

enum { GAME_MESSAGE_SIZE = 256 };

typedef struct game_event {
    game_event_type type;
    int sound;   /* in game_data's sounds */
    bool placed; /* else it is the player's own, and has no position */
    tc_vec3 position;
    double reach; /* the distance at which it has faded out */
    char text[GAME_MESSAGE_SIZE];
} game_event;

/* What happened in the last step. */
const game_event *game_events(const game *game, int *count);

/* A key, switch, exit, craft or goal that is still of use, for the automap. */
typedef struct landmark {
    const kind *kind;
    tc_vec3 position;
} landmark;

/* int cursor = 0; while (game_next_landmark(game, &cursor, &landmark)) ... */
bool game_next_landmark(const game *game, int *cursor, landmark *landmark);

#endif
