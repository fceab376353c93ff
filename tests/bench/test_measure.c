#include "bench/measure.h"
#include "bench/stage_crowd.h"
#include "bench/stage_maps.h"
#include "import/formats.h"
#include "support/testing.h"

enum { WIDTH = 960, HEIGHT = 540 };

TEST(percentiles_are_by_nearest_rank) {
    double times[200];
    for (int i = 0; i < COUNT_OF(times); i++) {
        times[i] = 200 - i;
    }
    struct measurement result = measurement_of(times, COUNT_OF(times));
    assert_near(result.mean_ms, 100.5, 0);
    assert_near(result.p50_ms, 100, 0);
    assert_near(result.p99_ms, 198, 0);
    assert_near(measurement_of((double[]){7}, 1).p99_ms, 7, 0);
}

static double share_that_differs(const tc_frame *first, const tc_frame *second) {
    struct canvas canvases[2];
    for (int i = 0; i < 2; i++) {
        assert_true(
            canvas_open(&canvases[i], &(tc_renderer_options){WIDTH, HEIGHT, .threads = 1}, NULL));
        canvas_draw(&canvases[i], i ? second : first);
    }
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        count += canvases[0].picture.pixels[i] != canvases[1].picture.pixels[i];
    }
    canvas_close(&canvases[0]);
    canvas_close(&canvases[1]);
    return (double)count / (WIDTH * HEIGHT);
}

TEST(the_crowd_covers_a_quarter_of_the_view) {
    static struct stage_crowd crowd;
    struct import map = {0};
    make_hall(&map);
    tc_level *level = import_load(&(struct import_request){.path = "hall"}, &map, NULL);
    tc_frame empty = {.level = level, .camera = tc_camera_at_start(level)};
    tc_frame crowded = empty;
    stage_sprites(&crowd, &crowded);
    stage_objects(&crowd, &crowded, false);
    assert_between(share_that_differs(&empty, &crowded), 0.25, 0.27);
    tc_level_destroy(level);
    import_clear(&map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(percentiles_are_by_nearest_rank),
        cmocka_unit_test(the_crowd_covers_a_quarter_of_the_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
