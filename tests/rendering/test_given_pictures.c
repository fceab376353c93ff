/* Pictures from a ray tracer that owes nothing to this project, when their folder is there. They
 * judge our own tracer as well as the renderer. */
#include <stdlib.h>
#include <string.h>

#include "reference/shading.h"
#include "reference/studio.h"
#include "reference/tracer.h"
#include "support/scratch.h"
#include "support/testing.h"

/* They show all the landscape and its cut faces in one green, since only its outline counts. */
static const uint32_t GIVEN_GREEN = 0xFF40C840;

static tc_camera camera_in(const char *command) {
    double numbers[6];
    char *at = strstr(command, "--camera") + strlen("--camera");
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        numbers[i] = strtod(at + 1, &at);
    }
    return (tc_camera){.position = {numbers[0], numbers[1], numbers[2]},
                       .yaw = numbers[3],
                       .pitch = numbers[4],
                       .roll = numbers[5],
                       .fov = strtod(strstr(command, "--fov") + strlen("--fov"), NULL)};
}

static bool tracer_agrees(struct tracer *tracer, const tc_picture *given, int x, int y) {
    struct ray ray;
    tracer_cast(tracer, x + 0.5, y + 0.5, &ray);
    if (ray.solid.kind != HIT_NOTHING && ray.solid.rank == RANK_LAND) {
        return pixel_at(given, x, y) == GIVEN_GREEN;
    }
    return ray_colour(&ray, tracer->frame) == pixel_at(given, x, y);
}

static void check_view(const char *name, tc_camera camera) {
    const double most_rounding_faults = 0.001; /* of the pixels: those exactly on an edge */
    tc_picture given;
    assert_true(
        tc_picture_load(shared_path_or_skip(text_of("pictures/%s.png", name)), &given, NULL));
    const char *path = shared_path_or_skip(text_of("pictures/%s.json", name));
    tc_level *level = tc_level_load(path, NULL, NULL);
    assert_non_null(level);
    tc_frame frame = {.level = level, .camera = camera, .mode = TC_VIEW_UNLIT};
    tc_picture drawn = studio_draw(&frame, given.width, given.height);
    struct survey *survey = survey_create(contents_of(path, NULL), path);
    struct tracer *tracer = tracer_create(&frame, survey, given.width, given.height);
    int count = given.width * given.height;
    int disagreements = 0;
    int counts[VERDICT_COUNT] = {0};
    for (int i = 0; i < count; i++) {
        int x = i % given.width;
        int y = i / given.width;
        disagreements += !tracer_agrees(tracer, &given, x, y);
        enum verdict verdict = drawn.pixels[i] == given.pixels[i]
                                   ? VERDICT_EXACT
                                   : tracer_judge(tracer, x, y, drawn.pixels[i]);
        counts[verdict]++;
        if (verdict == VERDICT_WRONG) {
            fail_msg("%s: pixel %d,%d is %08x", name, x, y, drawn.pixels[i]);
        }
    }
    assert_between(disagreements, 0, most_rounding_faults * count);
    assert_true(tracer_accepts(tracer, counts));
    free(tracer);
    survey_destroy(survey);
    tc_picture_free(&drawn);
    tc_picture_free(&given);
    tc_level_destroy(level);
}

static void check_folder(const char *folder) {
    const char *commands =
        contents_of(shared_path_or_skip(text_of("pictures/%scommands.txt", folder)), NULL);
    int views = 0;
    for (const char *at = strstr(commands, "shot "); at; at = strstr(at, "shot "), views++) {
        at += strlen("shot ");
        check_view(text_of("%s%.*s", folder, (int)strcspn(at, "."), at), camera_in(at));
    }
    assert_true(views > 0);
}

TEST(the_tracer_and_the_renderer_give_the_given_pictures) {
    check_folder("");
}

TEST(they_give_those_of_slopes_slabs_and_heightmaps) {
    check_folder("solids/");
}

TEST(they_give_those_that_look_up_and_down) {
    check_folder("pitched/");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tracer_and_the_renderer_give_the_given_pictures),
        cmocka_unit_test(they_give_those_of_slopes_slabs_and_heightmaps),
        cmocka_unit_test(they_give_those_that_look_up_and_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
