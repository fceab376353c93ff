/* Reading WAV, Ogg Vorbis, MP3 and FLAC files at the device's rate: whole, or as they play. A file
 * is known by its contents, whatever its name. */
#ifndef PLATFORM_SOUND_FILE_H
#define PLATFORM_SOUND_FILE_H

#include "platform/audio.h"

/* One channel at AUDIO_RATE. Give `samples` to free(). */
typedef struct audio_clip {
    int16_t *samples;
    int length;
} audio_clip;

/* Returns an empty clip after adding an error. */
audio_clip audio_clip_load(const char *path, tc_report *report);

/* A file that goes round and round, and is read from the disk a little at a time. */
typedef struct audio_stream audio_stream;

/* Returns null after adding an error. Closing accepts null. */
audio_stream *audio_stream_open(const char *path, tc_report *report);
void audio_stream_close(audio_stream *stream);

/* The next pairs of left and right samples, from -1 to 1. A file that fails gives silence. */
void audio_stream_read(audio_stream *stream, float (*frames)[2], int count);

/* Reads a file through, as a stream would. Adds an error if it cannot be played, and a warning if
 * it breaks off early. */
void audio_stream_check(const char *path, tc_report *report);

#endif
