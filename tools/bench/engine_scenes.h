/* The benchmark's scenes for each feature of the engine. */
#ifndef BENCH_ENGINE_SCENES_H
#define BENCH_ENGINE_SCENES_H

#include "bench/bench.h"

void bench_engine_scenes(struct bench *bench);

#endif
