#include <tiltcast/render.h>

#include "platform/host.h"

static void release_canvas(platform *host) {
    if (host->texture) {
        SDL_DestroyTexture(host->texture);
    }
    SDL_FreeSurface(host->canvas);
    host->texture = NULL;
    host->canvas = NULL;
}

void presenter_release(platform *host) {
    release_canvas(host);
    if (host->renderer) {
        SDL_DestroyRenderer(host->renderer);
    }
    host->renderer = NULL;
    host->has_sought_renderer = false;
}

static SDL_Surface *canvas_of_size(platform *host, int width, int height) {
    if (host->canvas && host->canvas->w == width && host->canvas->h == height) {
        return host->canvas;
    }
    release_canvas(host);
    host->canvas = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    if (host->renderer) {
        host->texture = SDL_CreateTexture(host->renderer, SDL_PIXELFORMAT_RGB888,
                                          SDL_TEXTUREACCESS_STREAMING, width, height);
    }
    return host->canvas;
}

/* SDL's software renderer cannot wait for the display, and would copy each frame twice more. */
static SDL_Surface *surface_to_draw_on(platform *host) {
    if (host->vsync && !host->has_sought_renderer) {
        host->has_sought_renderer = true;
        host->renderer = SDL_CreateRenderer(host->window, -1,
                                            SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    }
    if (host->renderer) {
        int width = 0;
        int height = 0;
        SDL_GetRendererOutputSize(host->renderer, &width, &height);
        return canvas_of_size(host, width, height);
    }
    SDL_Surface *surface = SDL_GetWindowSurface(host->window);
    if (!surface || surface->format->format == SDL_PIXELFORMAT_RGB888 ||
        surface->format->format == SDL_PIXELFORMAT_ARGB8888) {
        release_canvas(host);
        return surface;
    }
    return canvas_of_size(host, surface->w, surface->h);
}

platform_frame platform_begin_frame(platform *host) {
    SDL_Surface *surface = surface_to_draw_on(host);
    if (!surface) {
        return (platform_frame){0};
    }
    host->frame_width = surface->w;
    host->frame_height = surface->h;
    return (platform_frame){
        .pixels = surface->pixels,
        .width = SDL_min(surface->w, TC_MAX_FRAME_SIDE),
        .height = SDL_min(surface->h, TC_MAX_FRAME_SIDE),
        .pitch = surface->pitch / (int)sizeof(uint32_t),
    };
}

void platform_present(platform *host) {
    if (host->texture && host->canvas) {
        SDL_UpdateTexture(host->texture, NULL, host->canvas->pixels, host->canvas->pitch);
        SDL_RenderCopy(host->renderer, host->texture, NULL, NULL);
        SDL_RenderPresent(host->renderer);
        return;
    }
    if (host->canvas) {
        SDL_BlitSurface(host->canvas, NULL, SDL_GetWindowSurface(host->window), NULL);
    }
    SDL_UpdateWindowSurface(host->window);
}
