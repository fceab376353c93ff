/* The window and the main loop on a page. SDL hears the keys, the mouse and gamepads. The rest is
 * the work of the page's scripts, in tools/ports/web/page, where Module.page is a Run. */
#include <stdlib.h>
#include <string.h>

#include <emscripten.h>
#include <emscripten/eventloop.h>

#include "platform/files.h"
#include "platform/host.h"

/* Sound is mixed between frames here, so its buffer must outlast a slow one. */
const int SOUND_BUFFER_FRAMES = 2048;

/* No display is faster. The browser paces frames to the real one. */
enum { HIGHEST_REFRESH_RATE = 1000 };

/* ---- Calls to the page ---- */

/* clang-format off */
EM_JS(void, ask_repeat, (platform_turn *turn, void *context),
      { Module.page.repeat(() => wasmTable.get(turn)(context)); })
EM_JS(int, ask_frame_width, (void), { return Module.page.frameSize().width; })
EM_JS(int, ask_frame_height, (void), { return Module.page.frameSize().height; })
EM_JS(void, ask_present, (const void *pixels, int width, int height),
      { Module.page.present(pixels, width, height); })
EM_JS(void, ask_pointer, (bool wanted), { Module.page.capturePointer(wanted); })
EM_JS(void, ask_fullscreen, (bool wanted), { Module.page.setFullscreen(wanted); })
EM_JS(void, ask_action, (const char *key, const char *label, int button),
      { Module.page.addAction(UTF8ToString(key), UTF8ToString(label), button); })
EM_JS(void, ask_touch, (const char *scene), { Module.page.offerTouch(UTF8ToString(scene)); })
EM_JS(bool, ask_is_coming, (const char *path), { return Module.page.isComing(UTF8ToString(path)); })
EM_JS(bool, ask_may_load, (int levels), { return Module.page.mayLoad(levels); })
EM_JS(bool, ask_is_page, (void), { return Boolean(Module.page); })
/* clang-format on */

platform *platform_open(const platform_options *options, tc_report *report) {
    if (!ask_is_page()) {
        tc_report_add(report, TC_ERROR, "cannot open a window outside a page");
        return NULL;
    }
    platform *host = calloc(1, sizeof *host);
    if (host && SDL_Init(SDL_INIT_VIDEO) == 0) {
        host->window = SDL_CreateWindow(options->title, 0, 0, options->width, options->height,
                                        SDL_WINDOW_RESIZABLE);
    }
    if (!host || !host->window) {
        tc_report_add(report, TC_ERROR, "cannot open a window: %s", SDL_GetError());
        platform_close(host);
        return NULL;
    }
    SDL_StopTextInput();
    host->offered.count = -1;
    return host;
}

void platform_close(platform *host) {
    if (host) {
        SDL_FreeSurface(host->canvas);
        SDL_DestroyWindow(host->window);
        SDL_Quit();
        free(host);
    }
}

void platform_set_fullscreen(platform *host, bool fullscreen) {
    if (fullscreen != host->fullscreen) {
        host->fullscreen = fullscreen;
        ask_fullscreen(fullscreen);
    }
}

void platform_set_vsync(platform *host, bool vsync) {
    host->vsync = vsync; /* a page always has it */
}

void platform_capture_pointer(platform *host, bool captured) {
    if (captured != host->captured) {
        host->captured = captured;
        ask_pointer(captured);
    }
}

int platform_refresh_rate(const platform *host) {
    (void)host;
    return HIGHEST_REFRESH_RATE;
}

void platform_set_title(platform *host, const char *title) {
    SDL_SetWindowTitle(host->window, title);
}

platform_frame platform_begin_frame(platform *host) {
    int width = host->frame_width = ask_frame_width();
    int height = host->frame_height = ask_frame_height();
    if (!host->canvas || host->canvas->w != width || host->canvas->h != height) {
        SDL_FreeSurface(host->canvas);
        host->canvas = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    }
    return (platform_frame){host->canvas ? host->canvas->pixels : NULL, width, height, width};
}

/* A canvas has red in the lowest byte. */
void platform_present(platform *host) {
    uint32_t *pixels = host->canvas->pixels;
    int count = host->canvas->w * host->canvas->h;
    for (int i = 0; i < count; i++) {
        uint32_t red_and_blue = pixels[i] & 0x00FF00FF;
        pixels[i] = (pixels[i] & 0xFF00) | red_and_blue << 16 | red_and_blue >> 16 | 0xFF000000;
    }
    ask_present(pixels, host->canvas->w, host->canvas->h);
}

static bool is_same_offer(const touch_offer *first, const touch_offer *second) {
    return first->scene == second->scene && first->count == second->count &&
           memcmp(first->buttons, second->buttons, first->count * sizeof *first->buttons) == 0;
}

void platform_offer_touch(platform *host, const touch_offer *offer) {
    static const char *const SCENES[] = {
        [TOUCH_MENU] = "menu", [TOUCH_READING] = "reading", [TOUCH_PLAY] = "play"};
    if (is_same_offer(offer, &host->offered)) {
        return;
    }
    host->offered = *offer;
    for (int i = 0; i < offer->count; i++) {
        ask_action(offer->buttons[i].key, offer->buttons[i].label, offer->buttons[i].button);
    }
    ask_touch(SCENES[offer->scene]);
}

bool platform_next_event(platform *host, double seconds, platform_event *event) {
    (void)seconds;
    return events_take(host, 0, event);
}

struct loop {
    platform_turn *turn;
    void *context;
};

static double seconds_after_turn(void *context) {
    const struct loop *loop = context;
    double due = loop->turn(loop->context);
    return due - platform_seconds();
}

/* Unwinding leaves the stack as it is, so what the callers keep there lasts. */
void platform_repeat(platform_turn *turn, void *context) {
    struct loop loop = {turn, context};
    ask_repeat(seconds_after_turn, &loop);
    emscripten_unwind_to_js_event_loop();
}

bool platform_files_may_change(void) {
    return false;
}

bool platform_file_is_coming(const char *path) {
    return ask_is_coming(path);
}

bool platform_may_load(int levels) {
    return !ask_is_page() || ask_may_load(levels);
}
