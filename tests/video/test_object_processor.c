#include <limits.h>

#include <string.h>

#include "base/numbers.h"
#include "support/testing.h"
#include "video/list_model.h"
#include "video/screen.h"

#define BLACK 0xFF000000u

enum { LINE = 8 };

/* One line of black, after a list has been painted over it. */
struct line {
    uint32_t pixels[LINE];
};

static struct line draw(const tc_object *objects, int count) {
    struct line line;
    for (int x = 0; x < LINE; x++) {
        line.pixels[x] = BLACK;
    }
    tc_object_list list = {.objects = objects, .count = count};
    tc_object_list_draw(&list, line.pixels, LINE, 1, LINE);
    return line;
}

static void assert_line(struct line line, struct line expected) {
    for (int x = 0; x < LINE; x++) {
        assert_int_equal(line.pixels[x], expected.pixels[x] | BLACK);
    }
}

static tc_object row_of(const void *pixels, int width, int depth, unsigned flags) {
    return (tc_object){
        .bitmap = {.pixels = pixels, .width = width, .height = 1, .depth = depth, .flags = flags}};
}

/* Compares an overlay with the model, over the same view without it. */
static void compare_with_model(tc_renderer_options options, const tc_object_list *list) {
    struct screen *plain = screen_create(options);
    screen_begin(plain, screen_rolled(plain, 20), paint_patches, NULL);
    screen_present(plain);
    for (int y = 0; y < options.height; y++) {
        uint32_t *line = plain->frame.pixels + (ptrdiff_t)y * plain->frame.pitch;
        for (int x = 0; x < options.width; x++) {
            line[x] = model_pixel(list, x, y, line[x]);
        }
    }
    for (options.isa = TC_ISA_BASELINE; tc_isa_available(options.isa); options.isa++) {
        struct screen *screen = screen_create(options);
        screen->frame.overlay = list;
        screen_begin(screen, screen_rolled(screen, 20), paint_patches, NULL);
        screen_present(screen);
        assert_memory_equal(screen->memory, plain->memory, plain->size * sizeof(uint32_t));
        screen_destroy(screen);
    }
    screen_destroy(plain);
}

TEST(random_lists_match_the_model) {
    static struct random_list random;
    struct rng rng = {3};
    for (int round = 0; round < 250; round++) {
        bool wide = round % 25 == 0;
        tc_renderer_options options = {.width = wide ? 2100 : rng_int(&rng, 1, 90),
                                       .height = wide ? 2 : rng_int(&rng, 1, 80),
                                       .threads = 1 + round % 2,
                                       .pixel_size = round % 7 ? 1 : 3};
        random_list_fill(&random, &rng, options.width, options.height);
        compare_with_model(options, &random.list);
    }
}

TEST(mostly_clear_bitmaps_match_the_model) {
    static struct random_list random;
    struct rng rng = {5};
    for (int round = 0; round < 40; round++) {
        tc_renderer_options options = {
            .width = round % 8 ? rng_int(&rng, 200, 700) : 2300, .height = 7, .threads = 1};
        random_list_fill(&random, &rng, options.width, options.height);
        for (int at = 0; at < RANDOM_BYTES;) {
            int length = int_min(rng_int(&rng, 1, 300), RANDOM_BYTES - at);
            memset(random.bytes + at, 0, (size_t)length);
            at += length + rng_int(&rng, 1, 6);
        }
        for (tc_object *each = random.objects; each < random.objects + random.list.count; each++) {
            if (each->type == TC_OBJECT_BITMAP || each->type == TC_OBJECT_SCALED_BITMAP) {
                each->bitmap.x = rng_int(&rng, -100, 100);
                each->bitmap.flags = (each->bitmap.flags & TC_BITMAP_RMW) | TC_BITMAP_TRANS;
            }
        }
        compare_with_model(options, &random.list);
    }
}

TEST(lists_with_loops_match_the_model) {
    static struct random_list random;
    struct rng rng = {4};
    for (int round = 0; round < 30; round++) {
        random_list_fill(&random, &rng, 9, 40);
        tc_object *last = &random.objects[random.list.count - 1];
        last->link = -rng_int(&rng, 1, random.list.count + 1);
        compare_with_model((tc_renderer_options){.width = 9, .height = 40}, &random.list);
    }
}

static void count_call(tc_scanline *scanline, void *calls) {
    (void)scanline;
    ++*(int *)calls;
}

TEST(a_list_with_a_loop_ends) {
    int calls = 0;
    draw(&(tc_object){.type = TC_OBJECT_INTERRUPT, .link = -1, .interrupt = {count_call, &calls}},
         1);
    assert_int_equal(calls, 1 + TC_SPARE_STEPS);
    assert_line(draw(&(tc_object){.type = TC_OBJECT_BRANCH, .link = -1}, 1), (struct line){{0}});
}

TEST(small_depths_start_at_the_top_bit_and_add_the_offset) {
    static const uint32_t palette[] = {0, 1, 2, 3, 40, 50, 60, 70};
    tc_object object = row_of((const uint8_t[]){0x1B, 0xC0}, 5, 2, TC_BITMAP_TRANS);
    object.bitmap.palette = palette;
    object.bitmap.palette_offset = 6;
    assert_line(draw(&object, 1), (struct line){{0, 50, 60, 70, 70}});
}

TEST(sixteen_bits_are_red_blue_green) {
    tc_object object = row_of((const uint16_t[]){0xF800, 0x07C0, 0x003F}, 3, 16, 0);
    assert_line(draw(&object, 1), (struct line){{0xF80000, 0x0000F8, 0x00FC00}});
}

TEST(reflect_paints_leftwards_at_any_scale) {
    tc_object object = row_of((const uint32_t[]){1, 2, 3}, 3, 32, TC_BITMAP_REFLECT);
    object.type = TC_OBJECT_SCALED_BITMAP;
    object.bitmap.x = 5;
    object.bitmap.scale_x = 3 * TC_SCALE_ONE / 2;
    assert_line(draw(&object, 1), (struct line){{0, 0, 3, 2, 2, 1}});
}

TEST(rmw_saturates_each_channel) {
    const tc_object objects[] = {
        row_of((const uint32_t[]){0xF01080, 0xF01080}, 2, 32, 0),
        row_of((const uint32_t[]){0x202020, 0xE0E0E0}, 2, 32, TC_BITMAP_RMW),
    };
    assert_line(draw(objects, 2), (struct line){{0xFF30A0, 0xD00060}});
}

TEST(faulty_and_far_objects_paint_nothing) {
    const uint32_t white[] = {0xFFFFFFFF};
    tc_object objects[] = {row_of(NULL, 1, 32, 0),
                           row_of(white, 1, 3, 0),
                           row_of(white, 1, 8, 0),
                           row_of(white, INT_MIN, 32, TC_BITMAP_REFLECT),
                           row_of(white, 1, 32, 0),
                           row_of(white, INT_MAX, 32, 0),
                           {.type = TC_OBJECT_INTERRUPT, .link = INT_MAX}};
    objects[4].bitmap.y = INT_MIN;
    objects[5].bitmap.x = INT_MAX;
    assert_line(draw(objects, COUNT_OF(objects)), (struct line){{0}});
    assert_line(draw(NULL, 0), (struct line){{0}});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_lists_match_the_model),
        cmocka_unit_test(mostly_clear_bitmaps_match_the_model),
        cmocka_unit_test(lists_with_loops_match_the_model),
        cmocka_unit_test(a_list_with_a_loop_ends),
        cmocka_unit_test(small_depths_start_at_the_top_bit_and_add_the_offset),
        cmocka_unit_test(sixteen_bits_are_red_blue_green),
        cmocka_unit_test(reflect_paints_leftwards_at_any_scale),
        cmocka_unit_test(rmw_saturates_each_channel),
        cmocka_unit_test(faulty_and_far_objects_paint_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
