/* The picture is one flat object, over a flat picture that is all gradient. */
#include <tiltcast/object_processor.h>
#include <tiltcast/tilt.h>

#include <cglm/util.h>
#include <math.h>
#include <string.h>

#include "art/palette/palette.h"
#include "base/arena.h"
#include "base/chunky_colour.h"
#include "base/renderer_options.h"
#include "video/picture_palette.h"
#include "video/video.h"

/* The original's sky runs from white to blue, and its ground is green. */
enum { ZENITH = 0x1030E0, HORIZON = 0xF0F4FF, GROUND = 0x107818 };

struct tc_tilter {
    struct arena *arena;
    tc_renderer_options options;
    struct thread_pool *pool;
    struct video *video;
    tc_object picture;
    uint32_t palette[PALETTE_SIZE];
};

static uint32_t scale_to_fit(const tc_picture *picture, const tc_renderer_options *frame) {
    double scale =
        fmin((double)frame->width / picture->width, (double)frame->height / picture->height);
    return (uint32_t)ceil((scale >= 1 ? floor(scale) : scale) * TC_SCALE_ONE);
}

static int centred(int length, uint32_t scale, int room) {
    return (room - (int)((int64_t)length * scale / TC_SCALE_ONE)) / 2;
}

static bool take_picture(tc_tilter *tilter, const tc_picture *picture) {
    size_t count = (size_t)picture->width * (size_t)picture->height;
    uint32_t *pixels = ARENA_NEW(tilter->arena, uint32_t, count);
    for (size_t i = 0; pixels && i < count; i++) {
        pixels[i] = pixel_is_hole(picture->pixels[i]) ? 0 : picture->pixels[i];
    }
    uint32_t scale = scale_to_fit(picture, &tilter->options);
    tilter->picture = (tc_object){
        .type = TC_OBJECT_SCALED_BITMAP,
        .bitmap = {.pixels = pixels,
                   .stride = picture->width * (int)sizeof *pixels,
                   .x = centred(picture->width, scale, tilter->options.width),
                   .y = centred(picture->height, scale, tilter->options.height),
                   .width = picture->width,
                   .height = picture->height,
                   .depth = 32,
                   .flags = TC_BITMAP_TRANS,
                   .scale_x = scale,
                   .scale_y = scale},
    };
    return pixels && picture_choose_palette(picture, tilter->palette);
}

static tc_tilter *create(const tc_picture *picture, const tc_renderer_options *options) {
    struct arena *arena = arena_create();
    tc_tilter *tilter = arena ? ARENA_NEW(arena, tc_tilter, 1) : NULL;
    if (!tilter) {
        arena_destroy(arena);
        return NULL;
    }
    *tilter = (tc_tilter){.arena = arena,
                          .options = *options,
                          .pool = thread_pool_create(options->threads),
                          .video = video_create(options)};
    if (!tilter->pool || !tilter->video || !take_picture(tilter, picture)) {
        tc_tilter_destroy(tilter);
        return NULL;
    }
    return tilter;
}

tc_tilter *tc_tilter_create(const tc_picture *picture, const tc_renderer_options *options,
                            tc_report *report) {
    if (!picture->pixels || picture->width < 1 || picture->height < 1) {
        tc_report_add(report, TC_ERROR, "the picture to tilt is empty");
        return NULL;
    }
    if (!renderer_options_check(options, report)) {
        return NULL;
    }
    tc_renderer_options settled = renderer_options_with_defaults(*options);
    tc_tilter *tilter = create(picture, &settled);
    if (!tilter) {
        tc_report_add(report, TC_ERROR, "not enough memory to tilt a picture in a frame of %dx%d",
                      options->width, options->height);
    }
    return tilter;
}

void tc_tilter_destroy(tc_tilter *tilter) {
    if (tilter) {
        thread_pool_destroy(tilter->pool);
        video_destroy(tilter->video);
        arena_destroy(tilter->arena);
    }
}

/* Maths libraries differ in the last bit of a double, which rounding to a float hides. */
static float focal_length(const tc_tilter *tilter, double fov) {
    double half_angle = fov > 0 ? glm_rad((float)fmax(1, fmin(fov, 179))) / 2 : M_PI_4;
    return (float)(0.5 * tilter->options.width / tan(half_angle));
}

void tc_tilter_draw(tc_tilter *tilter, const tc_tilt_view *view, uint32_t *pixels, int pitch) {
    double roll = isfinite(view->roll) ? fmod(view->roll, 360) : 0;
    const struct tilt *tilt =
        video_begin(tilter->video, (struct attitude){0, roll, focal_length(tilter, view->fov)});
    for (int turns = 0; turns < WEDGES; turns++) {
        const struct chunky *flat = &tilt->wedges[turns].flat;
        for (ptrdiff_t i = 0; i < flat->height * flat->stride; i++) {
            flat->pixels[i] = GAP;
        }
    }
    struct video_frame frame = {
        .palette = tilter->palette,
        .gradient = {ZENITH, HORIZON, GROUND, (float)view->horizon},
        .colours = view->colours,
        .flat = &(tc_object_list){.objects = &tilter->picture, .count = 1},
        .overlay = view->overlay,
        .pitch = pitch,
    };
    frame.pixels = pixels;
    video_present(tilter->video, tilter->pool, &frame);
}
