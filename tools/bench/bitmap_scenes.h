/* The benchmark's scenes with no level: the Object Processor alone, and bit planes. */
#ifndef BENCH_BITMAP_SCENES_H
#define BENCH_BITMAP_SCENES_H

#include "bench/bench.h"

void bench_bitmap_scenes(struct bench *bench);

#endif
