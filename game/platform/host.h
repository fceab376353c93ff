/* What the files of the platform share. */
#ifndef PLATFORM_HOST_H
#define PLATFORM_HOST_H

#include <SDL.h>

#include "platform/platform.h"

struct platform {
    SDL_Window *window;
    bool fullscreen, vsync, captured;

    /* With vsync, frames go through a texture; without, straight into the window's surface. */
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    SDL_Surface *canvas; /* drawn into when the window's own surface cannot be */
    int frame_width, frame_height;

    bool pads_started;
    bool trigger_down[2];
    button_code notch; /* of the wheel, whose release is still to be given */
};

/* Frees all that presenting has made for the window. */
void presenter_release(platform *host);

#endif
