/* The sound device. */
#ifndef PLATFORM_AUDIO_H
#define PLATFORM_AUDIO_H

#include <stdint.h>

#include <tiltcast/report.h>

enum { AUDIO_RATE = 44100 };

typedef struct audio_device audio_device;

/* Fills `frames` pairs of left and right samples. It runs on a thread of its own. */
typedef void audio_source(void *data, int16_t *samples, int frames);

/* Starts playing. Returns null after adding a warning; the calls below accept null. */
audio_device *audio_open(audio_source *source, void *data, tc_report *report);
void audio_close(audio_device *device);

/* The source does not run between these two. */
void audio_lock(audio_device *device);
void audio_unlock(audio_device *device);

#endif
