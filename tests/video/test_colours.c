/* The gradient, and frames of 16 and 64 colours. */
#include <math.h>
#include <stdlib.h>

#include "support/testing.h"
#include "video/list_model.h"
#include "video/screen.h"

enum { WIDTH = 240, HEIGHT = 160 };

static struct screen *create(void) {
    return screen_create((tc_renderer_options){.width = WIDTH, .height = HEIGHT});
}

static double channel_of(uint32_t colour, int shift) {
    return colour >> shift & UINT8_MAX;
}

/* One channel of the gradient, so many frame pixels below the horizon. */
static double gradient_channel(const struct gradient *gradient, double below, int shift) {
    double elevation = atan2(fabs(below), WIDTH / 2.0);
    double horizon = channel_of(gradient->horizon, shift);
    double far = channel_of(below < 0 ? gradient->zenith : gradient->ground, shift);
    return far + (horizon - far) * pow(1 - sin(elevation), 3);
}

/* Allows for the tilt's whole pixels, and for rounding. */
static void assert_gradient(const struct gradient *gradient, uint32_t pixel, double below) {
    for (int shift = 0; shift < 24; shift += 8) {
        double low = UINT8_MAX;
        double high = 0;
        for (int step = -1; step <= 1; step++) {
            double place = step == 0 && fabs(below) < 1 ? 0 : below + step;
            low = fmin(low, gradient_channel(gradient, place, shift));
            high = fmax(high, gradient_channel(gradient, place, shift));
        }
        assert_between(channel_of(pixel, shift), low - 1, high + 1);
    }
}

TEST(the_gradient_tilts_and_follows_the_horizon) {
    struct screen *screen = create();
    for (int roll = 0; roll < 360; roll += 33) {
        double horizon = roll / 3.0 - 50;
        screen_begin(screen, roll, paint_nothing, NULL);
        screen->frame.gradient.horizon_row += (float)horizon * screen->flat->scale_y;
        screen_present(screen);
        for (int i = 0; i < WIDTH * HEIGHT; i += 7) {
            int y = i / WIDTH;
            double right = i % WIDTH + 0.5 - WIDTH / 2.0;
            double down = y + 0.5 - HEIGHT / 2.0;
            double below = down * cos(roll * M_PI / 180) - right * sin(roll * M_PI / 180) - horizon;
            assert_gradient(&screen->frame.gradient, screen_pixel(screen, i % WIDTH, y), below);
        }
    }
    screen_destroy(screen);
}

TEST(holes_show_the_gradient_and_the_rest_the_palette) {
    struct screen *sky = create();
    struct screen *screen = create();
    screen_begin(sky, 0, paint_nothing, NULL);
    screen_present(sky);
    for (uint64_t seed = 1; seed <= 2; seed++) {
        rng_fill(&(struct rng){seed}, screen->palette, sizeof screen->palette);
        screen_begin(screen, 0, paint_patches, NULL);
        screen_present(screen);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                int index = paint_patches(NULL, x, y, NULL);
                assert_int_equal(screen_pixel(screen, x, y),
                                 index ? screen->palette[index] | 0xFF000000
                                       : screen_pixel(sky, x, y));
            }
        }
    }
    screen_destroy(screen);
    screen_destroy(sky);
}

static int compare_colours(const void *first, const void *second) {
    uint32_t left = *(const uint32_t *)first;
    uint32_t right = *(const uint32_t *)second;
    return (left > right) - (left < right);
}

/* Sorts the frame, whose guards make one colour more. */
static int count_colours(struct screen *screen) {
    qsort(screen->memory, screen->size, sizeof *screen->memory, compare_colours);
    int count = 0;
    for (size_t i = 1; i < screen->size; i++) {
        count += screen->memory[i] != screen->memory[i - 1];
    }
    return count;
}

TEST(few_colours_hold_for_the_sky_and_the_overlay_too) {
    static struct random_list random;
    struct rng rng = {5};
    struct screen *screen = create();
    for (int round = 0; round < 12; round++) {
        screen->frame.colours = round % 2 ? 16 : 64;
        rng_fill(&rng, screen->palette, sizeof screen->palette);
        random_list_fill(&random, &rng, WIDTH, HEIGHT);
        screen->frame.overlay = &random.list;
        screen_begin(screen, 31.0 * round, paint_patches, NULL);
        screen_present(screen);
        assert_between(count_colours(screen), screen->frame.colours * 0.75, screen->frame.colours);
    }
    screen_destroy(screen);
}

/* The mean distance of a channel between two frames, each seen in blocks of pixels. */
static double blurred_error(const struct screen *first, const struct screen *second, int block) {
    double error = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        for (int corner = 0; corner < WIDTH * HEIGHT / block; corner += block) {
            double sum = 0;
            for (int i = 0; i < block * block; i++) {
                int x = corner % WIDTH + i % block;
                int y = corner / WIDTH * block + i / block;
                sum += channel_of(screen_pixel(first, x, y), shift) -
                       channel_of(screen_pixel(second, x, y), shift);
            }
            error += fabs(sum);
        }
    }
    return error / (3.0 * WIDTH * HEIGHT);
}

TEST(a_dithered_sky_blurs_to_the_true_one) {
    struct screen *screens[] = {create(), create()};
    screens[1]->frame.colours = 16;
    for (int i = 0; i < 2; i++) {
        screen_begin(screens[i], 10, paint_nothing, NULL);
        screen_present(screens[i]);
    }
    double sharp = blurred_error(screens[0], screens[1], 1);
    assert_between(blurred_error(screens[0], screens[1], 4), 0, fmin(sharp / 2, 5));
    screen_destroy(screens[0]);
    screen_destroy(screens[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gradient_tilts_and_follows_the_horizon),
        cmocka_unit_test(holes_show_the_gradient_and_the_rest_the_palette),
        cmocka_unit_test(few_colours_hold_for_the_sky_and_the_overlay_too),
        cmocka_unit_test(a_dithered_sky_blurs_to_the_true_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
