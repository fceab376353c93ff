#include <math.h>
#include <stdlib.h>

#include "support/random.h"
#include "support/testing.h"
#include "video/screen.h"

enum { LABELS = 251 }; /* a label is a coordinate, modulo this, plus 1 */

static uint8_t paint_labels(const struct chunky *flat, int column, int row, void *by_row) {
    (void)flat;
    return (uint8_t)(1 + (*(bool *)by_row ? row : column) % LABELS);
}

/* How far the middle of the labelled flat pixel is from a place on the same axis. */
static double label_offset(uint32_t pixel, double place) {
    int label = (int)(pixel & UINT8_MAX);
    assert_in_range(label, 1, LABELS);
    return remainder(label - 1 + 0.5 - place, LABELS);
}

/* Adds to each pixel's entry the square of its error along one upright axis, in frame pixels. */
static void add_errors(struct screen *screen, double roll, bool by_row, double *errors) {
    screen_begin(screen, roll, paint_labels, &by_row);
    screen_present(screen);
    const struct chunky *flat = screen->flat;
    double sine = sin(roll * M_PI / 180);
    double cosine = cos(roll * M_PI / 180);
    double scale = by_row ? flat->scale_y : flat->scale_x;
    double centre = by_row ? flat->centre_y : flat->centre_x;
    for (int y = 0; y < screen->options.height; y++) {
        for (int x = 0; x < screen->options.width; x++) {
            double right = x + 0.5 - screen->options.width / 2.0;
            double down = y + 0.5 - screen->options.height / 2.0;
            double upright = by_row ? down * cosine - right * sine : right * cosine + down * sine;
            double error =
                label_offset(screen_pixel(screen, x, y), centre + upright * scale) / scale;
            *errors++ += error * error;
        }
    }
}

/* The furthest that any pixel is from where a true clockwise rotation would put it. */
static double worst_error(struct screen *screen, double roll) {
    size_t count = (size_t)screen->options.width * screen->options.height;
    double *errors = calloc(count, sizeof *errors);
    assert_non_null(errors);
    add_errors(screen, roll, false, errors);
    add_errors(screen, roll, true, errors);
    double worst = 0;
    for (size_t i = 0; i < count; i++) {
        worst = fmax(worst, errors[i]);
    }
    free(errors);
    return sqrt(worst);
}

TEST(the_tilt_is_a_rotation_round_the_whole_circle) {
    struct screen *screen = screen_create((tc_renderer_options){.width = 131, .height = 74});
    for (int step = -72; step <= 72; step++) {
        assert_between(worst_error(screen, step * 5.0), 0, 1.5);
        assert_between(worst_error(screen, step * 5.0 - 0.1), 0, 1.5);
    }
    screen_destroy(screen);
}

TEST(quarter_turns_move_no_pixel_off_its_centre) {
    for (int odd = 0; odd < 4; odd++) {
        tc_renderer_options options = {.width = 90 + odd % 2, .height = 70 + odd / 2};
        struct screen *screen = screen_create(options);
        for (int quarter = -4; quarter <= 4; quarter++) {
            assert_near(worst_error(screen, 90.0 * quarter), 0, 1e-6);
        }
        const struct chunky *flat = video_begin(screen->video, 0);
        assert_true(flat->width == options.width && flat->height == options.height);
        assert_true(flat->scale_x == 1 && flat->scale_y == 1);
        screen_destroy(screen);
    }
}

TEST(any_size_tilts) {
    static const int sizes[][2] = {{1, 1},  {2, 1},    {1, 9},    {3, 3},    {15, 200},
                                   {64, 1}, {65, 129}, {8192, 2}, {2, 8192}, {321, 201}};
    static const double rolls[] = {0, 14, -45, 45, 100, -134.9, 181, 300};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        struct screen *screen =
            screen_create((tc_renderer_options){.width = sizes[i][0], .height = sizes[i][1]});
        for (int roll = 0; roll < COUNT_OF(rolls); roll++) {
            assert_between(worst_error(screen, rolls[roll]), 0, 1.5);
        }
        screen_destroy(screen);
    }
}

TEST(only_pixels_that_show_are_asked_for) {
    struct screen *screen = screen_create((tc_renderer_options){.width = 7680, .height = 4320});
    for (int roll = 0; roll < 360; roll += 11) {
        const struct chunky *flat = video_begin(screen->video, roll);
        double asked = 0;
        for (int column = 0; column < flat->width; column++) {
            asked += flat->end_row[column] - flat->first_row[column];
        }
        assert_between(asked / (7680 * 4320), 1, 1.001);
    }
    screen_destroy(screen);
}

TEST(a_roll_that_is_not_a_number_is_level) {
    struct screen *screen = screen_create((tc_renderer_options){.width = 40, .height = 30});
    static const double rolls[] = {NAN, INFINITY, 360 * 0x1p900};
    for (int i = 0; i < COUNT_OF(rolls); i++) {
        const struct chunky *flat = video_begin(screen->video, rolls[i]);
        assert_true(flat->width == 40 && flat->height == 30);
    }
    screen_destroy(screen);
}

TEST(big_pixels_are_squares_that_tilt) {
    tc_renderer_options options = {.width = 200, .height = 151, .pixel_size = 3};
    struct screen *screen = screen_create(options);
    for (int roll = 0; roll < 360; roll += 40) {
        assert_between(worst_error(screen, roll), 0.5, 3 * (1.5 + M_SQRT1_2));
        for (int y = 0; y < options.height; y++) {
            for (int x = 0; x < options.width; x++) {
                assert_int_equal(screen_pixel(screen, x, y),
                                 screen_pixel(screen, x - x % 3, y - y % 3));
            }
        }
    }
    screen_destroy(screen);
}

static struct screen *draw_patches(tc_renderer_options options, double roll, int colours) {
    struct screen *screen = screen_create(options);
    rng_fill(&(struct rng){7}, screen->palette, sizeof screen->palette);
    screen->frame.colours = colours;
    screen_begin(screen, roll, paint_patches, NULL);
    screen_present(screen);
    return screen;
}

TEST(instruction_sets_and_threads_give_the_same_bytes) {
    struct rng rng = {1};
    for (int round = 0; round < 24; round++) {
        tc_renderer_options options = {.width = rng_int(&rng, 1, round % 3 ? 500 : 70),
                                       .height = rng_int(&rng, 1, 300),
                                       .isa = TC_ISA_BASELINE,
                                       .pixel_size = round % 5 ? 1 : rng_int(&rng, 2, 7)};
        double roll = round % 6 == 1 ? 0 : rng_real(&rng, -180, 180);
        int colours = round % 4 ? 0 : 16;
        struct screen *first = draw_patches(options, roll, colours);
        for (; tc_isa_available(options.isa); options.isa++) {
            options.threads = rng_int(&rng, 2, 4);
            struct screen *other = draw_patches(options, roll, colours);
            assert_memory_equal(first->memory, other->memory, first->size * sizeof(uint32_t));
            screen_destroy(other);
        }
        screen_destroy(first);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tilt_is_a_rotation_round_the_whole_circle),
        cmocka_unit_test(quarter_turns_move_no_pixel_off_its_centre),
        cmocka_unit_test(any_size_tilts),
        cmocka_unit_test(only_pixels_that_show_are_asked_for),
        cmocka_unit_test(a_roll_that_is_not_a_number_is_level),
        cmocka_unit_test(big_pixels_are_squares_that_tilt),
        cmocka_unit_test(instruction_sets_and_threads_give_the_same_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
