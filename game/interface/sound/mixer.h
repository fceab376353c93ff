/* Mixes clips into stereo, each as loud and as far to one side as its place makes it. */
#ifndef INTERFACE_SOUND_MIXER_H
#define INTERFACE_SOUND_MIXER_H

#include <tiltcast/level.h>

#include "platform/audio.h"

enum { MIXER_VOICES = 32 };

typedef struct voice {
    const audio_clip *clip; /* null when the voice is free */
    int played;             /* samples */
    double volume;
    tc_vec3 position;
    double reach; /* the distance at which it has faded out; 0 sounds in the listener's head */
    bool loops;
} voice;

/* Start from {0} and set the volume. */
typedef struct mixer {
    double volume;
    tc_vec3 listener;
    double listener_yaw;
    voice voices[MIXER_VOICES];
    voice drone; /* is never taken for another sound */
} mixer;

/* With no voice free, it takes the place of the faintest. The clip must outlive its playing. */
void mixer_play(mixer *mix, voice sound);
void mixer_stop_all(mixer *mix);

/* An audio_source, whose data is a mixer. */
void mixer_fill(void *data, int16_t *samples, int frames);

#endif
