/* What a game tells the player: the status bar, the tally, sounds and messages. */
#ifndef RULES_STATUS_H
#define RULES_STATUS_H

#include "rules/game.h"
#include "rules/game_event.h"

struct flight_status {
    bool aboard;
    bool landed;
    bool over_pad;     /* or over any ground that it may land on */
    bool slow_enough;  /* to land */
    double engine;     /* 0 off to 1 full: the loudness of the looping sound "engine" */
    double fuel, hull; /* 0 to 1 */
    double height;     /* above the ground */
    double speed;
    double engine_pitch; /* 1 is as the sound was made */
    double nose, bank;   /* degrees up, and right side down */
    bool has_wings, can_boost;
    bool is_boosting, is_rolling;
    bool is_on_edge; /* it is being held there */
    double boost;    /* the charge, from 0 to 1 */
    enum threat threat;
};

struct flight_status flight_status_of(const struct game *game);

struct wound_status {
    double strength; /* 0 to 1, fading */
    double bearing;  /* of where it came from, to the right of the view */
};

struct game_status {
    enum game_phase phase;
    double phase_seconds; /* since the player died */
    enum difficulty difficulty;
    int level_number; /* in the game's order, or TC_NONE */
    struct inventory inventory;
    int keys; /* a bit for each of game_data's keys */
    struct tally tally;
    struct tally totals; /* with the levels before */
    tc_vec3 eye;         /* where sounds are heard */
    double yaw;
    int weapon_frame;      /* of its picture */
    double weapon_lowered; /* 0 in hand, to 1 out of sight */
    double hurt, bonus;    /* 0 to 1, fading: for flashes of the screen */
    double hit_marker;     /* likewise, after the player's shot has hurt something */
    enum hit_sort hit;
    struct wound_status wounds[MAX_WOUNDS];
    bool torch_switched;    /* from the way that the game starts it */
    bool shows_first_steps; /* it is the level that teaches walking */
    bool can_jump, can_crouch;
    bool heels;       /* the level does, or has */
    tc_vec3 downhill; /* as long as the slope has degrees */
    struct flight_status flight;
    struct objective objective;
    const char *hint; /* what the use button would do now, such as "Board the craft"; or null */
    const struct lesson *lesson; /* or null */
    const struct gauge *gauge;   /* or null */
};

struct game_status game_status_of(const struct game *game);

/* For counters: how much the player has of a sort of ammunition or a script's item; and how many
 * things of a kind have been taken, used or destroyed in this level. */
int game_count_of(const struct game *game, const char *item);
int game_count_spent(const struct game *game, int kind);

/* A key, switch, exit, craft or goal that is still of use, for the automap. */
struct landmark {
    const struct kind *kind;
    tc_vec3 position;
};

/* int cursor = 0; while (game_next_landmark(game, &cursor, &landmark)) ... */
bool game_next_landmark(const struct game *game, int *cursor, struct landmark *landmark);

/* What a radar shows. */
enum blip_type { BLIP_SUPPLY, BLIP_ENEMY, BLIP_MISSILE };

struct blip {
    enum blip_type type;
    tc_vec3 position;
};

bool game_next_blip(const struct game *game, int *cursor, struct blip *blip);

#endif
