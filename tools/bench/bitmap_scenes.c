#include "bench/bitmap_scenes.h"

#include <limits.h>
#include <stdlib.h>

#include <tiltcast/object_processor.h>
#include <tiltcast/planar.h>

enum { PLANES = 8, PALETTE_SIZE = 256 };

static const struct scene {
    const char *name;
    int depth;
    unsigned flags;
    uint32_t scale;
} scenes[] = {
    {"bitmap-1", .depth = 1},
    {"bitmap-2", .depth = 2},
    {"bitmap-4", .depth = 4},
    {"bitmap-8", .depth = 8},
    {"bitmap-16", .depth = 16},
    {"bitmap-32", .depth = 32},
    {"bitmap-trans", .depth = 8, .flags = TC_BITMAP_TRANS},
    {"bitmap-reflect", .depth = 8, .flags = TC_BITMAP_REFLECT},
    {"bitmap-rmw", .depth = 8, .flags = TC_BITMAP_RMW},
    {"bitmap-scaled", .depth = 8, .scale = 3 * TC_SCALE_ONE / 2},
};

struct work {
    const tc_picture *frame;
    const uint32_t *noise; /* as many words as the frame has pixels, and a palette's worth more */
    tc_object object;
};

static tc_object object_of(const struct work *work, const struct scene *scene) {
    const tc_picture *frame = work->frame;
    return (tc_object){.type = TC_OBJECT_SCALED_BITMAP,
                       .bitmap = {.pixels = work->noise,
                                  .stride = (frame->width * scene->depth + CHAR_BIT - 1) / CHAR_BIT,
                                  .x = scene->flags & TC_BITMAP_REFLECT ? frame->width - 1 : 0,
                                  .width = frame->width,
                                  .height = frame->height,
                                  .depth = scene->depth,
                                  .flags = scene->flags,
                                  .palette = work->noise,
                                  .scale_x = scene->scale,
                                  .scale_y = scene->scale}};
}

static void draw_object(void *context) {
    const struct work *work = context;
    const tc_picture *frame = work->frame;
    tc_object_list_draw(&(tc_object_list){.objects = &work->object, .count = 1}, frame->pixels,
                        frame->width, frame->height, frame->width);
}

static void split_into_planes(void *context) {
    const struct work *work = context;
    uint8_t planes[TC_MAX_FRAME_SIDE];
    int width = work->frame->width;
    for (int y = 0; y < work->frame->height; y++) {
        tc_chunky_to_planar((const uint8_t *)work->noise + (size_t)y * width, width, PLANES,
                            planes);
    }
}

static void time_work(struct bench *bench, const char *name, void (*call)(void *),
                      struct work *work) {
    if (bench_wants(bench, name)) {
        bench_record(bench, name, measure_calls(call, work, bench->frames));
    }
}

void bench_bitmap_scenes(struct bench *bench) {
    const uint32_t golden_ratio = 0x9E3779B1U;
    const tc_picture *frame = &bench->canvas.picture;
    size_t count = (size_t)frame->width * frame->height + PALETTE_SIZE;
    uint32_t *noise = malloc(count * sizeof *noise);
    if (!noise) {
        tc_report_add(bench->report, TC_ERROR, "out of memory for the bitmaps");
        return;
    }
    for (size_t i = 0; i < count; i++) {
        noise[i] = (uint32_t)i * golden_ratio;
    }
    struct work work = {.frame = frame, .noise = noise};
    for (size_t i = 0; i < sizeof scenes / sizeof *scenes; i++) {
        work.object = object_of(&work, &scenes[i]);
        time_work(bench, scenes[i].name, draw_object, &work);
    }
    time_work(bench, "planar-8", split_into_planes, &work);
    free(noise);
}
