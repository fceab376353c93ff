/* Looking up and down. The seeded views hold most of it against the tracer; these are the poles. */
#include <math.h>

#include "rendering/scenes.h"
#include "support/scratch.h"
#include "support/testing.h"

static const double steep_pitches[] = {90, 89.99, 89, 75, 58, 31};

TEST(nothing_is_missing_at_a_pole_or_between_wedges) {
    const struct {
        const char *keys;
        double sense;
        float cube;
    } cases[] = {
        {"'legend': {'#': {'wall': 'red'}, '.': {'floor': 'odd', 'ceiling': 'blue'}},"
         "'grid': ['###', '#.#', '###']",
         -1, 0},
        {"'legend': {'#': {'wall': 'red', 'top_z': 30}, '.': {'floor': 'odd', 'ceiling': 'blue',"
         " 'ceiling_z': 29}}, 'grid': ['###', '#.#', '###']",
         1, 0},
        {"'landscape': {'sea_z': -12}", -1, 0},
        {"'name': 'void'", -1, 40},
        {"'name': 'void'", 1, 40}};
    const int sizes[][2] = {{161, 91}, {160, 90}, {640, 360}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        tc_frame frame = scene(cases[i].keys, (tc_vec3){1.5, 1.4, 0.5});
        tc_polygon_object cube = {.position = {0, 0, 22 * cases[i].sense}, .scale = cases[i].cube};
        frame.objects = &cube;
        frame.object_count = cases[i].cube > 0;
        int pitches = COUNT_OF(steep_pitches) - (i < 2 ? 0 : 2); /* the others have a horizon */
        for (int view = 0; view < 6 * pitches; view++) {
            frame.camera.pitch = steep_pitches[view / 6] * cases[i].sense;
            frame.camera.roll = (double[]){0, 45, 90, 17, 135, -101}[view % 6];
            frame.camera.yaw = view * 15;
            const int *size = sizes[(view + view / 6) % COUNT_OF(sizes)];
            tc_picture picture = studio_draw(&frame, size[0], size[1]);
            int holes = count_colour(&picture, STUDIO_SKY);
            tc_picture_free(&picture);
            if (holes > 0) {
                fail_msg("case %d, view %d: %d pixels show the sky", i, view, holes);
            }
        }
    }
}

TEST(a_circle_on_the_ground_stays_round) {
    enum { CORNERS = 90, WIDTH = 320, HEIGHT = 200, RADIUS = 80 };
    const char *outline = "[1, 0]";
    for (int i = 1; i < CORNERS; i++) {
        outline = text_of("%s, [%f, %f]", outline, cos(2 * M_PI * i / CORNERS),
                          sin(2 * M_PI * i / CORNERS));
    }
    tc_frame frame = scene(text_of("'sectors': [{'outline': [%s], 'floor': 'red'}]", outline),
                           (tc_vec3){0, 0, 2});
    frame.camera.pitch = -90;
    for (int roll = 0; roll < 360; roll += 35) {
        frame.camera.roll = roll;
        tc_picture picture = studio_draw(&frame, WIDTH, HEIGHT);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                double outside = hypot(x + 0.5 - WIDTH / 2.0, y + 0.5 - HEIGHT / 2.0) - RADIUS;
                assert_true(pixel_at(&picture, x, y) == RED ? outside < 1 : outside > -1);
            }
        }
        tc_picture_free(&picture);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_missing_at_a_pole_or_between_wedges),
        cmocka_unit_test(a_circle_on_the_ground_stays_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
