#include "base/numbers.h"
#include "pictures/gallery.h"
#include "support/random.h"
#include "support/testing.h"

enum { MOST_SIDE = 200 };

#define BLACK 0xFF000000U
#define WHITE 0xFFFFFFFFU

static uint32_t pixels[MOST_SIDE * MOST_SIDE];

/* Material 0 is the picture as it is, material 1 is solid, and sprite 0 has it too. */
static struct level_art build(int width, int height) {
    struct art_picture picture = {pixels, width, height, MOST_SIDE};
    struct art_material materials[2] = {{.frames = &picture, .frame_count = 1, .level = true}};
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
    return rng_chance(&rng, 0.2) ? 0x00FFFFFF : rng_next(&rng) | BLACK;
}

static uint32_t mist(int x, int y) {
    struct rng rng = {(uint64_t)(y * MOST_SIDE + x)};
    return (uint32_t)rng_int(&rng, 6, 249) << 24 | rng_next(&rng) >> 8;
}

static uint32_t chequer(int x, int y) {
    return (x + y) % 2 ? WHITE : BLACK;
}

static uint32_t thin_red_bars(int x, int y) {
    return x % 8 == 0 || y % 8 == 0 ? 0xFFFF0000 : 0x0000FF00;
}

static uint16_t texel_at(const struct texture *texture, int level, int u, int v) {
    return texture->texels[mip_place(&texture->mips[level], u, v)];
}

static double alpha_at(const struct texture *texture, int level, int u, int v) {
    return texture->alphas[mip_place(&texture->mips[level], u, v)] / (double)SOLID;
}

/* Allows half a step of each channel, and `slack` more of 255. */
static void assert_texel(uint16_t texel, const double colour[3], double slack) {
    assert_near((texel >> 11) * 255.0 / 31, colour[0], 255.0 / 62 + slack);
    assert_near((texel >> 5 & 63) * 255.0 / 63, colour[1], 255.0 / 126 + slack);
    assert_near((texel & 31) * 255.0 / 31, colour[2], 255.0 / 62 + slack);
}

/* The alpha of a square of the picture, from 0 to 1, and its colour weighted by alpha. */
static double mean_of_square(int left, int top, int side, double colour[3]) {
    double sums[4] = {0};
    for (int i = 0; i < side * side; i++) {
        uint32_t pixel = pixels[(top + i / side) * MOST_SIDE + left + i % side];
        for (int channel = 0; channel < 3; channel++) {
            sums[channel] += (pixel >> (16 - 8 * channel) & UINT8_MAX) * (pixel >> 24);
        }
        sums[3] += pixel >> 24;
    }
    for (int channel = 0; channel < 3; channel++) {
        colour[channel] = sums[channel] / sums[3];
    }
    return sums[3] / (side * side * UINT8_MAX);
}

static double coverage(const struct texture *texture, int level) {
    const int32_t *size = texture->mips[level].size;
    int covered = 0;
    for (int i = 0; i < size[0] * size[1]; i++) {
        covered += texel_at(texture, level, i % size[0], i / size[0]) != GAP;
    }
    return (double)covered / (size[0] * size[1]);
}

/* All that a painter may read of one layout. */
static void check_layout(const struct texture *texture, const struct mip *mip, enum layout layout,
                         const uint16_t *values) {
    int length = mip->size[layout];
    int lines = mip->size[!layout];
    for (int line = 0; line < lines + (texture->has_rows ? SPARE_LINES : 0); line++) {
        for (int i = texture->repeats ? 0 : -LINE_MARGIN; i < length + LINE_MARGIN; i++) {
            int along = texture->repeats ? i % length : int_clamp(i, 0, length - 1);
            int32_t place = layout == BY_ROWS ? mip_place(mip, along, line % lines)
                                              : mip_place(mip, line % lines, along);
            assert_int_equal(values[mip->starts[layout] + line * mip->strides[layout] + i],
                             values[place]);
        }
    }
}

static void check_levels(const struct texture *texture, int width, int height) {
    assert_int_equal(int_max(width, height) >> (texture->mip_count - 1), 1);
    for (int level = 0; level < texture->mip_count; level++) {
        const struct mip *mip = &texture->mips[level];
        assert_int_equal(mip->size[0], int_max(width >> level, 1));
        assert_int_equal(mip->size[1], int_max(height >> level, 1));
        for (enum layout layout = texture->has_rows ? BY_ROWS : BY_COLUMNS; layout < LAYOUTS;
             layout++) {
            check_layout(texture, mip, layout, texture->texels);
            check_layout(texture, mip, layout, texture->alphas);
        }
    }
}

TEST(layouts_and_margins_agree_at_every_level) {
    const int sizes[][2] = {{1, 1}, {3, 200}, {24, 24}, {65, 7}, {128, 128}};
    paint(mist);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        struct level_art art = build(sizes[i][0], sizes[i][1]);
        assert_true(art.materials->frames->has_rows && art.materials->frames->repeats);
        assert_false(art.sprites->pictures->repeats);
        check_levels(art.materials->frames, sizes[i][0], sizes[i][1]);
        check_levels(art.sprites->pictures, sizes[i][0], sizes[i][1]);
    }
}

TEST(a_cut_out_is_the_picture_with_gaps_and_needs_no_alphas) {
    paint(confetti);
    const struct texture *texture = build(40, 30).sprites->pictures;
    assert_true(texture->has_holes && !texture->alphas);
    for (int i = 0; i < 40 * 30; i++) {
        uint16_t texel = texel_at(texture, 0, i % 40, i / 40);
        assert_int_equal(texel == GAP, confetti(i % 40, i / 40) < BLACK);
        if (texel != GAP) {
            double colour[3];
            mean_of_square(i % 40, i / 40, 1, colour);
            assert_texel(texel, colour, 0);
        }
    }
}

TEST(the_colour_that_would_be_a_gap_is_not_one) {
    pixels[0] = 0xFF7BFFFF;
    uint16_t texel = texel_at(build(1, 1).sprites->pictures, 0, 0, 0);
    assert_int_not_equal(texel, GAP);
    assert_texel(texel, (double[]){0x7B, 0xFF, 0xFF}, 255.0 / 62);
}

TEST(each_level_is_the_mean_of_what_it_covers_weighted_by_alpha) {
    paint(mist);
    const struct texture *texture = build(64, 64).materials->frames;
    for (int level = 0; level < texture->mip_count; level++) {
        int side = 64 >> level;
        double rounding = 0.5 * level + 0.01;
        for (int i = 0; i < side * side; i++) {
            double colour[3];
            double alpha = mean_of_square(i % side << level, i / side << level, 1 << level, colour);
            assert_near(alpha_at(texture, level, i % side, i / side), alpha, rounding / UINT8_MAX);
            assert_texel(texel_at(texture, level, i % side, i / side), colour, rounding);
        }
    }
}

TEST(odd_sizes_average_evenly) {
    paint(chequer);
    const struct texture *texture = build(50, 22).materials->frames;
    assert_false(texture->has_holes || texture->alphas);
    assert_between(colour_gap(texture->mean, 0x808080), 0, 1);
    for (int level = 1; level < texture->mip_count; level++) {
        assert_texel(texel_at(texture, level, 0, 0), (double[]){127.5, 127.5, 127.5}, 0.5);
    }
}

TEST(traces_of_alpha_count_for_nothing) {
    pixels[0] = 0x03FFFFFF;
    pixels[1] = 0xFCFFFFFF;
    const struct texture *texture = build(2, 1).sprites->pictures;
    assert_null(texture->alphas);
    assert_int_equal(texel_at(texture, 0, 0, 0), GAP);
    assert_int_equal(texel_at(texture, 0, 1, 0), UINT16_MAX);
}

TEST(glass_lies_behind_its_picture) {
    uint32_t frame[] = {0xFFFF0000, 0, 0x80FF0000};
    struct art_material pane = {.frames = &(struct art_picture){frame, 3, 1, 3},
                                .frame_count = 1,
                                .glass = true,
                                .tint = 0x0000FF,
                                .opacity = 0.25F};
    const struct texture *texture =
        gallery_build((struct art_source){.materials = &pane, .material_count = 1})
            .materials->frames;
    const double alphas[] = {1, 0.25, 0.625};
    const double colours[][3] = {{255, 0, 0}, {0, 0, 255}, {204, 0, 51}};
    for (int u = 0; u < COUNT_OF(frame); u++) {
        assert_near(alpha_at(texture, 0, u, 0), alphas[u], 1.0 / UINT8_MAX);
        assert_texel(texel_at(texture, 0, u, 0), colours[u], 1);
    }
}

TEST(a_fence_keeps_its_coverage_and_colour_far_away) {
    paint(thin_red_bars);
    const struct texture *texture = build(64, 64).sprites->pictures;
    for (int level = 0; level <= 4; level++) {
        assert_near(coverage(texture, level), 15.0 / 64, 0.02);
        int side = 64 >> level;
        for (int i = 0; i < side * side; i++) {
            uint16_t texel = texel_at(texture, level, i % side, i / side);
            assert_true(texel == GAP || texel == 31 << 11);
        }
    }
}

TEST(a_solid_has_no_holes) {
    paint(thin_red_bars);
    const struct material *solid = &build(64, 64).materials[1];
    assert_int_equal(solid->kind, MATERIAL_OPAQUE);
    for (int level = 0; level < solid->frames->mip_count; level++) {
        assert_near(coverage(solid->frames, level), 1, 0);
    }
}

TEST(too_much_texture_memory_is_refused_before_a_pixel_is_read) {
    struct art_picture frames[6];
    for (int i = 0; i < COUNT_OF(frames); i++) {
        frames[i] = (struct art_picture){NULL, MAX_TEXTURE_SIDE, MAX_TEXTURE_SIDE, 0};
    }
    struct art_material material = {
        .frames = frames, .frame_count = COUNT_OF(frames), .level = true, .solid = true};
    struct art_source source = {.name = "big", .materials = &material, .material_count = 1};
    tc_report report = {0};
    assert_null(level_art_build(&source, &report));
    assert_contains(tc_report_first_error(&report), "512 MiB of texture memory");
    tc_report_clear(&report);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layouts_and_margins_agree_at_every_level),
        cmocka_unit_test(a_cut_out_is_the_picture_with_gaps_and_needs_no_alphas),
        cmocka_unit_test(the_colour_that_would_be_a_gap_is_not_one),
        cmocka_unit_test(each_level_is_the_mean_of_what_it_covers_weighted_by_alpha),
        cmocka_unit_test(odd_sizes_average_evenly),
        cmocka_unit_test(traces_of_alpha_count_for_nothing),
        cmocka_unit_test(glass_lies_behind_its_picture),
        cmocka_unit_test(a_fence_keeps_its_coverage_and_colour_far_away),
        cmocka_unit_test(a_solid_has_no_holes),
        cmocka_unit_test(too_much_texture_memory_is_refused_before_a_pixel_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
