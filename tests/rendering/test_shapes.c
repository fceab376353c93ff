/* Slopes and storeys, where they are easily drawn wrong. */
#include <stdlib.h>

#include "reference/tracer.h"
#include "rendering/scenes.h"
#include "support/testing.h"

/* Large frames, since it takes a pixel's centre within rounding of a seam to show a crack. */
static void assert_only_red_shows(const char *keys) {
    const int sizes[][2] = {{3840, 96}, {1920, 200}, {333, 77}};
    for (int view = 0; view < 4 * COUNT_OF(sizes); view++) {
        const int *size = sizes[view % COUNT_OF(sizes)];
        tc_frame frame = scene(keys, (tc_vec3){0.3, 1.37, 0.95 + view * 0.011});
        frame.camera.yaw = 3 + view;
        frame.camera.fov = 40;
        tc_picture picture = studio_draw(&frame, size[0], size[1]);
        assert_int_equal(count_colour(&picture, RED), size[0] * size[1]);
        tc_picture_free(&picture);
    }
}

TEST(nothing_shows_between_solids_that_stand_on_each_other) {
    assert_only_red_shows(
        "'legend': {'#': {'wall': 'red', 'top': 'blue'}},"
        "'storeys': [['  #', '  #', '  #', '  #'], ['  #', '  #', '  #', '  #']]");
    assert_only_red_shows(
        "'sectors': [{'outline': [[2, 1.5], [2.2, 4], [3, 4], [3, -1], [1.8, -1]], 'wall': 'red',"
        " 'top': 'blue', 'top_slope': [0.1, 0.03], 'slabs': [{'material': 'blue', 'side': 'red',"
        " 'bottom_z': 1, 'bottom_slope': [0.1, 0.03], 'top_z': 3}]}]");
}

TEST(no_side_shows_where_a_ramp_goes_on) {
    const char *keys =
        "'legend': {'.': {'floor': 'red', 'side': 'blue', 'floor_z': 0.7},"
        " '1': {'floor': 'red', 'side': 'blue', 'floor_z': 0.7, 'floor_slope': [0.3, 0]},"
        " '2': {'floor': 'red', 'side': 'blue', 'floor_z': 1, 'floor_slope': [0.7, 0]}},"
        "'grid': ['.12', '.12', '.12', '.12']";
    assert_only_red_shows(keys);
}

TEST(an_eye_may_be_just_above_or_below_a_plane) {
    const char *keys =
        "'sectors': [{'outline': [[0, 0], [6, -3], [6, 4], [-3, 3], [-2, -3]], 'floor': 'odd',"
        " 'floor_z': -2, 'slabs': [{'material': 'blocks', 'bottom': 'wide', 'bottom_z': 1,"
        " 'top_z': 1, 'bottom_slope': [0.25, -0.5], 'top_slope': [0.25, -0.5]}]}]";
    const double gaps[] = {0.1, 0.01, 0.001, -0.001, -0.01, -0.1};
    for (int i = 0; i < COUNT_OF(gaps); i++) {
        tc_frame frame = scene(keys, (tc_vec3){1, 1, 0.75 + gaps[i]});
        frame.camera.yaw = 7 + 70 * i;
        assert_true(scene_is_right(&frame));
    }
}

TEST(a_picture_that_leans_on_the_allowances_too_much_is_refused) {
    tc_frame frame = scene("'grid': ['.']", (tc_vec3){0.5, 0.5, 0.5});
    struct tracer *tracer = tracer_create(&frame, studio_survey(), 100, 100);
    assert_true(tracer_accepts(tracer, (int[VERDICT_COUNT]){[VERDICT_MOVED] = 50}));
    assert_false(tracer_accepts(tracer, (int[VERDICT_COUNT]){[VERDICT_MOVED] = 500}));
    assert_false(tracer_accepts(tracer, (int[VERDICT_COUNT]){[VERDICT_SHADED] = 2500}));
    assert_false(tracer_accepts(tracer, (int[VERDICT_COUNT]){[VERDICT_WRONG] = 1}));
    free(tracer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_shows_between_solids_that_stand_on_each_other),
        cmocka_unit_test(no_side_shows_where_a_ramp_goes_on),
        cmocka_unit_test(an_eye_may_be_just_above_or_below_a_plane),
        cmocka_unit_test(a_picture_that_leans_on_the_allowances_too_much_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
