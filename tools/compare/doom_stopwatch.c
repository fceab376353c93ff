/* Stands between dsda-doom and SDL, so that it can be timed on the work that `tiltcast bench` does:
 * from the camera to 32-bit pixels. It prints "frame WIDTH HEIGHT NANOSECONDS" as each frame is
 * finished, and makes showing the frame free. The time is the thread's own, so waits do not count.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <time.h>

#include <SDL.h>

#define UNUSED __attribute__((unused))

typedef int blitter(SDL_Surface *, SDL_Rect *, SDL_Surface *, SDL_Rect *);

static blitter *real_blit;

__attribute__((constructor)) static void find_real_blit(void) {
    real_blit = (blitter *)dlsym(RTLD_NEXT, "SDL_LowerBlit");
}

/* The palette lookup that ends each of dsda-doom's frames. The parameters have SDL's names. */
int SDL_LowerBlit(SDL_Surface *src, SDL_Rect *srcrect, SDL_Surface *dst, SDL_Rect *dstrect) {
    int result = real_blit(src, srcrect, dst, dstrect);
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    printf("\nframe %d %d %ld%09ld\n", dst->w, dst->h, (long)used.tv_sec, used.tv_nsec);
    return result;
}

int SDL_UpdateTexture(UNUSED SDL_Texture *texture, UNUSED const SDL_Rect *rect,
                      UNUSED const void *pixels, UNUSED int pitch) {
    return 0;
}

int SDL_RenderClear(UNUSED SDL_Renderer *renderer) {
    return 0;
}

int SDL_RenderCopy(UNUSED SDL_Renderer *renderer, UNUSED SDL_Texture *texture,
                   UNUSED const SDL_Rect *srcrect, UNUSED const SDL_Rect *dstrect) {
    return 0;
}

void SDL_RenderPresent(UNUSED SDL_Renderer *renderer) {
}

void SDL_Delay(UNUSED Uint32 ms) {
}
