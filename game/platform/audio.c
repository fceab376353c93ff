#include "platform/audio.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <SDL.h>
#include <tiltcast/files.h>

enum {
    BUFFER_FRAMES = 512,
    CLIP_MAX_BYTES = 32 << 20,
    CLIP_MIN_RATE = 4000,
    CLIP_MAX_RATE = 384000,
    CLIP_MAX_SECONDS = 180,
};

struct audio_device {
    SDL_AudioDeviceID id;
    audio_source *source;
    void *data;
};

static void fill_buffer(void *data, Uint8 *bytes, int size) {
    audio_device *device = data;
    device->source(device->data, (int16_t *)bytes, size / (int)(2 * sizeof(int16_t)));
}

/* ALSA prints a screenful when there is no device, so standard error is shut off meanwhile. */
static SDL_AudioDeviceID open_quietly(const SDL_AudioSpec *wanted) {
    int standard_error = dup(STDERR_FILENO);
    int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    SDL_AudioDeviceID id =
        SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 ? SDL_OpenAudioDevice(NULL, 0, wanted, NULL, 0) : 0;
    dup2(standard_error, STDERR_FILENO);
    close(nowhere);
    close(standard_error);
    return id;
}

audio_device *audio_open(audio_source *source, void *data, tc_report *report) {
    audio_device *device = malloc(sizeof *device);
    if (!device) {
        return NULL;
    }
    *device = (audio_device){.source = source, .data = data};
    SDL_AudioSpec wanted = {.freq = AUDIO_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = 2,
                            .samples = BUFFER_FRAMES,
                            .callback = fill_buffer,
                            .userdata = device};
    device->id = open_quietly(&wanted);
    if (device->id == 0) {
        tc_report_add(report, TC_WARNING, "playing without sound: %s", SDL_GetError());
        free(device);
        return NULL;
    }
    SDL_PauseAudioDevice(device->id, 0);
    return device;
}

void audio_close(audio_device *device) {
    if (device) {
        SDL_CloseAudioDevice(device->id);
        free(device);
    }
}

void audio_lock(audio_device *device) {
    if (device) {
        SDL_LockAudioDevice(device->id);
    }
}

void audio_unlock(audio_device *device) {
    if (device) {
        SDL_UnlockAudioDevice(device->id);
    }
}

static bool within_limits(const SDL_AudioSpec *spec, Uint32 size) {
    double bytes_a_second = SDL_AUDIO_BITSIZE(spec->format) / 8.0 * spec->channels * spec->freq;
    if (spec->freq < CLIP_MIN_RATE || spec->freq > CLIP_MAX_RATE || size == 0 ||
        size > CLIP_MAX_SECONDS * bytes_a_second) {
        SDL_SetError("a sound lasts up to %d seconds, at %d to %d Hz", CLIP_MAX_SECONDS,
                     CLIP_MIN_RATE, CLIP_MAX_RATE);
        return false;
    }
    return true;
}

static audio_clip convert(const SDL_AudioSpec *spec, const Uint8 *bytes, Uint32 size) {
    SDL_AudioCVT conversion;
    if (!within_limits(spec, size) ||
        SDL_BuildAudioCVT(&conversion, spec->format, spec->channels, spec->freq, AUDIO_S16SYS, 1,
                          AUDIO_RATE) < 0) {
        return (audio_clip){0};
    }
    conversion.len = (int)size;
    conversion.buf = malloc((size_t)size * (size_t)conversion.len_mult);
    if (!conversion.buf) {
        return (audio_clip){0};
    }
    memcpy(conversion.buf, bytes, size);
    SDL_ConvertAudio(&conversion);
    void *fitted = realloc(conversion.buf, (size_t)conversion.len_cvt + 1);
    return (audio_clip){fitted ? fitted : conversion.buf, conversion.len_cvt / 2};
}

audio_clip audio_clip_load(const char *path, tc_report *report) {
    size_t file_size = 0;
    char *file = tc_file_read(path, CLIP_MAX_BYTES, &file_size, report);
    if (!file) {
        return (audio_clip){0};
    }
    audio_clip clip = {0};
    SDL_AudioSpec spec;
    Uint8 *bytes = NULL;
    Uint32 size = 0;
    if (SDL_LoadWAV_RW(SDL_RWFromConstMem(file, (int)file_size), 1, &spec, &bytes, &size)) {
        clip = convert(&spec, bytes, size);
        SDL_FreeWAV(bytes);
    }
    if (!clip.samples) {
        tc_report_add(report, TC_ERROR, "%s: cannot be played as a WAV file: %s", path,
                      SDL_GetError());
    }
    free(file);
    return clip;
}
