/* Plays a game's sounds and music, each read from its file when it is first needed. */
#ifndef INTERFACE_SOUND_SPEAKER_H
#define INTERFACE_SOUND_SPEAKER_H

#include "interface/sound/mixer.h"
#include "rules/soundscape.h"
#include "rules/status.h"

/* What a track of the mixer is playing. */
typedef struct track_label {
    uint64_t file; /* a hash of its path and its stamp */
    int entry;     /* in this game's sounds or music; TC_NONE if it is left from another game */
    int source;    /* of a loop */
} track_label;

/* Start from {0}, which is silent. */
typedef struct speaker {
    audio_device *device;
    mixer mix;
    const struct game_data *data;
    audio_clip clips[MAX_SOUNDS];
    bool tried[MAX_SOUNDS];
    bool has_failed[2][MAX_SOUNDS]; /* as a loop, and as music */
    track_label labels[MIXER_TRACKS];
} speaker;

/* With no device it adds a warning and stays silent. */
void speaker_open(speaker *out, tc_report *report);
void speaker_close(speaker *out);

/* Stops and forgets the sounds of the last game. Music goes on if this one asks for the same file.
 * `data` must last until the next call. */
void speaker_use_game(speaker *out, const struct game_data *data);

typedef struct listening {
    double volume, music_volume; /* as the settings have them, from 0 to 1 */
    bool is_paused;              /* then loops wait, and the music goes on */
    bool is_at_title;
} listening;

/* Each reports a file that cannot be played, the first time only. */
void speaker_play(speaker *out, const struct game_event *event, tc_report *report);
void speaker_play_named(speaker *out, const char *name, tc_report *report);
/* Moves the listener, and brings the music and the loops into line with the game. */
void speaker_follow(speaker *out, const struct game *played, listening how, tc_report *report);

#endif
