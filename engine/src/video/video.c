#include "video/video.h"

#include "video/flat_objects.h"
#include "video/frame_colours.h"
#include "video/sloped_lines.h"

/* Some 20 MB, about what a large cache holds beside the chunky buffer. */
enum { MOST_CACHED_PIXELS = 5000000 };

struct video {
    struct frame_colours colours;
    struct sloped_lines lines;
    struct tilt tilt;
    struct arena *arena;
    const struct bitmap_kernels *bitmap_kernels;
    const struct flat_kernels *flat_kernels;
    uint32_t *ramp, *dither_ramp;
    /* With big pixels: WALK_LINES of the view for each thread, and its column at each frame's x. */
    uint32_t *small_lines;
    int32_t *small_columns;
    double roll;
};

/* What the bands of one frame share. */
struct presentation {
    struct video *video;
    const struct video_frame *frame;
    struct view_colours view_colours;
    tc_object_list view;
};

/* A group of pixels may run off a narrow screen, and so off either end of the ramp. */
static uint32_t *allocate_ramp(struct video *video) {
    size_t margin = 2 * (size_t)KERNEL_REACH;
    uint32_t *ramp = ARENA_NEW(video->arena, uint32_t, video->tilt.longest_side + 2 * margin);
    return ramp ? ramp + margin : NULL;
}

static bool allocate_big_pixels(struct video *video, const tc_renderer_options *options) {
    size_t lines = (size_t)options->threads * WALK_LINES;
    int columns = options->width + KERNEL_REACH;
    video->small_lines =
        ARENA_NEW(video->arena, uint32_t, lines * video->tilt.view_width + KERNEL_REACH);
    video->small_columns = ARENA_NEW(video->arena, int32_t, columns);
    for (int x = 0; video->small_columns && x < columns; x++) {
        video->small_columns[x] = x / options->pixel_size;
    }
    return video->small_lines && video->small_columns;
}

static bool allocate_buffers(struct video *video, const tc_renderer_options *options) {
    if (!tilt_create(&video->tilt, options, video->arena) ||
        !sloped_lines_create(&video->lines, &video->tilt, options, video->arena)) {
        return false;
    }
    video->ramp = allocate_ramp(video);
    video->dither_ramp = allocate_ramp(video);
    return video->ramp && video->dither_ramp &&
           (options->pixel_size == 1 || allocate_big_pixels(video, options));
}

struct video *video_create(const tc_renderer_options *options) {
    struct arena *arena = arena_create();
    struct video *video = arena ? ARENA_NEW(arena, struct video, 1) : NULL;
    if (video) {
        video->arena = arena;
        video->bitmap_kernels = KERNEL_PICK(bitmap_kernels, options->isa);
        video->flat_kernels = KERNEL_PICK(flat_kernels, options->isa);
    }
    if (!video || !allocate_buffers(video, options)) {
        arena_destroy(arena);
        return NULL;
    }
    tilt_lay_out(&video->tilt, video->roll);
    return video;
}

void video_destroy(struct video *video) {
    if (video) {
        arena_destroy(video->arena);
    }
}

void video_largest_picture(const struct video *video, int *width, int *height) {
    *width = video->tilt.longest_side;
    *height = video->tilt.longest_side;
}

const struct chunky *video_begin(struct video *video, double roll) {
    if (roll != video->roll) {
        video->roll = roll;
        tilt_lay_out(&video->tilt, roll);
    }
    return &video->tilt.flat;
}

/* The canvas is in the view's own pixels. */
static void show_view(const struct presentation *show, struct canvas canvas) {
    canvas.paint = show->video->lines.kernels->paint;
    canvas.context = &show->view_colours;
    list_walk(&show->view, &canvas);
}

/* Draws the view small, and enlarges that. */
static void show_view_in_big_pixels(const struct presentation *show, const struct canvas *canvas) {
    const struct tilt *tilt = &show->video->tilt;
    int size = tilt->pixel_size;
    int width = tilt->view_width;
    struct canvas small = {
        .area = {0, canvas->area.top / size, width, blocks_in(canvas->area.bottom, size)},
        .pixels = show->video->small_lines + (size_t)canvas->thread * WALK_LINES * width,
        .pitch = width,
        .thread = canvas->thread,
    };
    show_view(show, small);
    show->video->lines.kernels->enlarge(&small, show->video->small_columns, size, canvas);
}

static void show_overlay(const struct presentation *show, const struct canvas *canvas) {
    const struct frame_colours *colours = &show->video->colours;
    struct region changed = list_walk(show->frame->overlay, canvas);
    for (int y = changed.top; frame_colours_reduced(colours) && y < changed.bottom; y++) {
        few_colours_apply(&colours->few, canvas_line(canvas, y) + changed.left,
                          changed.right - changed.left);
    }
}

/* A job is as many lines as the interrupt handler fetches at once. */
static void show_lines(void *context, int job, int worker) {
    const struct presentation *show = context;
    const struct tilt *tilt = &show->video->tilt;
    int end = int_min((job + 1) * TRANSPOSE_LINES, tilt->frame_height);
    for (int top = job * TRANSPOSE_LINES; top < end; top += WALK_LINES) {
        struct canvas canvas = {
            .area = {0, top, tilt->frame_width, int_min(top + WALK_LINES, end)},
            .pixels = show->frame->pixels + (ptrdiff_t)top * show->frame->pitch,
            .pitch = show->frame->pitch,
            .paint = show->video->bitmap_kernels->paint,
            .thread = worker,
        };
        if (tilt->pixel_size == 1) {
            show_view(show, canvas);
        } else {
            show_view_in_big_pixels(show, &canvas);
        }
        show_overlay(show, &canvas);
    }
    show->video->lines.kernels->finish_painting();
}

/* The list of the original demo: an interrupt, and a bitmap that its handler fills and moves. */
static void show_frame(struct video *video, struct thread_pool *pool,
                       const struct video_frame *frame) {
    const struct tilt *tilt = &video->tilt;
    const tc_object view[] = {
        {.type = TC_OBJECT_INTERRUPT, .interrupt = {sloped_lines_fetch, &video->lines}},
        {.type = TC_OBJECT_BITMAP,
         .bitmap = {.width = tilt->turned_width, .height = tilt->view_height, .depth = 8}},
    };
    struct presentation show = {
        .video = video,
        .frame = frame,
        .view_colours = {&video->colours.table, tilt->upright_row, tilt->row_step, video->ramp,
                         frame_colours_reduced(&video->colours) ? video->dither_ramp : NULL,
                         (int64_t)tilt->view_width * tilt->view_height > MOST_CACHED_PIXELS},
        .view = {.objects = view, .count = sizeof view / sizeof *view, .palette = frame->palette},
    };
    thread_pool_run(pool, show_lines, &show, blocks_in(tilt->frame_height, TRANSPOSE_LINES));
}

void video_present(struct video *video, struct thread_pool *pool, const struct video_frame *frame) {
    const struct tilt *tilt = &video->tilt;
    frame_colours_update(&video->colours, frame);
    frame_colours_ramp(&video->colours, &frame->gradient, tilt->flat.height, video->ramp,
                       video->dither_ramp);
    if (frame->flat) {
        flat_objects_paint((struct flat_objects){video->flat_kernels, frame, &tilt->flat,
                                                 video->ramp, tilt->frame_width,
                                                 tilt->frame_height},
                           pool);
    }
    sloped_lines_prepare(&video->lines, pool);
    show_frame(video, pool, frame);
}
