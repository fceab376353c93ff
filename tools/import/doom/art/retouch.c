#include "import/doom/art/retouch.h"

#include <math.h>
#include <stdlib.h>

#include "import/doom/level/map.h"

enum { MAX_SHEET_WIDTH = 8192, MAX_SHEET_PIXELS = 1 << 20, MAX_SCROLL_FRAMES = 64 };
enum { MAX_BLINK_FRAMES = 8 };

/* How far each frame goes from the sector's light to its darkest. */
static const struct blinking {
    int count;
    double tics;
    double depths[MAX_BLINK_FRAMES];
} blinkings[] = {
    [BLINK_NONE] = {1, 1, {0}},
    [BLINK_RANDOM] = {8, 6, {0, 0, 0, 0, 1, 0, 1, 0}},
    [BLINK_FAST] = {4, 5, {0, 1, 1, 1}},
    [BLINK_SLOW] = {8, 5, {0, 1, 1, 1, 1, 1, 1, 1}},
    [BLINK_GLOW] = {8, 4, {0, 0.25, 0.5, 0.75, 1, 0.75, 0.5, 0.25}},
    [BLINK_FIRE] = {6, 4, {0, 0.4, 0.15, 0.6, 0, 0.3}},
};

/* The frames of one round, and the sizes of picture that it scrolls by in that time. */
struct cycle {
    int frames;
    double tics;
    tc_vec2 laps;
};

/* A sheet has one clock: scrolling comes first, then animation, then blinking. */
static struct cycle cycle_of(const tc_picture *picture, const struct animation *animation,
                             const struct retouch *retouch) {
    int room = (int)fmax(1, fmin((double)MAX_SHEET_WIDTH / picture->width,
                                 (double)MAX_SHEET_PIXELS / (picture->width * picture->height)));
    tc_vec2 laps = {(double)retouch->scroll_x / picture->width,
                    (double)retouch->scroll_y / picture->height};
    double fastest = fmax(fabs(laps.x), fabs(laps.y));
    if (fastest > 0) {
        int frames = room < MAX_SCROLL_FRAMES ? room : MAX_SCROLL_FRAMES;
        return (struct cycle){
            frames, 1 / (fastest * frames), {round(laps.x / fastest), round(laps.y / fastest)}};
    }
    const struct blinking *blinking = &blinkings[retouch->blink];
    struct cycle cycle = {.frames = blinking->count, .tics = blinking->tics};
    if (animation->count > 1) {
        cycle = (struct cycle){.frames = animation->count, .tics = animation->tics};
    }
    cycle.frames = cycle.frames <= room ? cycle.frames : 1;
    return cycle;
}

static int wrapped(int number, int size) {
    return (number % size + size) % size;
}

static uint32_t tinted(uint32_t pixel, const uint32_t shares[3]) {
    uint32_t result = pixel & 0xFF000000U;
    for (int i = 0; i < 3; i++) {
        result |= ((pixel >> 8 * i & UINT8_MAX) * shares[i] / UINT8_MAX) << 8 * i;
    }
    return result;
}

static void copy_frame(const tc_picture *frame, const tc_picture *sheet, int number,
                       const int shift[2], const uint32_t shares[3]) {
    for (int y = 0; y < frame->height; y++) {
        const uint32_t *from = frame->pixels + wrapped(y + shift[1], frame->height) * frame->width;
        uint32_t *to = sheet->pixels + y * sheet->width + number * frame->width;
        for (int x = 0, column = wrapped(shift[0], frame->width); x < frame->width; x++) {
            to[x] = tinted(from[column], shares);
            column = column + 1 == frame->width ? 0 : column + 1;
        }
    }
}

static void draw_frame(const tc_picture *frame, const tc_picture *sheet, int number,
                       const struct cycle *cycle, const struct retouch *retouch, bool is_still) {
    double phase = (double)number / cycle->frames;
    int shift[2] = {retouch->shift_x, retouch->shift_y};
    shift[0] *= retouch->flips_x ? -1 : 1;
    shift[1] *= retouch->flips_y ? -1 : 1;
    for (int turn = 0; turn < retouch->quarter_turns; turn++) {
        int across = shift[0];
        shift[0] = -shift[1];
        shift[1] = across;
    }
    shift[0] += (int)round(phase * cycle->laps.x * frame->width);
    shift[1] += (int)round(phase * cycle->laps.y * frame->height);
    bool blinks = is_still && cycle->laps.x == 0 && cycle->laps.y == 0;
    double light = blinks ? 1 - retouch->blink_depth * blinkings[retouch->blink].depths[number] : 1;
    uint32_t shares[3];
    for (int i = 0; i < 3; i++) {
        shares[i] = (uint32_t)(light * (UINT8_MAX - (retouch->absorbed >> 8 * i & UINT8_MAX)));
    }
    copy_frame(frame, sheet, number, shift, shares);
}

static tc_picture read_frame(struct graphics *graphics, bool is_flat, struct wad_name name,
                             const struct retouch *retouch) {
    return graphics_turn(graphics, graphics_texture(graphics, is_flat, name), retouch->flips_x,
                         retouch->flips_y, retouch->quarter_turns);
}

struct sheet retouch_sheet(struct graphics *graphics, bool is_flat,
                           const struct animation *animation, const struct retouch *retouch) {
    tc_picture first = read_frame(graphics, is_flat, animation->frames[0], retouch);
    if (!first.pixels) {
        return (struct sheet){0};
    }
    struct cycle cycle = cycle_of(&first, animation, retouch);
    tc_picture sheet = graphics_blank(graphics, first.width * cycle.frames, first.height);
    for (int i = 0; sheet.pixels && i < cycle.frames; i++) {
        int step = i * animation->count / cycle.frames;
        tc_picture frame = {0};
        if (step > 0) {
            frame = read_frame(graphics, is_flat, animation->frames[step], retouch);
        }
        bool fits = frame.pixels && frame.width == first.width && frame.height == first.height;
        draw_frame(fits ? &frame : &first, &sheet, i, &cycle, retouch, animation->count == 1);
        free(frame.pixels);
    }
    free(first.pixels);
    return (struct sheet){sheet, cycle.frames, TICS_A_SECOND / cycle.tics};
}
