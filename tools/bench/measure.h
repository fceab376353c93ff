/* Timing frames and other repeated work by the wall clock. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include "bench/canvas.h"

struct measurement {
    int count; /* 0 when memory ran out */
    double mean_ms, p50_ms, p99_ms;
    bool has_stages;
    double stage_ms[TC_STAGE_COUNT]; /* means, from a pass of their own */
};

/* Describes frame `index`, off the clock. Each pass asks for the frames in order, from 0. */
typedef tc_frame frame_source(void *context, int index);

struct measurement measure_frames(const struct canvas *canvas, frame_source *source, void *context,
                                  int count);

struct measurement measure_calls(void (*call)(void *context), void *context, int count);

/* Gets ready for call `index`, off the clock. */
typedef void call_setting(void *context, int index);

/* `prepare` may be null. */
struct measurement measure_prepared_calls(call_setting *prepare, void (*call)(void *context),
                                          void *context, int count);

/* Sorts the times. Percentiles are by nearest rank. */
struct measurement measurement_of(double *times_ms, int count);

#endif
