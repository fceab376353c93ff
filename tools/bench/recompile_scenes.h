/* Compiling a large map again after one edit, as an editor would. */
#ifndef BENCH_RECOMPILE_SCENES_H
#define BENCH_RECOMPILE_SCENES_H

#include "bench/bench.h"

/* They need Freedoom, and are left out with a warning where it is not installed. */
void bench_recompile_scenes(struct bench *bench);

#endif
