/* Plays a game's sounds, each read from its file when it is first needed. */
#ifndef INTERFACE_SOUND_SPEAKER_H
#define INTERFACE_SOUND_SPEAKER_H

#include "interface/sound/mixer.h"
#include "rules/status.h"

/* Start from {0}, which is silent. */
typedef struct speaker {
    audio_device *device;
    mixer mix;
    const struct game_data *data;
    audio_clip clips[MAX_SOUNDS];
    bool tried[MAX_SOUNDS];
} speaker;

/* With no device it adds a warning and stays silent. */
void speaker_open(speaker *out, tc_report *report);
void speaker_close(speaker *out);

/* Stops and forgets the sounds of the last game. `data` must last until the next call. */
void speaker_use_game(speaker *out, const struct game_data *data);

/* Each reports a file that cannot be played, the first time only. */
void speaker_play(speaker *out, const struct game_event *event, tc_report *report);
void speaker_play_named(speaker *out, const char *name, tc_report *report);
/* Moves the listener, and sets the loudness of everything and of the craft's engine. */
void speaker_follow(speaker *out, const struct game_status *status, double volume, bool paused,
                    tc_report *report);

#endif
