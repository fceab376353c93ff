#include <math.h>

#include <tiltcast/lander.h>

#include "art/palette/matcher.h"
#include "lander/look.h"
#include "pictures/gallery.h"
#include "support/random.h"
#include "support/testing.h"

enum { SIDE = 64, FULL = 31, FOGS = 15 };

#define OPAQUE 0xFF000000U

static const struct art_material plain[] = {
    {.colour = 0xB04030}, {.colour = 0x3A6B35}, {.colour = 0x556070}, {.colour = 0xE0C060}};

static struct level_art build_plain(bool has_landscape) {
    return gallery_build((struct art_source){
        .materials = plain, .material_count = COUNT_OF(plain), .has_landscape = has_landscape});
}

static uint32_t blend(uint32_t from, uint32_t to, double part) {
    uint32_t blended = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        double channel = (from >> shift & 0xFF) * (1 - part) + (to >> shift & 0xFF) * part;
        blended |= (uint32_t)lround(channel) << shift;
    }
    return blended;
}

/* How far a colour is from the entry that is most like it. */
static int gap_to(const struct palette *palette, uint32_t colour) {
    int least = UINT8_MAX;
    for (int entry = 1; entry < PALETTE_SIZE; entry++) {
        int gap = colour_gap(palette->colours[entry], colour);
        least = gap < least ? gap : least;
    }
    return least;
}

/* Grain about a colour, in thousands of shades. */
static struct art_picture grainy(uint32_t *pixels, uint32_t colour, struct rng *rng) {
    for (int i = 0; i < SIDE * SIDE; i++) {
        uint32_t shade = blend(0, colour, rng_real(rng, 0.5, 1));
        pixels[i] = blend(shade, rng_next(rng), 0.04) | OPAQUE;
    }
    return (struct art_picture){pixels, SIDE, SIDE, SIDE};
}

TEST(a_picture_of_few_colours_is_exact) {
    uint32_t pixels[150];
    struct rng rng = {3};
    for (int i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] = (i % 2 ? pixels[i - 1] ^ 1 : rng_next(&rng)) | OPAQUE;
    }
    struct art_material material = {.frames = &(struct art_picture){pixels, 150, 1, 150},
                                    .frame_count = 1};
    struct level_art art = gallery_build(
        (struct art_source){.materials = &material, .material_count = 1, .has_landscape = true});
    for (int i = 0; i < COUNT_OF(pixels); i++) {
        assert_int_equal(gap_to(art.palette, pixels[i]), 0);
    }
}

TEST(few_colours_leave_room_for_smooth_light_and_fog) {
    const struct palette *palette = build_plain(false).palette;
    for (int i = 0; i < COUNT_OF(plain); i++) {
        assert_int_equal(gap_to(palette, plain[i].colour), 0);
        for (int light = 0; light <= FULL; light++) {
            assert_between(gap_to(palette, blend(0, plain[i].colour, (double)light / FULL)), 0, 8);
        }
        uint32_t dim = blend(0, plain[i].colour, 17.0 / FULL);
        for (int fog = 0; fog <= FOGS; fog++) {
            assert_between(gap_to(palette, blend(dim, GALLERY_HORIZON, (double)fog / FOGS)), 0, 8);
        }
    }
}

TEST(the_matcher_finds_the_entry_that_looks_nearest) {
    const uint32_t *colours = build_plain(true).palette->colours;
    struct arena *arena = arena_create();
    struct matcher *matcher = matcher_create(arena);
    assert_non_null(matcher);
    matcher_set_palette(matcher, colours, PALETTE_SIZE);
    struct rng rng = {5};
    for (int trial = 0; trial < 2000; trial++) {
        struct percept wanted = percept_of(rng_next(&rng) & RGB_MASK);
        uint8_t entry = matcher_find(matcher, wanted);
        assert_int_not_equal(entry, 0);
        float distance = percept_distance_squared(wanted, percept_of(colours[entry]));
        for (int other = 1; other < PALETTE_SIZE; other++) {
            assert_true(percept_distance_squared(wanted, percept_of(colours[other])) >= distance);
        }
    }
    arena_destroy(arena);
}

TEST(a_landscape_brings_landers_nearest_colours) {
    const struct palette *palette = build_plain(true).palette;
    for (int look = 0; look < LOOK_COUNT; look++) {
        uint32_t nearest = tc_lander_colour_to_rgb(look_colour((uint8_t)look, 10));
        assert_int_equal(gap_to(palette, nearest), 0);
    }
}

TEST(among_many_colours_no_material_is_starved_in_light_or_shade) {
    enum { COUNT = 16 };
    static uint32_t pixels[COUNT][SIDE * SIDE];
    struct art_picture pictures[COUNT];
    struct art_material materials[COUNT + 1] = {[COUNT] = {.colour = 0x123456}};
    struct rng rng = {9};
    for (int i = 0; i < COUNT; i++) {
        pictures[i] = grainy(pixels[i], i == 0 ? 0xFF20C0 : rng_next(&rng) & 0x7FBF7F, &rng);
        materials[i] =
            (struct art_material){.frames = &pictures[i], .frame_count = 1, .level = true};
    }
    struct level_art art =
        gallery_build((struct art_source){.materials = materials, .material_count = COUNT + 1});
    assert_int_equal(gap_to(art.palette, 0x123456), 0);
    for (int i = 0; i < COUNT; i++) {
        double bright_error = 0;
        double dark_error = 0;
        for (int x = 0; x < SIDE; x++) {
            bright_error += gap_to(art.palette, pixels[i][x]);
            dark_error += gap_to(art.palette, blend(0, pixels[i][x], 10.0 / FULL));
        }
        assert_between(bright_error / SIDE, 0, 10);
        assert_between(dark_error / SIDE, 0, 10);
    }
}

TEST(a_level_with_no_art_still_has_black_and_white) {
    const struct palette *palette = gallery_build((struct art_source){0}).palette;
    assert_int_equal(palette->colours[0], GALLERY_HORIZON | OPAQUE);
    assert_int_equal(gap_to(palette, 0), 0);
    assert_int_equal(gap_to(palette, 0xFFFFFF), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_of_few_colours_is_exact),
        cmocka_unit_test(few_colours_leave_room_for_smooth_light_and_fog),
        cmocka_unit_test(the_matcher_finds_the_entry_that_looks_nearest),
        cmocka_unit_test(a_landscape_brings_landers_nearest_colours),
        cmocka_unit_test(among_many_colours_no_material_is_starved_in_light_or_shade),
        cmocka_unit_test(a_level_with_no_art_still_has_black_and_white),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
