#include "video/video.h"

#include "video/flat_objects.h"
#include "video/kernels.h"

enum {
    MOST_CACHED_PIXELS =
        5000000, /* some 20 MB: what a large cache holds beside the chunky buffer */
    JOB_LINES = TURNED_LINES,
};

/* TURNED_LINES scanlines of a sideways wedge that one thread has fetched. */
struct turned_band {
    _Alignas(CACHE_LINE) uint16_t *lines;
    int top; /* negative if it holds none */
};

struct video {
    struct line_in_hand lines[TC_MAX_THREADS];
    struct turned_band bands[TC_MAX_THREADS][WEDGES / 2];
    struct tilt tilt;
    struct arena *arena;
    const struct bitmap_kernels *bitmap_kernels;
    const struct view_kernels *view_kernels;
    struct frame_colours colours;
    int thread_count;
    ptrdiff_t line_step; /* in a turned band */
    /* With big pixels: the view, and its column at each frame's x. */
    uint32_t *small_view;
    int32_t *small_columns;
};

/* What a wedge's interrupt is given. */
struct wedge_call {
    struct video *video;
    const struct wedge *wedge;
};

/* What the bands of one frame share. */
struct presentation {
    struct video *video;
    const struct video_frame *frame;
    struct view_painting painting;
    struct wedge_call calls[WEDGES];
    tc_object objects[2 * WEDGES];
    tc_object_list view;
    uint32_t *view_pixels; /* the frame's own, unless its pixels are big */
    ptrdiff_t view_pitch;
};

static void allocate_big_pixels(struct video *video, const tc_renderer_options *options) {
    size_t area = (size_t)video->tilt.view_width * (size_t)video->tilt.view_height;
    int columns = options->width + KERNEL_REACH;
    video->small_view = ARENA_NEW(video->arena, uint32_t, area + KERNEL_REACH);
    video->small_columns = ARENA_NEW(video->arena, int32_t, columns);
    for (int x = 0; video->small_columns && x < columns; x++) {
        video->small_columns[x] = x / options->pixel_size;
    }
}

static bool allocate_buffers(struct video *video, const tc_renderer_options *options) {
    if (!tilt_create(&video->tilt, options, video->arena)) {
        return false;
    }
    /* An odd number of cache lines, so that the lines of a band fall in different sets of it. */
    int step = whole_blocks(video->tilt.view_width + KERNEL_REACH, CACHE_LINE) + CACHE_LINE / 2;
    video->line_step = step;
    for (int thread = 0; thread < options->threads; thread++) {
        video->lines[thread].scaled = ARENA_NEW(video->arena, uint16_t, step);
        video->lines[thread].shades = ARENA_NEW(video->arena, float, step);
        for (int side = 0; side < WEDGES / 2; side++) {
            video->bands[thread][side].lines =
                ARENA_NEW(video->arena, uint16_t, (size_t)step * TURNED_LINES);
        }
    }
    if (options->pixel_size > 1) {
        allocate_big_pixels(video, options);
    }
    return !arena_ran_out(video->arena);
}

struct video *video_create(const tc_renderer_options *options) {
    struct arena *arena = arena_create();
    struct video *video = arena ? ARENA_NEW(arena, struct video, 1) : NULL;
    if (video) {
        video->arena = arena;
        video->bitmap_kernels = KERNEL_PICK(bitmap_kernels, options->isa);
        video->view_kernels = KERNEL_PICK(view_kernels, options->isa);
        video->thread_count = options->threads;
    }
    if (!video || !allocate_buffers(video, options)) {
        arena_destroy(arena);
        return NULL;
    }
    return video;
}

void video_destroy(struct video *video) {
    if (video) {
        arena_destroy(video->arena);
    }
}

int video_most_rows(const struct video *video) {
    return video->tilt.most_rows;
}

const struct tilt *video_begin(struct video *video, struct attitude attitude) {
    const struct attitude *last = &video->tilt.attitude;
    if (attitude.pitch != last->pitch || attitude.roll != last->roll ||
        attitude.focal != last->focal) {
        tilt_lay_out(&video->tilt, attitude);
    }
    return &video->tilt;
}

static void turn_band(const struct video *video, const struct wedge *wedge,
                      const struct turned_band *band) {
    const struct tilt *tilt = &video->tilt;
    int bottom = int_min(band->top + TURNED_LINES, tilt->view_height);
    struct region area = {tilt->view_width, band->top, 0, bottom};
    for (int y = band->top; y < bottom; y++) {
        struct line_span span = tilt->spans[y][wedge->turns];
        if (span.first < span.end) {
            area.left = int_min(area.left, span.first);
            area.right = int_max(area.right, span.end);
        }
    }
    video->view_kernels->turn(&(struct turning){wedge, area, band->lines, video->line_step});
}

static struct scaled_row turned_line(struct video *video, const struct wedge *wedge,
                                     const tc_scanline *scanline) {
    struct turned_band *band = &video->bands[scanline->thread][wedge->turns / 2];
    int line_in_band = scanline->line % TURNED_LINES;
    if (band->top != scanline->line - line_in_band) {
        band->top = scanline->line - line_in_band;
        turn_band(video, wedge, band);
    }
    return (struct scaled_row){band->lines + line_in_band * video->line_step, 0, 1 << PLACE_BITS};
}

/* The interrupt. It points the next object, a bitmap, at this scanline's row of a wedge, and sets
 * its position and its scale. */
static void place_line(tc_scanline *scanline, void *data) {
    const struct wedge_call *call = data;
    const struct wedge *wedge = call->wedge;
    struct line_span span = call->video->tilt.spans[scanline->line][wedge->turns];
    if (span.first < span.end) {
        struct scaled_row *row = &call->video->lines[scanline->thread].row;
        *row = wedge_is_sideways(wedge) ? turned_line(call->video, wedge, scanline)
                                        : wedge->lines[scanline->line];
        scanline->next->bitmap.pixels = row->pixels;
        scanline->next->bitmap.x = span.first;
        scanline->next->bitmap.width = span.end - span.first;
    }
}

/* The list of the original demo, for each wedge: an interrupt, and a bitmap that it moves. */
static void list_wedges(struct presentation *show) {
    struct video *video = show->video;
    show->view.objects = show->objects;
    for (int turns = 0; turns < WEDGES; turns++) {
        show->calls[turns] = (struct wedge_call){video, &video->tilt.wedges[turns]};
        if (video->tilt.wedges[turns].flat.width > 0) {
            show->objects[show->view.count++] = (tc_object){
                .type = TC_OBJECT_INTERRUPT, .interrupt = {place_line, &show->calls[turns]}};
            show->objects[show->view.count++] =
                (tc_object){.type = TC_OBJECT_BITMAP,
                            .bitmap = {.height = video->tilt.view_height, .depth = 16}};
        }
    }
    for (int thread = 0; thread < video->thread_count; thread++) {
        video->bands[thread][0].top = -1;
        video->bands[thread][1].top = -1;
    }
}

/* Lines of the view from `top`, in its own pixels. */
static struct canvas view_canvas(const struct presentation *show, int top, int bottom, int worker) {
    return (struct canvas){.area = {0, top, show->video->tilt.view_width, bottom},
                           .pixels = show->view_pixels + top * show->view_pitch,
                           .pitch = show->view_pitch,
                           .paint = show->video->view_kernels->paint,
                           .context = &show->painting,
                           .thread = worker};
}

static void show_view(const struct presentation *show, int top, int worker) {
    int bottom = int_min(top + WALK_LINES, show->video->tilt.view_height);
    struct canvas canvas = view_canvas(show, top, bottom, worker);
    list_walk(&show->view, &canvas);
}

static void show_overlay(const struct presentation *show, int top, int worker) {
    const struct video *video = show->video;
    const struct tilt *tilt = &video->tilt;
    struct canvas canvas = {
        .area = {0, top, tilt->frame_width, int_min(top + WALK_LINES, tilt->frame_height)},
        .pixels = show->frame->pixels + (ptrdiff_t)top * show->frame->pitch,
        .pitch = show->frame->pitch,
        .paint = video->bitmap_kernels->paint,
        .thread = worker,
    };
    if (tilt->pixel_size > 1) {
        struct canvas small = view_canvas(show, 0, tilt->view_height, worker);
        video->view_kernels->enlarge(&small, video->small_columns, tilt->pixel_size, &canvas);
    }
    struct region changed = list_walk(show->frame->overlay, &canvas);
    changed = show->frame->flat ? canvas.area : changed;
    for (int y = changed.top; frame_colours_reduced(&video->colours) && y < changed.bottom; y++) {
        few_colours_apply(&video->colours.few, canvas_line(&canvas, y) + changed.left,
                          changed.right - changed.left);
    }
}

/* One pass down the frame, for either of those or both. */
struct pass {
    const struct presentation *show;
    bool has_view, has_overlay;
    int height;
};

static void show_lines(void *context, int job, int worker) {
    const struct pass *pass = context;
    int end = int_min((job + 1) * JOB_LINES, pass->height);
    for (int top = job * JOB_LINES; top < end; top += WALK_LINES) {
        if (pass->has_view) {
            show_view(pass->show, top, worker);
        }
        if (pass->has_overlay) {
            show_overlay(pass->show, top, worker);
        }
    }
    pass->show->video->view_kernels->finish_painting();
}

static void run_pass(struct thread_pool *pool, struct pass pass) {
    thread_pool_run(pool, show_lines, &pass, blocks_in(pass.height, JOB_LINES));
}

void video_present(struct video *video, struct thread_pool *pool, const struct video_frame *frame) {
    const struct tilt *tilt = &video->tilt;
    bool is_small = tilt->pixel_size > 1;
    bool is_one_pass = !is_small && !frame->flat;
    bool is_large = (int64_t)tilt->view_width * tilt->view_height > MOST_CACHED_PIXELS;
    struct presentation show = {
        .video = video,
        .frame = frame,
        .painting = {&video->colours, video->lines, .streamed = is_large && is_one_pass},
        .view_pixels = is_small ? video->small_view : frame->pixels,
        .view_pitch = is_small ? tilt->view_width : frame->pitch,
    };
    frame_colours_update(&video->colours, frame, tilt);
    list_wedges(&show);
    run_pass(pool, (struct pass){&show, true, is_one_pass, tilt->view_height});
    if (frame->flat) {
        flat_objects_paint(
            (struct flat_objects){frame, tilt, &video->colours, show.view_pixels, show.view_pitch},
            pool);
    }
    if (!is_one_pass) {
        run_pass(pool, (struct pass){&show, false, true, tilt->frame_height});
    }
}
