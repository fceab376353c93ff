/* Large tiles, offsets, tints and opacity. The places and colours are those that Tiled draws. */
#include "drawn.h"
#include "support/scratch.h"
#include "support/testing.h"

#define FIELD "11111/11111/11111"

static void open_over_field(const char *layer) {
    drawn_open(text_of("%s%s", drawn_layer("name='floor'", FIELD), layer));
}

static void assert_thing_at(double x, double y) {
    assert_near(drawn.info->things[0].position.x, x, 0);
    assert_near(drawn.info->things[0].position.y, y, 0);
}

TEST(a_large_sprite_stands_from_the_bottom_left_of_its_cell) {
    open_over_field(drawn_layer("name='decor'", "     /     / 6   "));
    assert_thing_at(2.5, 2.5);
    open_over_field(text_of("%s%s", drawn_layer("name='decor'", "     /     / 6   "),
                            drawn_layer("name='walls'", "     /     /  2  ")));
    assert_thing_at(1.5, 2.5);
}

TEST(an_offset_moves_tiles_and_grows_with_an_object) {
    open_over_field(drawn_layer("name='decor'", "     /     / 8   "));
    assert_thing_at(3.5, 1.5);
    open_over_field(OBJECTS("<object gid='8' x='0' y='16' width='8' height='8'/>"));
    assert_thing_at(5, 1);
}

TEST(a_large_surface_covers_its_cells_unless_such_tiles_are_textures) {
    open_over_field(drawn_layer("name='floor'", "     / 7   /     "));
    assert_int_equal(drawn_pixel(drawn_space(1, 0)->floor), 0xFFFF0000);
    assert_int_equal(drawn_pixel(drawn_space(2, 0)->floor), 0xFF00FF00);
    assert_int_equal(drawn_pixel(drawn_space(1, 1)->floor), 0xFF0000FF);
    open_over_field("<layer name='floor' y='1' width='1' height='1'><data><tile "
                    "gid='2684354567'/></data></layer>");
    assert_int_equal(drawn_pixel(drawn_space(0, 0)->floor), 0xFF0000FF); /* a quarter turn */
    assert_int_equal(drawn_pixel(drawn_space(1, 0)->floor), 0xFFFF0000);
    open_over_field(drawn_layer("name='walls'", "     /     /7777 "));
    assert_string_equal(drawn_plan(), "...../...../####.");
}

TEST(tints_multiply_through_groups) {
    open_over_field(text_of("<group tintcolor='#80ffff'>%s</group>%s",
                            drawn_layer("name='walls' tintcolor='#ff8000'", "1    /     /     "),
                            drawn_layer("name='walls'", " 1   /     /     ")));
    assert_int_equal(drawn_pixel(drawn_space(0, 0)->wall), 0xFF808000);
    assert_int_equal(drawn_pixel(drawn_space(1, 0)->wall), 0xFFFFFFFF);
}

TEST(opacity_blends_a_floor_and_clears_a_wall_or_a_sprite) {
    open_over_field(drawn_layer("name='floor' tintcolor='#000000' opacity='0.25'", FIELD));
    assert_int_equal(drawn_pixel(drawn_space(0, 0)->floor), 0xFFBFBFBF);
    open_over_field(drawn_layer("name='walls' opacity='0.5'", "1    /     /     "));
    assert_near(drawn_material(drawn_space(0, 0)->wall)->opacity.value, 0.5, 0);
    open_over_field(drawn_layer("name='walls' opacity='0'", "1    /     /     "));
    assert_false(drawn_material(drawn_space(0, 0)->wall)->opacity.given);
    open_over_field("<objectgroup tintcolor='#40ffffff'><object gid='3' y='4'/></objectgroup>");
    assert_near(drawn.import.map.art.sprites.items[0].opacity.value, 0.25, 0);
}

TEST(with_a_dimmed_ceiling_opacity_is_only_an_aid_to_editing) {
    open_over_field(text_of("%s%s", drawn_layer("name='ceiling' opacity='0.3'", FIELD),
                            drawn_layer("name='walls' opacity='0.5'", "1    /     /     ")));
    assert_false(drawn_material(drawn_space(0, 0)->wall)->opacity.given);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_sprite_stands_from_the_bottom_left_of_its_cell),
        cmocka_unit_test(an_offset_moves_tiles_and_grows_with_an_object),
        cmocka_unit_test(a_large_surface_covers_its_cells_unless_such_tiles_are_textures),
        cmocka_unit_test(tints_multiply_through_groups),
        cmocka_unit_test(opacity_blends_a_floor_and_clears_a_wall_or_a_sprite),
        cmocka_unit_test(with_a_dimmed_ceiling_opacity_is_only_an_aid_to_editing),
    };
    return cmocka_run_group_tests(tests, NULL, drawn_close);
}
