#include <tiltcast/tilt.h>

#include <math.h>

#include "support/testing.h"

#define OPAQUE 0xFF000000U

enum { SIDE = 48, PIXELS = SIDE * SIDE };

struct square {
    uint32_t pixels[PIXELS];
};

static struct square tilted(const tc_picture *picture, tc_tilt_view view) {
    tc_tilter *tilter =
        tc_tilter_create(picture, &(tc_renderer_options){.width = SIDE, .height = SIDE}, NULL);
    assert_non_null(tilter);
    struct square frame;
    tc_tilter_draw(tilter, &view, frame.pixels, SIDE);
    tc_tilter_destroy(tilter);
    return frame;
}

TEST(a_quarter_turn_keeps_every_colour) {
    struct square source;
    for (uint32_t i = 0; i < PIXELS; i++) {
        source.pixels[i] = OPAQUE | i * 0x9E3779;
    }
    struct square frame =
        tilted(&(tc_picture){SIDE, SIDE, source.pixels}, (tc_tilt_view){.roll = 90});
    for (int i = 0; i < PIXELS; i++) {
        assert_int_equal(frame.pixels[i], source.pixels[(SIDE - 1 - i % SIDE) * SIDE + i / SIDE]);
    }
}

TEST(a_roll_that_is_not_a_number_is_level) {
    tc_picture picture = {2, 1, (uint32_t[]){OPAQUE, OPAQUE | 0x123456}};
    struct square level = tilted(&picture, (tc_tilt_view){0});
    static const double rolls[] = {NAN, INFINITY, 360 * 0x1p900};
    for (int i = 0; i < COUNT_OF(rolls); i++) {
        struct square frame = tilted(&picture, (tc_tilt_view){.roll = rolls[i]});
        assert_memory_equal(&frame, &level, sizeof level);
    }
}

TEST(a_small_picture_is_enlarged_over_a_horizon_that_moves) {
    uint32_t pixels[] = {OPAQUE, 0x7FFF0000};
    tc_picture picture = {2, 1, pixels};
    struct square level = tilted(&picture, (tc_tilt_view){0});
    struct square lowered = tilted(&picture, (tc_tilt_view){.horizon = 5});
    for (int i = 0; i < PIXELS; i++) {
        bool covered = i % SIDE < SIDE / 2 && i / SIDE >= SIDE / 4 && i / SIDE < 3 * SIDE / 4;
        assert_int_equal(level.pixels[i] == OPAQUE, covered);
    }
    for (int i = SIDE - 1; i + 5 * SIDE < PIXELS; i += SIDE) {
        assert_int_equal(lowered.pixels[i + 5 * SIDE], level.pixels[i]);
        assert_int_not_equal(lowered.pixels[i], level.pixels[i]);
    }
}

TEST(bad_arguments_are_reported) {
    tc_report report = {0};
    tc_renderer_options options = {.width = SIDE, .height = SIDE};
    assert_null(tc_tilter_create(&(tc_picture){0}, &options, &report));
    options.height = 0;
    assert_null(tc_tilter_create(&(tc_picture){1, 1, &(uint32_t){0}}, &options, &report));
    assert_int_equal(report.error_count, 2);
    tc_report_clear(&report);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quarter_turn_keeps_every_colour),
        cmocka_unit_test(a_roll_that_is_not_a_number_is_level),
        cmocka_unit_test(a_small_picture_is_enlarged_over_a_horizon_that_moves),
        cmocka_unit_test(bad_arguments_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
