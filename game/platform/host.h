/* What the files of the platform share. */
#ifndef PLATFORM_HOST_H
#define PLATFORM_HOST_H

#include <SDL.h>

#include "platform/platform.h"

struct platform {
    SDL_Window *window;
    bool fullscreen, vsync, captured;
    SDL_Rect
        place; /* of the window's frame and size of its inside, when neither full nor maximised */

    /* With vsync, frames go through a texture; without, straight into the window's surface. */
    SDL_Renderer *renderer;
    bool has_sought_renderer;
    SDL_Texture *texture;
    SDL_Surface *canvas; /* drawn into when the window's own surface cannot be */
    int frame_width, frame_height;

    bool pads_started;
    bool trigger_down[2];
    button_code notch;   /* of the wheel, whose release is still to be given */
    touch_offer offered; /* last, to a page */
};

/* Frees all that presenting has made for the window. */
void presenter_release(platform *host);

/* As platform_next_event. An SDL_USEREVENT's data1 is a platform_event, which is freed. */
bool events_take(platform *host, int milliseconds, platform_event *event);

/* The length of the sound device's buffer. */
extern const int SOUND_BUFFER_FRAMES;

/* These differ between systems. */

/* As SDL_GetPrefPath. */
char *system_user_folder(const char *name);
/* Calls `start`, and drops what the system's sound library prints meanwhile. */
void system_start_sound(void (*start)(void *context), void *context);
/* Makes the loss of the terminal an ordinary quit, so that what is unwritten gets written. */
void system_outlive_terminal(void);

#endif
