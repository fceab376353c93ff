/* A sound or a message for the player. */
#ifndef RULES_GAME_EVENT_H
#define RULES_GAME_EVENT_H

#include <tiltcast/level.h>

enum game_event_type { GAME_EVENT_SOUND, GAME_EVENT_MESSAGE };

enum {
    GAME_LONGEST_TEXT = 1024,                   /* bytes, of a map's or a game's */
    GAME_MESSAGE_SIZE = GAME_LONGEST_TEXT + 32, /* with a few words of ours before it */
};

struct game_event {
    enum game_event_type type;
    int sound;       /* in game_data's sounds */
    bool placed;     /* else it is the player's own, and has no position */
    double muffling; /* the share of its volume that a floor keeps back */
    tc_vec3 position;
    double reach; /* the distance at which it has faded out */
    char text[GAME_MESSAGE_SIZE];
};

struct game;

/* What happened in the last step. */
const struct game_event *game_events(const struct game *game, int *count);

#endif
