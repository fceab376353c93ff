/* One run of the benchmark: what was asked for, and where the results go. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include <cjson/cJSON.h>

#include "bench/measure.h"
#include "interface/app/launch.h"
#include "platform/platform.h"

struct bench {
    struct canvas canvas;
    platform *window; /* that `play`'s frames are shown in, or null */
    int frames;
    const char *scenes; /* a shell pattern for the built-in scenes to run, or null for all */
    tc_frame look;      /* the mode, the colours and the camera's pitch, roll and field of view */
    cJSON *results;     /* a list; if null, rows are printed as they come */
    int row_count, skipped_count;
    tc_report *report;
    problem_printer *print; /* for what the application has to say */
};

bool bench_wants(const struct bench *bench, const char *scene);

/* A frame with the look that was asked for; and such a frame, from a level's start. */
tc_frame bench_restyle(const struct bench *bench, tc_frame frame);
tc_frame bench_frame(const struct bench *bench, const tc_level *level);

/* Times a frame, standing or turning once round, and records it. With a game, which may be null,
 * each frame has the things that the game shows from there. */
void bench_view(struct bench *bench, const char *scene, const tc_frame *frame, struct game *game,
                bool spins);
/* The same for work that is too slow to repeat as often as frames. */
void bench_slow_call(struct bench *bench, const char *scene, void (*call)(void *), void *context);

void bench_record(struct bench *bench, const char *scene, struct measurement measurement);

#endif
