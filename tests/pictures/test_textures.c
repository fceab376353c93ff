#include "pictures/gallery.h"
#include "reference/shading.h"
#include "support/random.h"
#include "support/testing.h"

enum { MOST_SIDE = 200 };

#define BLACK 0xFF000000U
#define WHITE 0xFFFFFFFFU

static uint32_t pixels[MOST_SIDE * MOST_SIDE];

/* Material 0 is the picture as it is, material 1 is solid, and sprite 0 has it too. */
static struct level_art build(int width, int height) {
    struct art_picture picture = {pixels, width, height, MOST_SIDE};
    struct art_material materials[2] = {
        {.frames = &picture, .frame_count = 1, .upright = true, .level = true}};
    materials[1] = materials[0];
    materials[1].solid = true;
    struct art_sprite sprite = {&picture, {.frame_count = 1, .direction_count = 1}};
    return gallery_build((struct art_source){
        .materials = materials, .material_count = 2, .sprites = &sprite, .sprite_count = 1});
}

static void paint(uint32_t (*pattern)(int x, int y)) {
    for (int i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] = pattern(i % MOST_SIDE, i / MOST_SIDE);
    }
}

static uint32_t confetti(int x, int y) {
    struct rng rng = {(uint64_t)(y * MOST_SIDE + x)};
    return rng_chance(&rng, 0.2) ? 0x7FFFFFFF : (rng_next(&rng) & 0xC0C0C0) | 0x80000000;
}

static uint32_t chequer(int x, int y) {
    return (x + y) % 2 ? WHITE : BLACK;
}

static uint32_t thin_red_bars(int x, int y) {
    return x % 8 == 0 || y % 8 == 0 ? 0xFFC00000 : 0x0000FF00;
}

static void check_columns(const struct mip *mip, const uint8_t *rows) {
    int length = mip->period + COLUMN_WINDOW;
    assert_int_equal(mip->period % mip->height, 0);
    assert_between(mip->period, COLUMN_WINDOW, COLUMN_WINDOW + mip->height - 1);
    assert_int_equal((uintptr_t)mip->columns % 64, 0);
    for (int i = 0; i < mip->width * length; i++) {
        assert_int_equal(mip->columns[i], rows[i % length % mip->height * mip->width + i / length]);
    }
}

static void check_ribbons(const struct mip *mip, const uint8_t *rows, uint8_t mean) {
    const uint8_t *texel = mip->ribbons;
    assert_int_equal((uintptr_t)texel % 64, 0);
    for (int left = 0; left < mip->width; left += PATCH_STEP) {
        for (int i = 0; i < (mip->height + PATCH_SIDE) * PATCH_SIDE; i++) {
            uint8_t wanted = rows[i / PATCH_SIDE % mip->height * mip->width +
                                  (left + i % PATCH_SIDE) % mip->width];
            assert_int_equal(*texel++, wanted ? wanted : mean);
        }
    }
}

static double coverage(const struct mip *mip) {
    int covered = 0;
    for (int i = 0; i < mip->width * mip->height; i++) {
        covered += mip_texel(mip, i % mip->width, i / mip->width) != 0;
    }
    return (double)covered / (mip->width * mip->height);
}

TEST(the_three_layouts_agree_at_every_level) {
    const int sizes[][2] = {{1, 1}, {3, 200}, {24, 24}, {65, 7}, {128, 128}};
    paint(confetti);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        struct level_art art = build(sizes[i][0], sizes[i][1]);
        const struct texture *texture = art.materials[0].frames;
        int longest = sizes[i][0] > sizes[i][1] ? sizes[i][0] : sizes[i][1];
        assert_int_equal(longest >> (texture->mip_count - 1), 1);
        for (int level = 0; level < texture->mip_count; level++) {
            const struct mip *mip = &texture->mips[level];
            assert_int_equal(mip->width, sizes[i][0] >> level ? sizes[i][0] >> level : 1);
            assert_int_equal(mip->height, sizes[i][1] >> level ? sizes[i][1] >> level : 1);
            check_columns(mip, art.sprites->pictures->mips[level].rows);
            check_ribbons(mip, art.sprites->pictures->mips[level].rows, texture->mean);
        }
    }
}

TEST(the_finest_level_is_the_picture_with_holes_below_half_alpha) {
    paint(confetti);
    struct level_art art = build(40, 30);
    assert_int_equal(art.materials[0].kind, MATERIAL_CUTOUT);
    for (int i = 0; i < 40 * 30; i++) {
        uint32_t pixel = confetti(i % 40, i / 40);
        uint8_t texel = art.sprites->pictures->mips[0].rows[i];
        assert_int_equal(texel ? art.palette->colours[texel] : 0, pixel >> 31 ? pixel | BLACK : 0);
    }
}

TEST(coarser_levels_average_true_colour) {
    paint(chequer);
    struct level_art art = build(50, 22);
    const struct texture *texture = art.materials[0].frames;
    assert_int_equal(art.materials[0].kind, MATERIAL_OPAQUE);
    assert_between(colour_gap(art.palette->colours[texture->mean], 0x808080), 0, 6);
    for (int level = 1; level < texture->mip_count; level++) {
        assert_int_equal(mip_texel(&texture->mips[level], 0, 0), texture->mean);
    }
}

TEST(a_fence_keeps_its_coverage_and_colour_far_away) {
    paint(thin_red_bars);
    struct level_art art = build(64, 64);
    for (int level = 0; level <= 4; level++) {
        const struct mip *mip = &art.sprites->pictures->mips[level];
        assert_near(coverage(mip), 15.0 / 64, 0.02);
        for (int i = 0; i < mip->width * mip->height; i++) {
            assert_true(mip->rows[i] == 0 || art.palette->colours[mip->rows[i]] == 0xFFC00000);
        }
    }
}

TEST(a_solid_has_no_holes) {
    paint(thin_red_bars);
    const struct material *solid = &build(64, 64).materials[1];
    assert_int_equal(solid->kind, MATERIAL_OPAQUE);
    for (int level = 0; level < solid->frames->mip_count; level++) {
        assert_near(coverage(&solid->frames->mips[level]), 1, 0);
    }
}

TEST(too_much_texture_memory_is_refused_before_a_pixel_is_read) {
    struct art_picture frames[6];
    for (int i = 0; i < COUNT_OF(frames); i++) {
        frames[i] = (struct art_picture){NULL, MAX_TEXTURE_SIDE, MAX_TEXTURE_SIDE, 0};
    }
    struct art_material material = {
        .frames = frames, .frame_count = COUNT_OF(frames), .upright = true, .level = true};
    struct art_source source = {.name = "big", .materials = &material, .material_count = 1};
    tc_report report = {0};
    assert_null(level_art_build(&source, &report));
    assert_contains(tc_report_first_error(&report), "512 MiB of texture memory");
    tc_report_clear(&report);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_three_layouts_agree_at_every_level),
        cmocka_unit_test(the_finest_level_is_the_picture_with_holes_below_half_alpha),
        cmocka_unit_test(coarser_levels_average_true_colour),
        cmocka_unit_test(a_fence_keeps_its_coverage_and_colour_far_away),
        cmocka_unit_test(a_solid_has_no_holes),
        cmocka_unit_test(too_much_texture_memory_is_refused_before_a_pixel_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
