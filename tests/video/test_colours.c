/* The gradient, and frames of 16, 64 and 256 colours. */
#include <math.h>
#include <stdlib.h>

#include "base/chunky_colour.h"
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
        screen_begin(screen, screen_rolled(screen, roll), paint_nothing, NULL);
        screen->frame.gradient.shift = (float)horizon;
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

TEST(straight_up_and_down_the_gradient_lies_in_rings) {
    struct screen *screen = create();
    for (int pitch = -90; pitch <= 90; pitch += 180) {
        screen_begin(screen, (struct attitude){pitch, 25, WIDTH / 2.0}, paint_nothing, NULL);
        screen_present(screen);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                double from_pole = hypot(x + 0.5 - WIDTH / 2.0, y + 0.5 - HEIGHT / 2.0);
                double if_level = copysign(WIDTH * WIDTH / 4.0 / from_pole, -pitch);
                assert_gradient(&screen->frame.gradient, screen_pixel(screen, x, y), if_level);
            }
        }
    }
    screen_destroy(screen);
}

static void assert_widened(uint32_t pixel, uint16_t colour) {
    assert_near(channel_of(pixel, 16), (colour >> 11) * 255.0 / 31, 0.8);
    assert_near(channel_of(pixel, 8), (colour >> 5 & 63) * 255.0 / 63, 0.8);
    assert_near(channel_of(pixel, 0), (colour & 31) * 255.0 / 31, 0.8);
}

TEST(gaps_show_the_gradient_and_the_rest_their_own_colours) {
    struct screen *sky = create();
    struct screen *screen = create();
    screen_begin(sky, screen_rolled(sky, 0), paint_nothing, NULL);
    screen_present(sky);
    screen_begin(screen, screen_rolled(screen, 0), paint_patches, NULL);
    screen_present(screen);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            uint16_t colour = paint_patches(0, x, y, NULL);
            if (colour == GAP) {
                assert_int_equal(screen_pixel(screen, x, y), screen_pixel(sky, x, y));
            } else {
                assert_widened(screen_pixel(screen, x, y), colour);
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
        screen->frame.colours = 16 << round % 3 * 2;
        rng_fill(&rng, screen->palette, sizeof screen->palette);
        random_list_fill(&random, &rng, WIDTH, HEIGHT);
        screen->frame.overlay = &random.list;
        screen_begin(screen, screen_rolled(screen, 31.0 * round), paint_patches, NULL);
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
        screen_begin(screens[i], screen_rolled(screens[i], 10), paint_nothing, NULL);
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
        cmocka_unit_test(straight_up_and_down_the_gradient_lies_in_rings),
        cmocka_unit_test(gaps_show_the_gradient_and_the_rest_their_own_colours),
        cmocka_unit_test(few_colours_hold_for_the_sky_and_the_overlay_too),
        cmocka_unit_test(a_dithered_sky_blurs_to_the_true_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
