#include "interface/sound/mixer.h"

#include <math.h>
#include <string.h>

#include <cglm/cglm.h>

enum { BLOCK_FRAMES = 256 };

static const float FULL_VOLUME_SHARE =
    0.12F;                             /* of its reach; further off, sound falls as 1 / distance */
static const float WIDEST_PAN = 0.85F; /* the far ear still hears a little */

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
        loudness /= fmaxf(1, distance / (FULL_VOLUME_SHARE * (float)sound->reach));
        loudness *= glm_smoothstep((float)sound->reach, (float)sound->reach / 2, distance);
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

void mixer_stop_all(mixer *mix) {
    memset(mix->voices, 0, sizeof mix->voices);
    mix->drone = (voice){0};
}

static void add_voice(const mixer *mix, voice *sound, vec2 *sums, int frames) {
    vec2 gains;
    find_gains(mix, sound, gains);
    for (int frame = 0; frame < frames && sound->clip; frame++) {
        glm_vec2_muladds(gains, sound->clip->samples[sound->played++], sums[frame]);
        if (sound->played == sound->clip->length) {
            sound->played = 0;
            sound->clip = sound->loops ? sound->clip : NULL;
        }
    }
}

static void fill_block(mixer *mix, int16_t *samples, int frames) {
    vec2 sums[BLOCK_FRAMES] = {{0}};
    for (voice *sound = mix->voices; sound < mix->voices + MIXER_VOICES; sound++) {
        if (sound->clip) {
            add_voice(mix, sound, sums, frames);
        }
    }
    add_voice(mix, &mix->drone, sums, frames);
    for (int i = 0; i < 2 * frames; i++) {
        /* A loud pile-up bends towards the limit, where clipping would crackle. */
        float level = sums[i / 2][i % 2] * (float)mix->volume / INT16_MAX;
        samples[i] = (int16_t)(tanhf(level) * INT16_MAX);
    }
}

void mixer_fill(void *data, int16_t *samples, int frames) {
    for (ptrdiff_t done = 0; done < frames; done += BLOCK_FRAMES) {
        fill_block(data, samples + 2 * done, (int)fmin(BLOCK_FRAMES, (double)(frames - done)));
    }
}
