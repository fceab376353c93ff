#include "reference/studio.h"

#include <stdlib.h>
#include <string.h>

#include <tiltcast/files.h>

#include "reference/studio_art.h"
#include "reference/tracer.h"
#include "support/quotes.h"
#include "support/testing.h"

enum { MOST_FAULTS_SHOWN = 2 };

static const char *last_map;
static struct survey *last_survey;

const struct survey *studio_survey(void) {
    last_survey = last_survey ? last_survey : survey_create(last_map, studio_map_path());
    return last_survey;
}

const char *studio_last_map(void) {
    return last_map;
}

const char *studio_map_path(void) {
    return scratch_path("studio/map.json");
}

tc_level *studio_load(const char *keys) {
    const char *path = studio_map_path();
    if (!last_map) {
        studio_art_write(scratch_path("studio"));
    }
    survey_destroy(last_survey);
    last_survey = NULL;
    last_map = double_quoted(text_of("{%s%s}\n", studio_art_keys(keys), keys));
    tc_report report = {0};
    tc_level *level = tc_level_parse(last_map, strlen(last_map), path, NULL, &report);
    if (!level) {
        fail_msg("%s\n%s", tc_report_first_error(&report), keys);
    }
    tc_report_clear(&report);
    return level;
}

static tc_picture blank_picture(int width, int height) {
    tc_picture picture = {width, height, calloc((size_t)width * (size_t)height, sizeof(uint32_t))};
    assert_non_null(picture.pixels);
    return picture;
}

tc_picture studio_draw_with(const tc_frame *frame, tc_renderer_options options) {
    tc_renderer *renderer = tc_renderer_create(&options, NULL);
    assert_non_null(renderer);
    tc_picture picture = blank_picture(options.width, options.height);
    tc_render(renderer, frame, picture.pixels, picture.width);
    tc_renderer_destroy(renderer);
    return picture;
}

tc_picture studio_draw(const tc_frame *frame, int width, int height) {
    return studio_draw_with(frame,
                            (tc_renderer_options){.width = width, .height = height, .threads = 1});
}

static void keep_evidence(struct tracer *tracer, const tc_picture *drawn) {
    static int count;
    const char *folder = build_path(text_of("mismatches/%d", ++count));
    studio_art_write(folder);
    tc_picture traced = blank_picture(drawn->width, drawn->height);
    for (int i = 0; i < traced.width * traced.height; i++) {
        traced.pixels[i] = tracer_pixel(tracer, i % traced.width, i / traced.width);
    }
    tc_picture_save_png(&traced, text_of("%s/traced.png", folder), NULL);
    tc_picture_save_png(drawn, text_of("%s/drawn.png", folder), NULL);
    tc_file_write(text_of("%s/map.json", folder), last_map, strlen(last_map), NULL);
    tc_picture_free(&traced);
    const tc_camera *camera = &tracer->frame->camera;
    print_error(
        "tiltcast shot %s/map.json --size %dx%d --fov %g --camera %.9g,%.9g,%.9g,%g,%g,%g%s\n",
        folder, drawn->width, drawn->height, camera->fov, camera->position.x, camera->position.y,
        camera->position.z, camera->yaw, camera->pitch, camera->roll,
        tracer->frame->mode == TC_VIEW_UNLIT ? " --mode unlit" : "");
}

static void show_fault(struct tracer *tracer, int x, int y, uint32_t colour) {
    struct ray ray;
    tracer_cast(tracer, x + 0.5, y + 0.5, &ray);
    double depth = ray.solid.depth;
    print_error(
        "pixel %d,%d is %08x, not %08x: hit kind %d, rank %d, at %.3f,%.3f,%.3f, depth %.3f, "
        "behind %d veils\n",
        x, y, colour, tracer_pixel(tracer, x, y), ray.solid.kind, ray.solid.rank,
        ray_at(&ray, 0, depth), ray_at(&ray, 1, depth), ray_at(&ray, 2, depth), depth,
        ray.veil_count);
}

bool studio_matches_tracer(const tc_frame *frame, int width, int height) {
    struct tracer *tracer = tracer_create(frame, studio_survey(), width, height);
    tc_picture drawn = studio_draw(frame, width, height);
    int counts[VERDICT_COUNT] = {0};
    for (int i = 0; i < width * height && counts[VERDICT_WRONG] < MOST_FAULTS_SHOWN; i++) {
        enum verdict verdict = tracer_judge(tracer, i % width, i / width, drawn.pixels[i]);
        counts[verdict]++;
        if (verdict == VERDICT_WRONG) {
            show_fault(tracer, i % width, i / width, drawn.pixels[i]);
        }
    }
    bool matches = tracer_accepts(tracer, counts);
    if (!matches) {
        keep_evidence(tracer, &drawn);
    }
    tc_picture_free(&drawn);
    free(tracer);
    return matches;
}

int count_colour(const tc_picture *picture, uint32_t colour) {
    int count = 0;
    for (int i = 0; i < picture->width * picture->height; i++) {
        count += picture->pixels[i] == colour;
    }
    return count;
}

int count_differences(const tc_picture *a, const tc_picture *b) {
    int count = 0;
    for (int i = 0; i < a->width * a->height; i++) {
        count += a->pixels[i] != b->pixels[i];
    }
    return count;
}
