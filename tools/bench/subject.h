/* A level opened to be looked at: a map as play begins, or a moment of a recording. */
#ifndef BENCH_SUBJECT_H
#define BENCH_SUBJECT_H

#include <tiltcast/render.h>

#include "import/import.h"
#include "rules/game.h"

#define RECORDING_SUFFIX ".demo"

/* Things with a kind get their looks from a game, so a map that has any is held by one. */
struct subject {
    const tc_level *level;
    struct game *game; /* or null */
};

/* request->art_path is the map's game.json. Returns false after adding an error. */
bool subject_open(struct subject *subject, const struct import_request *request, tc_report *report);
/* A recording's game, played for so many seconds. Returns false after adding an error. */
bool subject_open_recording(struct subject *subject, const struct game_library *library,
                            const char *path, double seconds, tc_report *report);
void subject_close(struct subject *subject);

/* The player's eye, in a subject that has a game. */
tc_camera subject_player_camera(const struct subject *subject);

/* The level and its things, from a camera. Its lists last until the next call. */
tc_frame subject_frame(const struct subject *subject, const tc_camera *camera);

#endif
