/* The paths that only crowded maps and large frames take. */
#include <stdlib.h>

#include "rendering/scenes.h"
#include "support/random.h"
#include "support/scratch.h"
#include "support/testing.h"

/* Each row of the picture has a slat of its own, in one of two colours, and each slat is cut at
 * many places. That is more packets than a whole band may hold. */
TEST(a_band_with_too_many_strips_is_drawn_in_parts) {
    enum { WIDTH = 256, HEIGHT = 900, PIECES = 128 };
    struct text keys = {0};
    text_add(&keys, "'walls': [");
    for (int i = 0; i < HEIGHT * PIECES; i++) {
        int row = i / PIECES;
        double x = 1 + i % 2 * 1e-3;
        double pixel = x / (WIDTH / 2.0);
        double y = (i % PIECES - PIECES / 2.0) * pixel * WIDTH / PIECES;
        double top = (HEIGHT / 2.0 - row) * pixel;
        text_add(
            &keys,
            "%s{'from': [%f, %f], 'to': [%f, %f], 'top_z': %f, 'bottom_z': %f, 'material': '%s'}",
            i ? "," : "", x, y, x, y + pixel * WIDTH / PIECES, top, top - pixel,
            row % 2 ? "red" : "blue");
    }
    text_add(&keys, "], 'start': {'x': 0, 'y': 0, 'z': 0}");
    tc_frame frame = scene(keys.bytes, (tc_vec3){0, 0, 0});
    tc_picture picture = studio_draw_with(
        &frame, (tc_renderer_options){.width = WIDTH, .height = HEIGHT, .threads = 1});
    int wrong = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        wrong += picture.pixels[i] != (i / WIDTH % 2 ? RED : BLUE);
    }
    assert_int_equal(wrong, 0);
    tc_picture_free(&picture);
}

/* However many panes there are, they leave room for the sources that come after them. */
TEST(the_landscape_shows_beside_thousands_of_panes) {
    enum { PANES = 20000 };
    struct text keys = {0};
    text_add(&keys, "'landscape': {'sea_z': -6}, 'walls': [");
    for (int i = 0; i < PANES; i++) {
        double x = 1 + i * 1e-3;
        text_add(
            &keys,
            "%s{'from': [%f, -50], 'to': [%f, 50], 'bottom_z': 0, 'top_z': 9, 'material': 'glass'}",
            i ? "," : "", x, x);
    }
    text_add(&keys, "]");
    tc_frame frame = scene(keys.bytes, (tc_vec3){0, 0, 0});
    for (tc_isa isa = TC_ISA_BASELINE; isa <= TC_ISA_AVX512 && tc_isa_available(isa); isa++) {
        tc_picture picture =
            studio_draw_with(&frame, (tc_renderer_options){.width = 64, .height = 36, .isa = isa});
        assert_int_not_equal(pixel_at(&picture, 32, 35), STUDIO_SKY);
        tc_picture_free(&picture);
    }
}

static void write_building(struct text *keys, struct rng *rng, int x, int y) {
    double top = rng_chance(rng, 0.1) ? rng_real(rng, 3, 9) : rng_real(rng, 0.7, 1.4);
    double skew = rng_real(rng, 0, 0.5);
    text_add(keys, "{'outline': [[%d, %d], [%d, %f], [%d, %d], [%f, %d]], 'top_z': %f, ", x, y,
             x + 2, y + skew, x + 2, y + 2, x + skew, y + 2, top);
    if (rng_chance(rng, 0.4)) {
        text_add(keys, "'ceiling': 'white', 'side': 'blue', 'ceiling_z': %f},", top - 0.15);
    } else {
        text_add(keys, "'wall': '%s'},", rng_chance(rng, 0.5) ? "red" : "grey");
    }
}

/* Most of the BSP is too low to show over the nearest roofs, but the towers behind it do. */
TEST(towers_show_over_a_town_of_low_roofs) {
    enum { BLOCKS = 9, SPACING = 3, VIEWS = 12 };
    struct rng rng = {7};
    struct text keys = {0};
    text_add(&keys, "'sectors': [");
    for (int i = 0; i < BLOCKS * BLOCKS; i++) {
        write_building(&keys, &rng, i % BLOCKS * SPACING, i / BLOCKS * SPACING);
    }
    text_add(&keys, "{'outline': [[-2, -2], [30, -2], [30, 30], [-2, 30]], 'floor': 'green'}]");
    tc_frame frame = scene(keys.bytes, (tc_vec3){0, 0, 0});
    for (int view = 0; view < VIEWS; view += sample_stride()) {
        frame.camera.position =
            (tc_vec3){rng_int(&rng, 1, BLOCKS) * SPACING - 0.43, rng_real(&rng, 0, 26), 0.4};
        frame.camera.yaw = rng_real(&rng, 0, 360);
        frame.camera.pitch = 15;
        assert_true(studio_matches_tracer(&frame, 96, 54));
    }
}

/* Such a frame is streamed past the cache. Its middle is the small frame of the same focal length.
 */
TEST(a_large_frame_has_the_pixels_of_a_small_one) {
    enum { WIDTH = 3001, HEIGHT = 1700, LOW_HEIGHT = 100 };
    tc_frame frame =
        scene("'legend': {'#': {'wall': 'red', 'top_z': 0.55}, '.': {'floor': 'green'}},"
              "'grid': ['....#', '...#.', '.....']",
              (tc_vec3){0.3, 1.4, 0.5});
    tc_picture small = studio_draw(&frame, WIDTH, LOW_HEIGHT);
    for (tc_isa isa = TC_ISA_BASELINE; isa <= TC_ISA_AVX512 && tc_isa_available(isa); isa++) {
        tc_picture large = studio_draw_with(
            &frame, (tc_renderer_options){.width = WIDTH, .height = HEIGHT, .isa = isa});
        tc_picture middle = {WIDTH, LOW_HEIGHT,
                             large.pixels + (size_t)WIDTH * (HEIGHT - LOW_HEIGHT) / 2};
        assert_int_equal(count_differences(&middle, &small), 0);
        tc_picture_free(&large);
    }
    tc_picture_free(&small);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_band_with_too_many_strips_is_drawn_in_parts),
        cmocka_unit_test(the_landscape_shows_beside_thousands_of_panes),
        cmocka_unit_test(towers_show_over_a_town_of_low_roofs),
        cmocka_unit_test(a_large_frame_has_the_pixels_of_a_small_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
