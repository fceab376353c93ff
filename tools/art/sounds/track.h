/* One channel of sound in memory, and what is done to it as a whole. Times are seconds, pitches
 * hertz, and full scale is 1. */
#ifndef ART_SOUNDS_TRACK_H
#define ART_SOUNDS_TRACK_H

enum { RATE = 22050 };

/* Give `samples` to free(). */
struct track {
    float *samples;
    int count;
};

/* A state-variable filter. Start from {0}; after each step, read the output that is wanted. */
struct filter {
    float low, band, high;
    float memory[2];
};

struct room {
    float seconds; /* in which its echoes fall by 60 dB */
    float wet;     /* their strength against the sound's own */
};

int samples_in(double seconds);
struct track track_create(double seconds);
float track_peak(struct track track);

/* The root of the mean square. */
float track_strength(struct track track);
void track_scale(struct track track, float gain);

/* Adds a track from the sample `first` on, as far as there is room. */
void track_mix(struct track into, struct track added, int first, float gain);

/* A `sharpness` of 0.7 is flat, and more rings. */
void filter_step(struct filter *filter, float input, float pitch, float sharpness);

/* Takes away any offset, and the rumble below `pitch`. */
void track_cut_below(struct track track, float pitch);

/* Adds the room's echoes of `source`, which may be `into`. Each `ear` hears different ones. */
void track_add_room(struct track into, struct track source, struct room room, int ear);

/* Lays what rings past `seconds` over the beginning, so that the track loops with no join. */
void track_fold(struct track *track, double seconds);

/* Bends the peaks smoothly, so that none passes `ceiling`. Half of that is left as it is. */
void track_limit(struct track track, float ceiling);

#endif
