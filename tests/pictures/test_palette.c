#include <math.h>

#include <tiltcast/lander.h>

#include "art/palette/perception.h"
#include "lander/look.h"
#include "pictures/gallery.h"
#include "reference/shading.h"
#include "support/random.h"
#include "support/testing.h"

enum { SIDE = 64, FULL = LIGHT_LEVELS - 1 };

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

static void assert_nearest(const struct palette *palette, uint8_t entry, uint32_t colour) {
    struct percept wanted = percept_of(colour);
    float distance = percept_distance_squared(wanted, percept_of(palette->colours[entry]));
    assert_int_not_equal(entry, 0);
    for (int other = 1; other < PALETTE_SIZE; other++) {
        assert_true(percept_distance_squared(wanted, percept_of(palette->colours[other])) >=
                    distance);
    }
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
    struct art_material material = {
        .frames = &(struct art_picture){pixels, 150, 1, 150}, .frame_count = 1, .upright = true};
    struct level_art art = gallery_build(
        (struct art_source){.materials = &material, .material_count = 1, .has_landscape = true});
    for (int i = 0; i < COUNT_OF(pixels); i++) {
        assert_int_equal(art.palette->colours[mip_texel(art.materials->frames->mips, i, 0)],
                         pixels[i]);
    }
}

TEST(few_colours_leave_room_for_smooth_light_and_fog) {
    struct level_art art = build_plain(false);
    const struct palette *palette = art.palette;
    for (int i = 0; i < COUNT_OF(plain); i++) {
        uint8_t entry = art.materials[i].frames->mean;
        assert_int_equal(palette->colours[entry], plain[i].colour | OPAQUE);
        for (int light = 0; light <= FULL; light++) {
            uint32_t lit = blend(0, plain[i].colour, (double)light / FULL);
            assert_between(colour_gap(palette->colours[palette->shades[0][light][entry]], lit), 0,
                           8);
        }
        for (int fog = 0; fog < FOG_LEVELS; fog++) {
            uint32_t fogged = blend(blend(0, plain[i].colour, 17.0 / FULL), GALLERY_HORIZON,
                                    fog / (FOG_LEVELS - 1.0));
            assert_between(colour_gap(palette->colours[palette->shades[fog][17][entry]], fogged), 0,
                           8);
        }
    }
}

TEST(the_tables_hold_the_nearest_entries) {
    const struct palette *palette = build_plain(true).palette;
    struct rng rng = {5};
    for (int trial = 0; trial < 2000; trial++) {
        int fog = rng_int(&rng, 0, FOG_LEVELS - 1);
        int light = rng_int(&rng, 0, FULL);
        int entry = rng_int(&rng, 1, PALETTE_SIZE - 1);
        uint32_t lit = blend(0, palette->colours[entry], (double)light / FULL);
        assert_nearest(palette, palette->shades[fog][light][entry],
                       blend(lit, GALLERY_HORIZON, fog / (FOG_LEVELS - 1.0)));
        assert_int_equal(palette->shades[fog][light][0], 0);
        assert_int_equal(palette->shades[0][FULL][entry], entry);

        uint32_t top = rng_next(&rng) & 0xF8F8F8;
        uint32_t cell = (top >> 19) << 10 | (top >> 11 & 31) << 5 | (top >> 3 & 31);
        assert_nearest(palette, palette->inverse[cell], top | (top >> 5 & 0x070707));
    }
}

TEST(the_landscape_has_landers_rows_and_then_fog) {
    const struct palette *palette = build_plain(true).palette;
    for (int look = 0; look < LOOK_COUNT; look++) {
        uint32_t nearest = tc_lander_colour_to_rgb(look_colour((uint8_t)look, 10)) | OPAQUE;
        assert_int_equal(palette->colours[palette->land[LAND_UNLIT][look]], nearest);
        assert_int_equal(palette->colours[palette->land[0][look]], nearest);
        assert_nearest(palette, palette->land[7][look],
                       tc_lander_colour_to_rgb(look_colour((uint8_t)look, 5)));
        uint32_t fogged =
            blend(tc_lander_colour_to_rgb(look_colour((uint8_t)look, 1)), GALLERY_HORIZON, 0.5);
        assert_nearest(palette, palette->land[LAND_STEPS * 3 / 4][look], fogged);
    }
}

TEST(the_levels_light_sets_the_nearest_row) {
    struct atmosphere dusk = {.view_distance = 64, .fog_start = 0.5F, .light = 0.4F};
    const struct palette *palette =
        gallery_build((struct art_source){.has_landscape = true, .atmosphere = dusk}).palette;
    assert_nearest(palette, palette->land[0][0], tc_lander_colour_to_rgb(look_colour(0, 4)));
    assert_nearest(palette, palette->land[LAND_UNLIT][0],
                   tc_lander_colour_to_rgb(look_colour(0, 10)));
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
    assert_int_equal(art.palette->colours[art.materials[COUNT].frames->mean], 0xFF123456);
    for (int i = 0; i < COUNT; i++) {
        double bright_error = 0;
        double dark_error = 0;
        for (int x = 0; x < SIDE; x++) {
            uint8_t texel = mip_texel(art.materials[i].frames->mips, x, 0);
            assert_nearest(art.palette, texel, pixels[i][x]);
            bright_error += colour_gap(art.palette->colours[texel], pixels[i][x]);
            dark_error += colour_gap(art.palette->colours[art.palette->shades[0][10][texel]],
                                     blend(0, pixels[i][x], 10.0 / FULL));
        }
        assert_between(bright_error / SIDE, 0, 10);
        assert_between(dark_error / SIDE, 0, 10);
    }
}

TEST(glass_blends_towards_its_tint) {
    struct art_material pane = {.glass = true, .tint = 0x00FF80, .opacity = 0.25F};
    struct level_art art =
        gallery_build((struct art_source){.materials = &pane, .material_count = 1});
    assert_int_equal(art.materials->kind, MATERIAL_GLASS);
    assert_int_equal(art.materials->frames->mips[0].columns[0], 0);
    for (int entry = 0; entry < PALETTE_SIZE; entry++) {
        assert_nearest(art.palette, art.materials->tint[entry],
                       blend(art.palette->colours[entry], 0x00FF80, 0.25));
    }
}

TEST(a_level_with_no_art_still_has_particle_colours) {
    const struct palette *palette = gallery_build((struct art_source){0}).palette;
    assert_int_equal(palette->colours[0], GALLERY_HORIZON | OPAQUE);
    assert_int_equal(palette->colours[palette->inverse[0]], OPAQUE);
    assert_int_equal(palette->colours[palette->inverse[sizeof palette->inverse - 1]], 0xFFFFFFFF);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_of_few_colours_is_exact),
        cmocka_unit_test(few_colours_leave_room_for_smooth_light_and_fog),
        cmocka_unit_test(the_tables_hold_the_nearest_entries),
        cmocka_unit_test(the_landscape_has_landers_rows_and_then_fog),
        cmocka_unit_test(the_levels_light_sets_the_nearest_row),
        cmocka_unit_test(among_many_colours_no_material_is_starved_in_light_or_shade),
        cmocka_unit_test(glass_blends_towards_its_tint),
        cmocka_unit_test(a_level_with_no_art_still_has_particle_colours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
