#include <math.h>

#include "support/testing.h"
#include "video/list_model.h"
#include "video/screen.h"

enum { WIDTH = 120, HEIGHT = 90, CHUNKY_BACKGROUND = 12 << 11 | 24 << 5 | 12 };

#define OPAQUE 0xFF000000U
#define BACKGROUND 0xFF636163U

static uint16_t paint_background(int turns, int column, int row, void *data) {
    (void)turns, (void)column, (void)row, (void)data;
    return CHUNKY_BACKGROUND;
}

static struct screen *show(const tc_object_list *list, double roll, tc_isa isa) {
    struct screen *screen = screen_create(
        (tc_renderer_options){.width = WIDTH, .height = HEIGHT, .threads = 2, .isa = isa});
    screen->frame.flat = list;
    screen_begin(screen, screen_rolled(screen, roll), paint_background, NULL);
    screen_present(screen);
    return screen;
}

static tc_isa isa_of_round(int round) {
    tc_isa isa = TC_ISA_BASELINE + round % (TC_ISA_AVX512 - TC_ISA_BEST);
    return tc_isa_available(isa) ? isa : TC_ISA_BASELINE;
}

/* A flat list's handlers have no line to change. */
static void remove_interrupt(tc_object *object) {
    if (object->type == TC_OBJECT_INTERRUPT) {
        *object = (tc_object){.type = TC_OBJECT_BRANCH};
    }
}

TEST(with_no_roll_they_match_the_model) {
    static struct random_list random;
    struct rng rng = {6};
    for (int round = 0; round < 90; round++) {
        random_list_fill(&random, &rng, WIDTH, HEIGHT);
        for (int i = 0; i < random.list.count; i++) {
            remove_interrupt(&random.objects[i]);
        }
        struct screen *screen = show(&random.list, 0, isa_of_round(round));
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            uint32_t expected = model_pixel(&random.list, i % WIDTH, i / WIDTH, BACKGROUND);
            assert_int_equal(screen_pixel(screen, i % WIDTH, i / WIDTH), expected);
        }
        screen_destroy(screen);
    }
}

static tc_object rectangle(const uint32_t *colour, int x, int y, int width, int height) {
    return (tc_object){.type = TC_OBJECT_SCALED_BITMAP,
                       .bitmap = {.pixels = colour,
                                  .x = x,
                                  .y = y,
                                  .width = 1,
                                  .height = 1,
                                  .depth = 32,
                                  .scale_x = width * TC_SCALE_ONE,
                                  .scale_y = height * TC_SCALE_ONE}};
}

/* The rectangle starts above the frame, which a roll brings into view. */
TEST(they_turn_with_the_picture) {
    tc_object object = rectangle(&(uint32_t){0xC80000}, 70, -20, 30, 60);
    for (int roll = 0; roll < 360; roll += 23) {
        struct screen *screen =
            show(&(tc_object_list){.objects = &object, .count = 1}, roll, TC_ISA_BEST);
        double sine = sin(roll * M_PI / 180);
        double cosine = cos(roll * M_PI / 180);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            int y = i / WIDTH;
            double right = i % WIDTH + 0.5 - WIDTH / 2.0;
            double down = y + 0.5 - HEIGHT / 2.0;
            double outside = fmax(fabs(right * cosine + down * sine + WIDTH / 2.0 - 85) - 15,
                                  fabs(down * cosine - right * sine + HEIGHT / 2.0 - 10) - 30);
            if (fabs(outside) > 1.5) {
                assert_int_equal(screen_pixel(screen, i % WIDTH, y),
                                 outside > 0 ? BACKGROUND : 0xFFC80000);
            }
        }
        screen_destroy(screen);
    }
}

/* Stored 0 is not skipped here, and the stripes cross a band of rows. */
TEST(a_palette_of_its_own_keeps_its_colours) {
    const uint32_t palette[8] = {[4] = 0x100000, 0x500000, 0x900000, 0xD00000};
    const uint8_t stripes = 0x1B; /* 0, 1, 2, 3 */
    tc_object object = {.type = TC_OBJECT_BITMAP,
                        .bitmap = {.pixels = &stripes,
                                   .y = 50,
                                   .width = 4,
                                   .height = 30,
                                   .depth = 2,
                                   .palette = palette,
                                   .palette_offset = 4}};
    for (int round = 0; round < TC_ISA_AVX512; round++) {
        struct screen *screen =
            show(&(tc_object_list){.objects = &object, .count = 1}, 0, isa_of_round(round));
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            int x = i % WIDTH;
            int y = i / WIDTH;
            bool inside = x < 4 && y >= 50 && y < 80;
            assert_int_equal(screen_pixel(screen, x, y),
                             inside ? OPAQUE | palette[4 + x] : BACKGROUND);
        }
        screen_destroy(screen);
    }
}

TEST(in_the_levels_palette_index_0_is_the_gradient) {
    const uint8_t indices[] = {0, 9};
    tc_object object = {.type = TC_OBJECT_BITMAP,
                        .bitmap = {.pixels = indices, .width = 2, .height = 1, .depth = 8}};
    struct screen *screen = show(&(tc_object_list){.objects = &object, .count = 1}, 0, TC_ISA_BEST);
    uint32_t hole = screen_pixel(screen, 0, 0);
    assert_int_equal(screen_pixel(screen, 1, 0), screen->palette[9]);
    screen->frame.flat = NULL;
    screen_begin(screen, screen_rolled(screen, 0), paint_nothing, NULL);
    screen_present(screen);
    assert_int_equal(hole, screen_pixel(screen, 0, 0));
    screen_destroy(screen);
}

TEST(rmw_adds_to_the_colour_below) {
    tc_object object = rectangle(&(uint32_t){0xC0C0C0}, 0, 0, 10, 10);
    object.bitmap.flags = TC_BITMAP_RMW;
    struct screen *screen = show(&(tc_object_list){.objects = &object, .count = 1}, 0, TC_ISA_BEST);
    assert_int_equal(screen_pixel(screen, 9, 9), BACKGROUND - 0x404040);
    assert_int_equal(screen_pixel(screen, 10, 9), BACKGROUND);
    screen_destroy(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_roll_they_match_the_model),
        cmocka_unit_test(they_turn_with_the_picture),
        cmocka_unit_test(a_palette_of_its_own_keeps_its_colours),
        cmocka_unit_test(in_the_levels_palette_index_0_is_the_gradient),
        cmocka_unit_test(rmw_adds_to_the_colour_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
