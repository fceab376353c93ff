#include "interface/sound/mixer.h"

#include <math.h>
#include <string.h>

#include <cglm/cglm.h>

#include "rules/soundscape.h"

enum { BLOCK_FRAMES = 256 };

static const float WIDEST_PAN = 0.85F; /* the far ear still hears a little */

static const float KNEE = 0.7F; /* the loudest level that is left as it is */

/* The gains of the left and right ears, whose squares always have the same sum. */
static void find_gains(const mixer *mix, const voice *sound, vec2 gains) {
    float loudness = (float)sound->volume;
    float pan = 0;
    if (sound->reach > 0) {
        vec3 offset = {(float)(sound->position.x - mix->listener.x),
                       (float)(sound->position.y - mix->listener.y),
                       (float)(sound->position.z - mix->listener.z)};
        float yaw = glm_rad((float)mix->listener_yaw);
        float distance = glm_vec3_norm(offset);
        float rightwards = glm_vec3_dot(offset, (vec3){-sinf(yaw), cosf(yaw), 0});
        pan = WIDEST_PAN * rightwards / fmaxf(distance, 1);
        loudness *= (float)sound_falloff(distance, sound->reach);
    }
    float angle = (pan + 1) * GLM_PI_4f;
    glm_vec2_scale((vec2){cosf(angle), sinf(angle)}, loudness, gains);
}

/* Counts what is left to play, so that a dying echo gives way before a fresh sound. */
static float prominence(const mixer *mix, const voice *sound) {
    if (!sound->clip) {
        return -1;
    }
    vec2 gains;
    find_gains(mix, sound, gains);
    return glm_vec2_norm(gains) * (1 - (float)sound->played / (float)sound->clip->length);
}

void mixer_play(mixer *mix, voice sound) {
    if (sound.clip->length == 0) {
        return;
    }
    voice *faintest = mix->voices;
    for (voice *each = mix->voices; each < mix->voices + MIXER_VOICES; each++) {
        if (prominence(mix, each) < prominence(mix, faintest)) {
            faintest = each;
        }
    }
    if (prominence(mix, faintest) < prominence(mix, &sound)) {
        *faintest = sound;
    }
}

void mixer_stop_voices(mixer *mix) {
    memset(mix->voices, 0, sizeof mix->voices);
}

static void add_voice(const mixer *mix, voice *sound, vec2 *sums, int frames) {
    vec2 gains;
    find_gains(mix, sound, gains);
    glm_vec2_scale(gains, (float)mix->volume / INT16_MAX, gains);
    for (int frame = 0; frame < frames && sound->clip; frame++) {
        glm_vec2_muladds(gains, sound->clip->samples[sound->played++], sums[frame]);
        sound->clip = sound->played < sound->clip->length ? sound->clip : NULL;
    }
}

/* A fade is a quarter of a sine, so that two pieces that cross keep their power between them. */
static void advance_fade(const mixer *mix, track *lasting, int frames, vec2 gains) {
    double step = frames / fmax(1, lasting->fade_seconds * AUDIO_RATE);
    lasting->fade = fmin(1, fmax(0, lasting->fade + (lasting->is_wanted ? step : -step)));
    double volume = mix->volume * lasting->volume * sin(lasting->fade * GLM_PI_2);
    gains[0] = gains[1] = (float)volume;
    if (!lasting->is_music) {
        find_gains(
            mix, &(voice){.volume = volume, .position = lasting->position, .reach = lasting->reach},
            gains);
    }
}

static void read_at_pitch(track *lasting, vec2 *samples, int frames) {
    vec2 source[MIXER_HIGHEST_PITCH * BLOCK_FRAMES + 2];
    double pitch = fmin(lasting->pitch, MIXER_HIGHEST_PITCH);
    double end = lasting->resampling.place + frames * pitch;
    memcpy(source, lasting->resampling.frames, sizeof lasting->resampling.frames);
    audio_stream_read(lasting->stream, source + 2, (int)end);
    for (int frame = 0; frame < frames; frame++) {
        double place = lasting->resampling.place + frame * pitch;
        glm_vec2_lerp(source[(int)place], source[(int)place + 1], (float)(place - floor(place)),
                      samples[frame]);
    }
    memcpy(lasting->resampling.frames, source + (int)end, sizeof lasting->resampling.frames);
    lasting->resampling.place = end - floor(end);
}

static void add_track(const mixer *mix, track *lasting, vec2 *sums, int frames) {
    vec2 before = {lasting->gains[0], lasting->gains[1]};
    advance_fade(mix, lasting, frames, lasting->gains);
    if (before[0] + before[1] + lasting->gains[0] + lasting->gains[1] == 0) {
        return;
    }
    vec2 samples[BLOCK_FRAMES];
    if (lasting->pitch > 0) {
        read_at_pitch(lasting, samples, frames);
    } else {
        audio_stream_read(lasting->stream, samples, frames);
    }
    for (int frame = 0; frame < frames; frame++) {
        float *sample = samples[frame];
        if (!lasting->is_music) {
            sample[0] = sample[1] = (sample[0] + sample[1]) / 2;
        }
        vec2 gains;
        glm_vec2_lerp(before, lasting->gains, (float)(frame + 1) / (float)frames, gains);
        glm_vec2_muladd(gains, sample, sums[frame]);
    }
}

/* A loud pile-up bends towards the limit, where clipping would crackle. */
static float limited(float level) {
    float excess = fabsf(level) - KNEE;
    return excess > 0 ? copysignf(KNEE + (1 - KNEE) * tanhf(excess / (1 - KNEE)), level) : level;
}

static void fill_block(mixer *mix, int16_t *samples, int frames) {
    vec2 sums[BLOCK_FRAMES] = {{0}};
    for (voice *sound = mix->voices; sound < mix->voices + MIXER_VOICES; sound++) {
        if (sound->clip) {
            add_voice(mix, sound, sums, frames);
        }
    }
    for (track *lasting = mix->tracks; lasting < mix->tracks + MIXER_TRACKS; lasting++) {
        if (lasting->stream) {
            add_track(mix, lasting, sums, frames);
        }
    }
    for (int i = 0; i < 2 * frames; i++) {
        samples[i] = (int16_t)(limited(sums[i / 2][i % 2]) * INT16_MAX);
    }
}

void mixer_fill(void *data, int16_t *samples, int frames) {
    for (ptrdiff_t done = 0; done < frames; done += BLOCK_FRAMES) {
        fill_block(data, samples + 2 * done, (int)fmin(BLOCK_FRAMES, (double)(frames - done)));
    }
}
