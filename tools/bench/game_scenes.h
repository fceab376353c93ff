/* The benchmark's scenes from the shipped game. */
#ifndef BENCH_GAME_SCENES_H
#define BENCH_GAME_SCENES_H

#include "bench/bench.h"
#include "interface/application.h"

/* Each level and its recording, loading and saving, the screens, and a busy tick. */
void bench_game_scenes(struct bench *bench, const struct game_library *library,
                       problem_printer *print);

/* Times frames that are spread evenly through a recording. */
void bench_recording(struct bench *bench, const struct game_library *library, const char *scene,
                     const char *path);

#endif
