/* Scenes of the whole frame that `play` draws, in memory or in a window. */
#ifndef BENCH_SCREEN_SCENES_H
#define BENCH_SCREEN_SCENES_H

#include "bench/bench.h"

/* Along a recording, as its player saw it. */
void bench_play(struct bench *bench, const struct game_library *library, const char *scene,
                const char *path);
void bench_screen_scenes(struct bench *bench, const struct game_library *library);

#endif
