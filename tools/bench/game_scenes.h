/* The benchmark's scenes from the shipped game. */
#ifndef BENCH_GAME_SCENES_H
#define BENCH_GAME_SCENES_H

#include "bench/bench.h"

/* Each level and its recording, loading and saving, and a busy tick. */
void bench_game_scenes(struct bench *bench, const struct game_library *library);
/* The frames of `play`, which alone can go to a window. */
void bench_play_scenes(struct bench *bench, const struct game_library *library);

/* Times frames spread evenly through a recording. */
void bench_recording(struct bench *bench, const struct game_library *library, const char *scene,
                     const char *path);

#endif
