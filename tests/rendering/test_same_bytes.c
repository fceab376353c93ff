/* A frame is the same for every instruction set and number of threads. */
#include <inttypes.h>
#include <string.h>

#include <tiltcast/files.h>

#include "reference/studio.h"
#include "rendering/random_frame.h"
#include "support/scratch.h"
#include "support/testing.h"

enum { VIEW_MODES = TC_VIEW_OUTLINE + 1, VIEWS = 2 * VIEW_MODES };

static const int sizes[][2] = {{321, 201}, {1, 1}, {17, 130}, {200, 3}, {64, 64}, {255, 129}};

/* Goes through the modes, with and without each costly kind of frame. */
static void view_number(struct random_frame *view, const tc_level *level, struct rng *rng, int i) {
    random_frame(view, level, rng, EVERYTHING);
    view->frame.mode = (tc_view_mode)(i % VIEW_MODES);
    view->frame.colours = (int[]){0, 0, 16, 64}[i % 4];
    for (int thing = 0; thing < RANDOM_THINGS; thing++) {
        view->objects[thing].shadow = view->particles[thing].shadow = thing % 2;
    }
}

/* Each instruction set takes the thread counts in turn, from one view to the next. */
static void assert_same_everywhere(const tc_frame *frame, tc_renderer_options options, int turn) {
    const int threads[] = {1, 2, 5};
    options.isa = TC_ISA_BASELINE;
    options.threads = 1;
    tc_picture first = studio_draw_with(frame, options);
    assert_int_equal(count_colour(&first, 0), 0);
    for (; options.isa <= TC_ISA_AVX512 && tc_isa_available(options.isa); options.isa++) {
        options.threads = threads[turn++ % COUNT_OF(threads)];
        tc_picture other = studio_draw_with(frame, options);
        if (count_differences(&first, &other) > 0) {
            fail_msg("%d pixels of %dx%d differ in mode %d with %s on %d threads",
                     count_differences(&first, &other), options.width, options.height, frame->mode,
                     tc_isa_name(options.isa), options.threads);
        }
        tc_picture_free(&other);
    }
    tc_picture_free(&first);
}

TEST(every_instruction_set_and_thread_count_gives_the_same_bytes) {
    for (int i = 0; i < 2 * COUNT_OF(sizes); i++) {
        struct rng rng = {(uint64_t)i};
        const int *size = sizes[i % COUNT_OF(sizes)];
        unsigned extras = i < COUNT_OF(sizes)
                              ? WITH_REGION_LIGHT
                              : ALL_SHAPES | (i % 2 ? WITH_STOREYS | WITH_REGION_LIGHT : 0);
        tc_level *level = random_map(&rng, EVERYTHING | extras);
        for (int number = 0; number < VIEWS; number++) {
            struct random_frame view;
            view_number(&view, level, &rng, number);
            assert_same_everywhere(&view.frame,
                                   (tc_renderer_options){.width = size[0],
                                                         .height = size[1],
                                                         .pixel_size = number == 5 ? 3 : 1},
                                   number);
        }
        tc_level_destroy(level);
    }
}

TEST(so_they_do_with_lights_marks_water_and_all_that_blends) {
    const unsigned maps[] = {EVERYTHING, WITH_GRID | WITH_SLOPES | WITH_VEILS | WITH_THINGS,
                             WITH_LANDSCAPE | WITH_WALLS | WITH_THINGS};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        struct rng rng = {(uint64_t)i + 50};
        unsigned ingredients = maps[i] | WITH_WATER | WITH_EFFECTS | WITH_LIGHT;
        tc_level *level = random_map(&rng, ingredients);
        for (int number = 0; number < VIEWS; number++) {
            struct random_frame view;
            random_frame(&view, level, &rng, ingredients);
            /* Light is sampled on fewer rows as the focal length grows. */
            view.frame.camera.fov /= 1 + number % 4;
            assert_same_everywhere(&view.frame, (tc_renderer_options){.width = 321, .height = 201},
                                   number);
        }
        tc_level_destroy(level);
    }
}

static uint64_t hash_of(const tc_picture *picture) {
    uint64_t hash = 0xCBF29CE484222325;
    for (int i = 0; i < picture->width * picture->height; i++) {
        hash = (hash ^ picture->pixels[i]) * 0x100000001B3;
    }
    return hash;
}

/* The hashes go to picture-hashes.txt in the build folder, to compare with another processor's. */
TEST(a_frame_owes_nothing_to_those_before_it) {
    tc_renderer_options options = {.width = 321, .height = 201, .threads = 2};
    tc_renderer *renderer = tc_renderer_create(&options, NULL);
    const char *hashes = "";
    for (int number = 0; number < 2 * VIEWS; number++) {
        struct rng rng = {(uint64_t)number + 100};
        unsigned ingredients = number < VIEWS ? EVERYTHING : EVERYTHING | ALL_SHAPES;
        tc_level *level =
            random_map(&rng, number % 2 ? ingredients : ingredients & ~WITH_LANDSCAPE);
        struct random_frame view;
        view_number(&view, level, &rng, number);
        tc_picture picture = studio_draw_with(&view.frame, options);
        uint64_t fresh = hash_of(&picture);
        tc_render(renderer, &view.frame, picture.pixels, picture.width);
        assert_int_equal(hash_of(&picture), fresh);
        hashes = text_of("%s%d %016" PRIx64 "\n", hashes, number, fresh);
        tc_picture_free(&picture);
        tc_level_destroy(level);
    }
    assert_true(tc_file_write(build_path("picture-hashes.txt"), hashes, strlen(hashes), NULL));
    tc_renderer_destroy(renderer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_instruction_set_and_thread_count_gives_the_same_bytes),
        cmocka_unit_test(so_they_do_with_lights_marks_water_and_all_that_blends),
        cmocka_unit_test(a_frame_owes_nothing_to_those_before_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
