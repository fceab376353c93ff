/* Materials, light, fog, mip levels, painted maps and the modes of view. */
#include "art/palette/colour_set.h"
#include "rendering/scenes.h"
#include "support/scratch.h"
#include "support/testing.h"

static const tc_vec3 EYE = {0, 0, 0.5};

static tc_frame lit_screen(const char *material, double depth, const char *lighting) {
    tc_frame frame = scene(text_of("'walls': [%s], 'view_distance': 100, 'lighting': {%s}",
                                   screen(material, depth), lighting),
                           EYE);
    frame.mode = TC_VIEW_TEXTURED;
    return frame;
}

static int distinct_colours(const tc_frame *frame) {
    const tc_picture *picture = scene_draw(frame);
    struct colour_set set = {0};
    for (int i = 0; i < SCENE_PIXELS; i++) {
        colour_set_number(&set, picture->pixels[i]);
    }
    return set.count;
}

TEST(light_falls_with_depth_by_the_manuals_formula) {
    for (int depth = 1; depth < 50; depth *= 3) {
        tc_frame frame =
            lit_screen("white", depth, "'light': 0.8, 'dimming': 0.9, 'dimming_distance': 4");
        double grey = 0xF0 * 0.8 * (1 - 0.9 * depth / (depth + 4));
        assert_rgb(scene_mean(&frame), RGB(grey, grey, grey), STEP / 4);
    }
}

TEST(fog_thickens_and_then_gives_way_to_the_gradient) {
    tc_frame frame = lit_screen("#000000", 60, "'fog_start': 0.2");
    assert_rgb(scene_mean(&frame), RGB(0xFF * 0.5, 0, 0xFF * 0.5), STEP / 4);
    frame = lit_screen("#000000", 90, "'fog_start': 0.2");
    double sky = 0xFF * (0.875 + 1) / 2; /* half of what the fog has left */
    assert_rgb(scene_mean(&frame), RGB(sky, 0, sky), STEP / 4);
    frame = lit_screen("#000000", 100.01, "");
    frame.mode = TC_VIEW_UNLIT;
    assert_int_equal(scene_count(&frame, STUDIO_SKY), SCENE_PIXELS);
}

TEST(a_glowing_material_ignores_the_light) {
    tc_frame frame = lit_screen("lamp", 3, "'light': 0.1");
    tc_frame unlit = frame;
    unlit.mode = TC_VIEW_UNLIT;
    assert_int_equal(scene_differences(&frame, &unlit), 0);
}

TEST(an_animated_material_goes_round_its_frames) {
    tc_frame frame = lit_screen("flicker", 3, "");
    tc_frame later = frame;
    later.time = 1.5;
    assert_true(scene_is_right(&later));
    assert_true(scene_differences(&frame, &later) > SCENE_PIXELS * 0.9);
    later.time = 2.5;
    assert_int_equal(scene_differences(&frame, &later), 0);
}

/* Stripes a texel wide are grey from mip level 1 on. At a depth of 10, a pixel steps 2 texels. */
TEST(the_finest_mip_level_is_kept_until_a_pixel_steps_two_texels) {
    uint32_t stripes[16 * 16];
    for (int i = 0; i < COUNT_OF(stripes); i++) {
        stripes[i] = i % 2 ? 0xFFFFFFFF : 0xFF000000;
    }
    assert_true(tc_picture_save_png(&(tc_picture){16, 16, stripes},
                                    scratch_path("studio/stripes.png"), NULL));
    tc_frame frame = lit_screen("stripes.png", 9.8, "'dimming': 0");
    assert_int_equal(scene_count(&frame, 0xFF000000) + scene_count(&frame, 0xFFFFFFFF),
                     SCENE_PIXELS);
    frame = lit_screen("stripes.png", 10.2, "'dimming': 0");
    assert_int_equal(distinct_colours(&frame), 1);
    assert_rgb(scene_mean(&frame), RGB(128, 128, 128), STEP / 2);
}

TEST(a_cut_out_shows_what_is_behind_its_holes) {
    tc_frame frame = scene(text_of("'walls': [%s, %s]", screen("grate", 1), screen("red", 3)), EYE);
    assert_true(scene_is_right(&frame));
    assert_near((double)scene_count(&frame, RED) / SCENE_PIXELS, 0.5, 0.02);
}

TEST(each_pane_of_glass_tints_once_more) {
    tc_frame frame =
        scene(text_of("'walls': [%s, %s]", screen("glass", 1), screen("white", 3)), EYE);
    assert_rgb(scene_mean(&frame), RGB(0xF0 * 0.65, 0xF5, 0xF5), STEP / 2);
    frame = scene(text_of("'walls': [%s, %s, %s]", screen("glass", 2), screen("white", 3),
                          screen("glass", 1)),
                  EYE);
    assert_near(colour_channel(scene_middle(&frame), 0), 0xF0 * 0.65 * 0.65, STEP);
}

TEST(things_are_sorted_among_the_panes) {
    tc_frame frame = scene(text_of("'walls': [%s, %s, %s]", screen("glass", 1),
                                   screen("stained", 2), screen("glass", 3)),
                           EYE);
    frame.sprites = (tc_sprite[]){{.position = {1.5, -0.5, 0}}, {.position = {2.5, -0.5, 0}}};
    frame.sprite_count = 2;
    frame.objects = &(tc_polygon_object){.position = {2.5, 1, 0.5}, .yaw = 40, .scale = 1.5F};
    frame.object_count = 1;
    assert_true(scene_is_right(&frame));
}

TEST(a_cell_of_glass_is_seen_through) {
    tc_frame frame = scene("'legend': {'g': {'wall': 'glass', 'floor': 'blue'}, '#': {'wall': "
                           "'white'}}, 'grid': ['g #']",
                           (tc_vec3){-1, 0.5, 0.5});
    uint32_t colour = scene_middle(&frame);
    assert_between(colour_channel(colour, 0), 0x50, 0xB0);
    assert_between(colour_channel(colour, 1), 0xC0, 0xFF);
}

TEST(a_painted_map_is_drawn_from_inside) {
    tc_frame frame =
        scene("'painted': {'picture': 'cave.png', 'pixels_per_unit': 8, 'colours': {"
              "'#000000': {'wall': 'red'}, '#ffffff': {'floor': 'green'},"
              "'#0000ff': {'floor': 'green'}, '#ff0000': {'wall': 'blocks', 'column': 70}}}",
              (tc_vec3){1.03, 1.9, 0.5});
    assert_true(scene_is_right(&frame));
    assert_true(scene_count(&frame, RED) > SCENE_PIXELS / 5);
    assert_int_equal(distinct_colours(&frame), 3 + 4); /* sky, wall, floor; one column of blocks */
}

static tc_frame varied_view(tc_view_mode mode) {
    tc_frame frame = scene(
        "'legend': {'#': {'wall': 'blocks'}, '.': {'floor': 'odd'}}, 'landscape': {'sea_z': -2},"
        "'grid': ['....#', '..#..', '.....']",
        (tc_vec3){0.2, 1.2, 1.4});
    frame.camera.pitch = -15;
    frame.mode = mode;
    return frame;
}

TEST(the_flat_view_has_no_texture) {
    tc_frame frame = varied_view(TC_VIEW_FLAT);
    assert_true(scene_is_right(&frame));
    frame = lit_screen("blocks", 2, "'dimming': 0");
    frame.mode = TC_VIEW_FLAT;
    assert_int_equal(distinct_colours(&frame), 1);
}

TEST(the_depth_view_darkens_with_distance) {
    int previous = 256;
    for (int depth = 1; depth < 100; depth *= 3) {
        tc_frame frame = lit_screen("blocks", depth, "");
        frame.mode = TC_VIEW_DEPTH;
        int grey = colour_channel(scene_middle(&frame), 0);
        assert_int_equal(scene_count(&frame, 0xFF000000 | (uint32_t)grey * 0x010101), SCENE_PIXELS);
        assert_true(grey < previous);
        previous = grey;
    }
}

TEST(the_outline_view_marks_the_ends_of_strips) {
    tc_frame frame = scene(
        "'walls': [{'from': [4, -9], 'to': [4, 9], 'material': 'blocks', 'bottom_z': 0}]", EYE);
    frame.mode = TC_VIEW_OUTLINE;
    const tc_picture *picture = scene_draw(&frame);
    const int top = SCENE_HEIGHT / 2 - 10;
    assert_int_not_equal(pixel_at(picture, 50, top), pixel_at(picture, 50, top + 1));
    assert_int_not_equal(pixel_at(picture, 50, top), pixel_at(picture, 50, top - 1));
    assert_int_equal(pixel_at(picture, 50, top), pixel_at(picture, 50, top + 19));
    assert_int_equal(pixel_at(picture, 50, top + 1), pixel_at(picture, 50, top + 18));
}

TEST(the_whole_frame_keeps_to_16_or_64_colours) {
    tc_frame frame = varied_view(TC_VIEW_TEXTURED);
    assert_true(distinct_colours(&frame) > 64);
    frame.colours = 64;
    assert_between(distinct_colours(&frame), 17, 64);
    frame.colours = 16;
    assert_between(distinct_colours(&frame), 6, 16);
}

TEST(big_pixels_show_the_small_picture_enlarged) {
    const int size = 3;
    tc_frame frame = varied_view(TC_VIEW_TEXTURED);
    frame.camera.roll = 20;
    const tc_picture *small = scene_draw(&frame);
    tc_picture big = studio_draw_with(&frame, (tc_renderer_options){.width = size * SCENE_WIDTH,
                                                                    .height = size * SCENE_HEIGHT,
                                                                    .pixel_size = size});
    for (int i = 0; i < big.width * big.height; i++) {
        assert_int_equal(big.pixels[i],
                         pixel_at(small, i % big.width / size, i / big.width / size));
    }
    tc_picture_free(&big);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(light_falls_with_depth_by_the_manuals_formula),
        cmocka_unit_test(fog_thickens_and_then_gives_way_to_the_gradient),
        cmocka_unit_test(a_glowing_material_ignores_the_light),
        cmocka_unit_test(an_animated_material_goes_round_its_frames),
        cmocka_unit_test(the_finest_mip_level_is_kept_until_a_pixel_steps_two_texels),
        cmocka_unit_test(a_cut_out_shows_what_is_behind_its_holes),
        cmocka_unit_test(each_pane_of_glass_tints_once_more),
        cmocka_unit_test(things_are_sorted_among_the_panes),
        cmocka_unit_test(a_cell_of_glass_is_seen_through),
        cmocka_unit_test(a_painted_map_is_drawn_from_inside),
        cmocka_unit_test(the_flat_view_has_no_texture),
        cmocka_unit_test(the_depth_view_darkens_with_distance),
        cmocka_unit_test(the_outline_view_marks_the_ends_of_strips),
        cmocka_unit_test(the_whole_frame_keeps_to_16_or_64_colours),
        cmocka_unit_test(big_pixels_show_the_small_picture_enlarged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
