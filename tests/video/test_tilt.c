/* Flat pixels are painted with their own places, which the frame then gives back. The ray that
 * frame.h promises for that place is put through a plain pinhole camera. */
#include <math.h>
#include <stdlib.h>

#include "support/random.h"
#include "support/testing.h"
#include "video/screen.h"

enum { LABELLED = 0x8000, ROW_BITS = 13 };

static const double RADIANS = M_PI / 180;

static uint16_t paint_labels(int turns, int column, int row, void *by_row) {
    return (uint16_t)(LABELLED | (*(bool *)by_row ? turns << ROW_BITS | row : column));
}

static int label_at(const struct screen *screen, int x, int y) {
    uint32_t pixel = screen_pixel(screen, x, y);
    uint32_t label = (pixel >> 19 & 31) << 11 | (pixel >> 10 & 63) << 5 | (pixel >> 3 & 31);
    assert_true(label & LABELLED); /* or else the pixel was not asked for */
    return (int)label - LABELLED;
}

/* Ahead on the plan, to the right, and up. */
static tc_vec3 ray_of(const struct projection *flat, int column, int row) {
    double tangent = (column + 0.5 - flat->centre_x) / flat->focal_x;
    double b = row + 0.5 - flat->centre_y;
    double scale = flat->cosine + flat->sine * b / flat->focal;
    double drop = (flat->cosine * b - (double)flat->sine * flat->focal) / scale;
    return (tc_vec3){flat->heading[0] - tangent * flat->heading[1],
                     flat->heading[1] + tangent * flat->heading[0],
                     -(drop + flat->drop_per_tangent * tangent) / flat->focal_y};
}

/* In frame pixels from the centre. */
static tc_vec2 through_pinhole(struct attitude attitude, tc_vec3 ray) {
    double pitch = attitude.pitch * RADIANS;
    double roll = attitude.roll * RADIANS;
    double depth = ray.x * cos(pitch) + ray.z * sin(pitch);
    assert_true(depth > 0);
    double right = attitude.focal * ray.y / depth;
    double down = attitude.focal * (ray.x * sin(pitch) - ray.z * cos(pitch)) / depth;
    return (tc_vec2){right * cos(roll) - down * sin(roll), right * sin(roll) + down * cos(roll)};
}

/* No row passes through the pole, so the pixel that holds it shows one of the next row. This is
 * how far that may be, with half a column of rounding; and 1 for any other pixel. */
static double allowance(struct attitude attitude, tc_vec2 pixel, int size) {
    if (attitude.pitch == 0) {
        return 1;
    }
    tc_vec2 pole = through_pinhole(attitude, (tc_vec3){0, 0, attitude.pitch});
    return fmax(fabs(pixel.x - pole.x), fabs(pixel.y - pole.y)) < size / 2.0 ? hypot(1, 0.5) : 1;
}

/* The furthest that any pixel of the view is from its true place, in allowances of such pixels. */
static double worst_error(struct screen *screen, struct attitude attitude) {
    const tc_renderer_options *options = &screen->options;
    int size = options->pixel_size;
    int *columns = calloc((size_t)options->width * options->height, sizeof *columns);
    assert_non_null(columns);
    screen_begin(screen, attitude, paint_labels, &(bool){false});
    screen_present(screen);
    for (int i = 0; i < options->width * options->height; i++) {
        columns[i] = label_at(screen, i % options->width, i / options->width);
    }
    screen_begin(screen, attitude, paint_labels, &(bool){true});
    screen_present(screen);
    double worst = 0;
    for (int y = 0; y < options->height; y += size) {
        for (int x = 0; x < options->width; x += size) {
            int label = label_at(screen, x, y);
            tc_vec3 ray = ray_of(&screen->tilt->wedges[label >> ROW_BITS].flat.projection,
                                 columns[y * options->width + x], label % (1 << ROW_BITS));
            tc_vec2 place = through_pinhole(attitude, ray);
            tc_vec2 pixel = {x + (size - options->width) / 2.0, y + (size - options->height) / 2.0};
            double error = hypot(place.x - pixel.x, place.y - pixel.y);
            worst = fmax(worst, error / allowance(attitude, pixel, size));
        }
    }
    free(columns);
    return worst / size;
}

/* Often a multiple of 45 degrees, where wedges meet or vanish. */
static double random_angle(struct rng *rng, int most) {
    return rng_chance(rng, 0.3) ? 45 * rng_int(rng, -most / 45, most / 45)
                                : rng_real(rng, -most, most);
}

static struct attitude random_attitude(struct rng *rng, int width, double widest_fov) {
    double pitch = random_angle(rng, 90);
    double roll = random_angle(rng, 180);
    double fov = rng_chance(rng, 0.2) ? widest_fov : rng_real(rng, 1, widest_fov);
    return (struct attitude){pitch, roll, width / 2.0 / tan(fov / 2 * RADIANS)};
}

static tc_renderer_options random_options(struct rng *rng, int most_width, int most_height) {
    tc_renderer_options options = {.isa = TC_ISA_BASELINE};
    options.width = rng_int(rng, 1, most_width);
    options.height = rng_int(rng, 1, most_height);
    options.pixel_size = rng_chance(rng, 0.8) ? 1 : rng_int(rng, 2, 7);
    return options;
}

TEST(every_pixel_is_within_one_of_its_true_place) {
    struct rng rng = {2};
    for (int round = 0; round < 60; round += sample_stride()) {
        struct screen *screen = screen_create(random_options(&rng, 160, 120));
        for (int turn = 0; turn < 12; turn++) {
            struct attitude attitude = random_attitude(&rng, screen->options.width, 179);
            assert_between(worst_error(screen, attitude), 0, 1);
        }
        screen_destroy(screen);
    }
}

TEST(quarter_turns_move_no_pixel_off_its_centre) {
    for (int odd = 0; odd < 4; odd++) {
        tc_renderer_options options = {.width = 90 + odd % 2, .height = 70 + odd / 2};
        struct screen *screen = screen_create(options);
        for (int quarter = -4; quarter <= 4; quarter++) {
            assert_near(worst_error(screen, screen_rolled(screen, 90.0 * quarter)), 0, 1e-6);
        }
        screen_destroy(screen);
    }
}

TEST(any_size_tilts) {
    static const int sizes[][2] = {{1, 1},  {2, 1},    {1, 9},    {3, 3},    {15, 200},
                                   {64, 1}, {65, 129}, {8192, 2}, {2, 8192}, {321, 201}};
    struct rng rng = {3};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        struct screen *screen =
            screen_create((tc_renderer_options){.width = sizes[i][0], .height = sizes[i][1]});
        for (int turn = 0; turn < 8; turn++) {
            assert_between(worst_error(screen, random_attitude(&rng, sizes[i][0], 120)), 0, 1);
        }
        screen_destroy(screen);
    }
}

/* In the line that is stretched most: how many flat pixels go to one of the view. */
static double least_step(const struct tilt *tilt, const struct wedge *wedge) {
    double least = INFINITY;
    int count = wedge_is_sideways(wedge) ? tilt->view_width : tilt->view_height;
    for (int line = 0; wedge->flat.width > 0 && line < count; line++) {
        least = fmin(least, fabs((double)wedge->lines[line].step) / (1 << PLACE_BITS));
    }
    return least;
}

TEST(no_ordinary_field_of_view_is_thinned_for_want_of_room) {
    struct rng rng = {4};
    for (int round = 0; round < 100; round += sample_stride()) {
        struct screen *screen = screen_create(random_options(&rng, 3840, 2160));
        for (int turn = 0; turn < 40; turn++) {
            const struct tilt *tilt =
                video_begin(screen->video, random_attitude(&rng, screen->options.width, 120));
            for (int turns = 0; turns < WEDGES; turns++) {
                assert_between(least_step(tilt, &tilt->wedges[turns]), 0.999, INFINITY);
            }
        }
        screen_destroy(screen);
    }
}

TEST(with_no_pitch_only_pixels_that_show_are_asked_for) {
    struct screen *screen = screen_create((tc_renderer_options){.width = 7680, .height = 4320});
    for (int roll = 0; roll < 360; roll += 11) {
        const struct tilt *tilt = video_begin(screen->video, screen_rolled(screen, roll));
        double asked = 0;
        for (const struct wedge *wedge = tilt->wedges; wedge < tilt->wedges + WEDGES; wedge++) {
            for (int column = 0; column < wedge->flat.width; column++) {
                asked += wedge->flat.end_row[column] - wedge->flat.first_row[column];
            }
        }
        assert_between(asked / (7680 * 4320), 1, 1.001);
    }
    screen_destroy(screen);
}

TEST(big_pixels_are_squares_that_tilt) {
    tc_renderer_options options = {.width = 200, .height = 151, .pixel_size = 3};
    struct screen *screen = screen_create(options);
    for (int roll = 0; roll < 360; roll += 40) {
        assert_between(worst_error(screen, screen_rolled(screen, roll)), 0, 1);
        for (int y = 0; y < options.height; y++) {
            for (int x = 0; x < options.width; x++) {
                assert_int_equal(screen_pixel(screen, x, y),
                                 screen_pixel(screen, x - x % 3, y - y % 3));
            }
        }
    }
    screen_destroy(screen);
}

static struct screen *draw_patches(tc_renderer_options options, struct attitude attitude,
                                   int colours) {
    struct screen *screen = screen_create(options);
    rng_fill(&(struct rng){7}, screen->palette, sizeof screen->palette);
    screen->frame.colours = colours;
    screen_begin(screen, attitude, paint_patches, NULL);
    screen_present(screen);
    return screen;
}

TEST(instruction_sets_and_threads_give_the_same_bytes) {
    struct rng rng = {1};
    for (int round = 0; round < 60; round++) {
        tc_renderer_options options = random_options(&rng, round % 3 ? 500 : 70, 300);
        struct attitude attitude = random_attitude(&rng, options.width, 179);
        int colours = round % 4 ? 0 : 16;
        struct screen *first = draw_patches(options, attitude, colours);
        for (; tc_isa_available(options.isa); options.isa++) {
            options.threads = rng_int(&rng, 2, 4);
            struct screen *other = draw_patches(options, attitude, colours);
            assert_memory_equal(first->memory, other->memory, first->size * sizeof(uint32_t));
            screen_destroy(other);
        }
        screen_destroy(first);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pixel_is_within_one_of_its_true_place),
        cmocka_unit_test(quarter_turns_move_no_pixel_off_its_centre),
        cmocka_unit_test(any_size_tilts),
        cmocka_unit_test(no_ordinary_field_of_view_is_thinned_for_want_of_room),
        cmocka_unit_test(with_no_pitch_only_pixels_that_show_are_asked_for),
        cmocka_unit_test(big_pixels_are_squares_that_tilt),
        cmocka_unit_test(instruction_sets_and_threads_give_the_same_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
