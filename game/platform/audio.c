#include "platform/audio.h"

#include <stdlib.h>

#include "platform/host.h"

struct audio_device {
    SDL_AudioDeviceID id;
    audio_source *source;
    void *data;
};

static void fill_buffer(void *data, Uint8 *bytes, int size) {
    audio_device *device = data;
    device->source(device->data, (int16_t *)bytes, size / (int)(2 * sizeof(int16_t)));
}

static void open_device(void *context) {
    audio_device *device = context;
    SDL_AudioSpec wanted = {.freq = AUDIO_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = 2,
                            .samples = (Uint16)SOUND_BUFFER_FRAMES,
                            .callback = fill_buffer,
                            .userdata = device};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        device->id = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
}

audio_device *audio_open(audio_source *source, void *data, tc_report *report) {
    audio_device *device = malloc(sizeof *device);
    if (!device) {
        return NULL;
    }
    *device = (audio_device){.source = source, .data = data};
    system_start_sound(open_device, device);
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
