#include "playing.h"

static const double RADIANS = 3.14159265358979323846 / 180;

TEST(trigonometry_agrees_with_the_c_library) {
    for (int i = -8000; i <= 8000; i++) {
        double degrees = i * 0.125;
        assert_near(sine(degrees), sin(degrees * RADIANS), 1e-8);
        assert_near(cosine(degrees), cos(degrees * RADIANS), 1e-8);
        assert_near(
            angle_wrap(bearing(3 * cos(degrees * RADIANS), 3 * sin(degrees * RADIANS)) - degrees),
            0, 1e-6);
    }
    assert_near(bearing(0, 0), 0, 0);
}

TEST(tiny_mouse_moves_add_up) {
    double pending = 0;
    int steps = 0;
    for (int i = 0; i < 10000; i++) {
        pending -= 0.001;
        steps += command_take_angle(&pending);
    }
    assert_near(steps, -10 * COMMAND_STEPS_PER_DEGREE, 1);
}

TEST(a_huge_mouse_move_is_spread_over_ticks) {
    double pending = 1000;
    double taken = (double)command_take_angle(&pending) / COMMAND_STEPS_PER_DEGREE;
    assert_between(taken, 255, 256);
    assert_near(taken + pending, 1000, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trigonometry_agrees_with_the_c_library),
        cmocka_unit_test(tiny_mouse_moves_add_up),
        cmocka_unit_test(a_huge_mouse_move_is_spread_over_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
