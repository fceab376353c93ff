/* A frame, stage by stage. */
#include <tiltcast/render.h>

#include "base/renderer_options.h"
#include "render/band_kernels.h"
#include "video/video.h"
#include "view/gathering.h"

enum {
    /* Wide bands share more work, but each thread needs several for the load to even out. */
    BANDS_PER_THREAD = 6,
};

struct tc_renderer {
    struct stage_clock clocks[TC_MAX_THREADS];
    struct arena *arena;
    tc_renderer_options options;
    const struct band_kernels *kernels;
    struct thread_pool *pool;
    struct video *video;
    struct workspace *workspaces[TC_MAX_THREADS];

    /* The frame in hand. */
    struct view view;
    struct frame_lights lights;
    struct thing_list things;
    struct band_task task;
    int picture_columns, band_columns;
};

static bool allocate_scratch(tc_renderer *renderer) {
    int rows = video_most_rows(renderer->video);
    for (int worker = 0; worker < renderer->options.threads; worker++) {
        renderer->workspaces[worker] = renderer->kernels->create_workspace(renderer->arena, rows);
        if (!renderer->workspaces[worker]) {
            return false;
        }
    }
    return view_allocate(&renderer->view, renderer->arena, rows) &&
           frame_lights_allocate(&renderer->lights, renderer->arena) &&
           thing_list_allocate(&renderer->things, renderer->arena);
}

static bool set_up(tc_renderer *renderer, const tc_renderer_options *options) {
    renderer->options = renderer_options_with_defaults(*options);
    renderer->kernels = KERNEL_PICK(band_kernels, renderer->options.isa);
    renderer->pool = thread_pool_create(renderer->options.threads);
    renderer->video = video_create(&renderer->options);
    return renderer->pool && renderer->video && allocate_scratch(renderer);
}

tc_renderer *tc_renderer_create(const tc_renderer_options *options, tc_report *report) {
    if (!renderer_options_check(options, report)) {
        return NULL;
    }
    struct arena *arena = arena_create();
    tc_renderer *renderer = arena ? ARENA_NEW(arena, tc_renderer, 1) : NULL;
    if (!renderer) {
        arena_destroy(arena);
    } else {
        renderer->arena = arena;
        if (set_up(renderer, options)) {
            return renderer;
        }
        tc_renderer_destroy(renderer);
    }
    tc_report_add(report, TC_ERROR, "not enough memory or threads to draw frames of %dx%d",
                  options->width, options->height);
    return NULL;
}

void tc_renderer_destroy(tc_renderer *renderer) {
    if (renderer) {
        thread_pool_destroy(renderer->pool);
        video_destroy(renderer->video);
        arena_destroy(renderer->arena);
    }
}

const tc_renderer_options *tc_renderer_describe(const tc_renderer *renderer) {
    return &renderer->options;
}

tc_camera tc_camera_at_start(const tc_level *level) {
    tc_camera camera = {.position = level->world->info.start, .yaw = level->world->info.start_yaw};
    camera.position.z += level->world->info.body.eye;
    return camera;
}

static void draw_band_job(void *context, int job, int worker) {
    tc_renderer *renderer = context;
    int first = job * renderer->band_columns;
    int end = first + renderer->band_columns;
    end = int_min(end, renderer->picture_columns);
    stage_clock_resume(&renderer->clocks[worker]);
    renderer->kernels->draw_band(renderer->workspaces[worker], &renderer->task, first, end,
                                 &renderer->clocks[worker]);
}

static void draw_flat_picture(tc_renderer *renderer) {
    const struct view *view = &renderer->view;
    int blocks = blocks_in(view->picture->width, CHUNKY_BLOCK_COLUMNS);
    int threads = renderer->options.threads;
    int band_blocks = threads > 1 ? blocks_in(blocks, threads * BANDS_PER_THREAD) : blocks;
    int columns = band_blocks * CHUNKY_BLOCK_COLUMNS;
    renderer->picture_columns = blocks * CHUNKY_BLOCK_COLUMNS;
    renderer->band_columns = int_min(columns, BAND_COLUMNS);
    renderer->task.view = view;
    renderer->task.things = &renderer->things;
    renderer->task.eye_sector_space =
        world_sector_space_at(view->world, view->eye[0], view->eye[1]);
    thread_pool_run(renderer->pool, draw_band_job, renderer,
                    blocks_in(renderer->picture_columns, renderer->band_columns));
}

static void find_reach_job(void *context, int job, int worker) {
    tc_renderer *renderer = context;
    stage_clock_resume(&renderer->clocks[worker]);
    renderer->kernels->find_reach(renderer->workspaces[worker], &renderer->view,
                                  &renderer->lights.moving[job]);
    stage_clock_charge(&renderer->clocks[worker], TC_STAGE_THINGS);
}

static void find_lights(tc_renderer *renderer, double focal) {
    double width = renderer->options.width;
    double height = renderer->options.height;
    float corner = (float)(sqrt(width * width + height * height) / 2 / focal);
    if (frame_lights_gather(&renderer->lights, &renderer->view, corner)) {
        renderer->view.lights = &renderer->lights;
    }
    if (renderer->lights.moving_count > 0) {
        thread_pool_run(renderer->pool, find_reach_job, renderer, renderer->lights.moving_count);
    }
}

static void draw_scene(tc_renderer *renderer, const tc_frame *frame) {
    struct view *view = &renderer->view;
    struct attitude attitude =
        view_begin(view, frame, renderer->options.width, renderer->options.height);
    const struct tilt *tilt = video_begin(renderer->video, attitude);
    find_lights(renderer, attitude.focal);
    for (const struct wedge *wedge = tilt->wedges; wedge < tilt->wedges + WEDGES; wedge++) {
        if (wedge->flat.width > 0) {
            stage_clock_resume(&renderer->clocks[0]);
            view_turn_to(view, &wedge->flat);
            frame_lights_turn_to(&renderer->lights, view);
            thing_list_fill(&renderer->things, view, frame);
            stage_clock_charge(&renderer->clocks[0], TC_STAGE_THINGS);
            draw_flat_picture(renderer);
        }
    }
}

static void present(tc_renderer *renderer, const tc_frame *frame, uint32_t *pixels, int pitch) {
    const struct atmosphere *air = &frame->level->world->atmosphere;
    struct video_frame shown = {
        .palette = frame->level->world->palette->colours,
        .gradient = {air->zenith, air->horizon, air->ground, 0},
        .colours = frame->colours,
        .is_greys = view_is_diagram(&renderer->view),
        .flat = frame->flat,
        .overlay = frame->overlay,
        .pitch = pitch,
    };
    shown.pixels = pixels;
    shown.gradient = shown.is_greys ? (struct gradient){0} : shown.gradient;
    video_present(renderer->video, renderer->pool, &shown);
}

void tc_render(tc_renderer *renderer, const tc_frame *frame, uint32_t *pixels, int pitch) {
    draw_scene(renderer, frame);
    present(renderer, frame, pixels, pitch);
}

void tc_render_timed(tc_renderer *renderer, const tc_frame *frame, uint32_t *pixels, int pitch,
                     double stage_ms[TC_STAGE_COUNT]) {
    int threads = renderer->options.threads;
    for (int worker = 0; worker < threads; worker++) {
        renderer->clocks[worker] = (struct stage_clock){.running = true};
    }
    draw_scene(renderer, frame);
    double scene_done = system_milliseconds();
    present(renderer, frame, pixels, pitch);
    stage_ms[TC_STAGE_VIDEO] += system_milliseconds() - scene_done;
    for (int worker = 0; worker < threads; worker++) {
        renderer->clocks[worker].running = false;
        for (int stage = 0; stage < TC_STAGE_COUNT; stage++) {
            stage_ms[stage] += renderer->clocks[worker].stage_ms[stage] / threads;
        }
    }
}
