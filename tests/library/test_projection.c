#include <tiltcast/render.h>

#include "support/random.h"
#include "support/testing.h"

enum { WIDTH = 320, HEIGHT = 180 };

TEST(points_show_where_a_pinhole_puts_them) {
    const struct {
        tc_camera camera;
        tc_vec3 point, place;
    } cases[] = {
        {{.yaw = 0}, {2, 1, 0.5}, {240, 50, 2}},
        {{.yaw = 90, .fov = 60}, {-1, 1.7320508, 0}, {320, 90, 1.7320508}},
        {{.pitch = 45}, {1, 0, 0}, {160, 250, 0.7071068}},
        {{.pitch = -90}, {1, 1, -4}, {200, 50, 4}},
        {{.roll = 90}, {2, 0, 1}, {240, 90, 2}},
        {{.pitch = 90, .roll = 90}, {0, 1, 2}, {160, 170, 2}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        tc_vec3 place = tc_camera_project(&cases[i].camera, WIDTH, HEIGHT, cases[i].point);
        assert_near(tc_vec3_distance(place, cases[i].place), 0, 1e-4);
    }
    tc_vec3 behind = tc_camera_project(&(tc_camera){0}, WIDTH, HEIGHT, (tc_vec3){-5, 1, 0});
    assert_true(behind.z < 0 && behind.x > WIDTH);
}

TEST(a_ray_leads_back_to_its_place) {
    struct rng rng = {12};
    for (int trial = 0; trial < 200; trial++) {
        tc_camera camera = {{3, -4, 5},
                            rng_real(&rng, -400, 400),
                            rng_real(&rng, -90, 90),
                            rng_real(&rng, -180, 180),
                            rng_real(&rng, 20, 150)};
        tc_vec2 place = {rng_real(&rng, 0, WIDTH), rng_real(&rng, 0, HEIGHT)};
        tc_vec3 point =
            tc_vec3_moved(camera.position, tc_camera_ray(&camera, WIDTH, HEIGHT, place), 7);
        tc_vec3 found = tc_camera_project(&camera, WIDTH, HEIGHT, point);
        assert_near(tc_vec3_distance(found, tc_vec3_over(place, 7)), 0, 1e-9);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_show_where_a_pinhole_puts_them),
        cmocka_unit_test(a_ray_leads_back_to_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
