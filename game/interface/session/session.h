/* A game as it runs: ticks paced by the clock, and recording or watching them. */
#ifndef INTERFACE_SESSION_SESSION_H
#define INTERFACE_SESSION_SESSION_H

#include "interface/hud/explored.h"
#include "rules/saves/recording.h"

/* Start from {0} and set the library. */
typedef struct session {
    const struct game_library *library;
    struct game *played;
    explored known;
    double ticks_owed; /* below 1 between frames: how far it is to the next tick */

    struct recording *taping;
    const char *tape_path;
    int tape_write_length; /* in ticks: when it is next written */
    bool tape_failed;
    struct recording *watched;
    int watched_ticks;
} session;

/* Takes over a game in place of the last, which ends any recording. Null just frees it all. */
void session_adopt(session *run, struct game *next, tc_report *report);
void session_restart(session *run, tc_report *report);

/* Records from the start of a level until it ends or gives way to another game. */
void session_record(session *run, const char *path);

/* How many ticks to step now. After a stall it gives up the lost time. */
int session_ticks_due(session *run, double seconds);
/* A recording that is being watched gives its own command in place of this one. */
void session_step(session *run, struct command given, tc_report *report);
bool session_has_watched_all(const session *run);

#endif
