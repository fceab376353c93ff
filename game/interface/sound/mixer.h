/* Mixes clips and streams into stereo, each as loud and as far to one side as its place makes it.
 */
#ifndef INTERFACE_SOUND_MIXER_H
#define INTERFACE_SOUND_MIXER_H

#include <tiltcast/level.h>

#include "platform/sound_file.h"

enum { MIXER_VOICES = 32, MIXER_TRACKS = 32, MIXER_HIGHEST_PITCH = 4 };

typedef struct voice {
    const audio_clip *clip; /* null when the voice is free */
    int played;             /* samples */
    double volume;
    tc_vec3 position;
    double reach; /* the distance at which it has faded out; 0 sounds in the listener's head */
} voice;

/* Music, or a looping sound. Its loudness glides, so that no change clicks. While it cannot be
 * heard it keeps its place, and costs nothing. */
typedef struct track {
    audio_stream *stream; /* null when the track is free */
    bool is_music;        /* then it is in stereo, and has no place */
    double volume;        /* this and the next two are as a voice's */
    tc_vec3 position;
    double reach;
    bool is_wanted; /* it fades in, or else out */
    double fade_seconds;
    double pitch; /* up to MIXER_HIGHEST_PITCH times as high and fast; 0 leaves it as it is */

    double fade;    /* 0 silent to 1 */
    float gains[2]; /* as they were last */
    struct {
        float frames[2][2]; /* the last two that were read */
        double place;       /* between them, from 0 up to 1 */
    } resampling;
} track;

/* Start from {0} and set the volume. */
typedef struct mixer {
    double volume;
    tc_vec3 listener;
    double listener_yaw;
    voice voices[MIXER_VOICES];
    track tracks[MIXER_TRACKS];
} mixer;

/* With no voice free, it takes the place of the faintest. The clip must outlive its playing. */
void mixer_play(mixer *mix, voice sound);
void mixer_stop_voices(mixer *mix);

static inline bool track_has_faded_out(const track *lasting) {
    return !lasting->is_wanted && lasting->fade == 0;
}

/* An audio_source, whose data is a mixer. */
void mixer_fill(void *data, int16_t *samples, int frames);

#endif
