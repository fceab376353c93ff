/* Finding a level's art, and keeping it from one compilation to the next. */
#include <stdio.h>
#include <stdlib.h>

#include <tiltcast/render.h>

#include <tiltcast/files.h>
#include <tiltcast/world.h>

#include "art/needs.h"
#include "library/workshop.h"
#include "reference/studio.h"
#include "support/made_files.h"
#include "support/testing.h"
#include "world/world.h"

#define RED 0xFFFF0000U
#define WHITE 0xFFFFFFFFU
#define YELLOW 0xFFFFFF00U

static const char board[] = "mtllib paint.mtl\nusemtl a\nv -1 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n";

static tc_map corridor_in(const char *folder, tc_map_material end) {
    tc_map map = corridor_map(end);
    map.path = scratch_path(text_of("%s/map.json", folder));
    return map;
}

static void add_model(tc_map *map, const char *path) {
    TC_MAP_ADD(map, map->art.models, (tc_map_model){.name = "board", .path = path});
    TC_MAP_ADD(map, map->things, (tc_map_thing){.model = "board", .x = 2, .y = 0.5, .yaw = 180});
}

static void add_pixel(tc_art *art, const char *name, uint32_t pixel) {
    assert_true(tc_art_add_picture(art, name, &(tc_picture){1, 1, &pixel}));
}

static void assert_compile_fails(const tc_map *map, tc_art *art, const char *message) {
    tc_report report = {0};
    assert_null(tc_world_compile(map, &(tc_load_options){.art = art}, &report));
    assert_contains(tc_report_first_error(&report), message);
    tc_report_clear(&report);
}

TEST(an_edit_is_seen_and_the_level_before_it_is_untouched) {
    tc_art *art = tc_art_create();
    tc_map map = corridor_map((tc_map_material){.colour = RED});
    tc_level *first = level_of(&map, art);
    map.grid.cells[DOOR_CELL] = DOOR_ENTRY;
    assert_int_equal(colour_ahead_in(&map, art), DOOR_COLOUR);
    map.grid.cells[DOOR_CELL] = FLOOR_ENTRY;
    map.art.materials.items[0].colour = WHITE;
    assert_int_equal(colour_ahead_in(&map, art), WHITE);
    map.legend.items[WALL_ENTRY - 1].space.wall = "#00ff00"; /* it was only on floors */
    assert_int_equal(colour_ahead_in(&map, art), FLOOR_COLOUR);
    tc_art_destroy(art);
    assert_int_equal(colour_ahead(first), RED);
    tc_level_destroy(first);
    tc_map_clear(&map);
}

TEST(a_picture_is_never_stale) {
    tc_art *art = tc_art_create();
    tc_map map = corridor_in("stale", (tc_map_material){.picture = "p.png"});
    const char *path = made_picture("stale/p.png", RED);
    assert_int_equal(colour_ahead_in(&map, art), RED);
    made_picture("stale/p.png", YELLOW);
    assert_int_equal(colour_ahead_in(&map, art), YELLOW);
    scratch_write_text("stale/p.png", "words");
    assert_compile_fails(&map, art, "not a PNG");
    assert_compile_fails(&map, art, "not a PNG");
    made_picture("stale/p.png", YELLOW);
    assert_int_equal(colour_ahead_in(&map, art), YELLOW);
    assert_int_equal(remove(path), 0);
    assert_compile_fails(&map, art, "p.png");

    made_picture("elsewhere/p.png", WHITE);
    map.path = scratch_path("elsewhere/map.json");
    assert_int_equal(colour_ahead_in(&map, art), WHITE);
    add_pixel(art, "p.png", RED);
    assert_int_equal(colour_ahead_in(&map, art), RED);
    add_pixel(art, "p.png", YELLOW);
    assert_int_equal(colour_ahead_in(&map, art), YELLOW);
    tc_art_destroy(art);
    tc_map_clear(&map);
}

TEST(a_sprite_and_a_model_are_never_stale) {
    tc_art *art = tc_art_create();
    tc_map map = corridor_in("figures", (tc_map_material){.colour = WHITE});
    add_model(&map, "board.obj");
    scratch_write_text("figures/board.obj", board);
    assert_int_not_equal(colour_ahead_in(&map, art), RED);
    scratch_write_text("figures/paint.mtl", "newmtl a\nKd 1 0 0\n");
    assert_int_equal(colour_ahead_in(&map, art), RED);
    scratch_write_text("figures/paint.mtl", "newmtl a\nKd 1 1 0\n");
    assert_int_equal(colour_ahead_in(&map, art), YELLOW);
    scratch_write_text("figures/board.obj", "v 0 9 0\nv 1 9 0\nv 0 8 0\nf 1 2 3\n");
    assert_int_equal(colour_ahead_in(&map, art), WHITE);

    TC_MAP_ADD(&map, map.art.sprites, (tc_map_sprite){.name = "flag", .picture = "cloth"});
    TC_MAP_ADD(&map, map.things, (tc_map_thing){.sprite = "flag", .x = 3, .y = 0.5});
    add_pixel(art, "cloth", RED);
    assert_int_equal(colour_ahead_in(&map, art), RED);
    add_pixel(art, "cloth", YELLOW);
    assert_int_equal(colour_ahead_in(&map, art), YELLOW);
    map.art.sprites.items[0].size.y = 0.1;
    assert_int_equal(colour_ahead_in(&map, art), WHITE);
    tc_art_destroy(art);
    tc_map_clear(&map);
}

TEST(kept_art_still_lists_its_files_and_gives_the_picture_of_a_fresh_load) {
    tc_load_options options = {.art_path = source_path("maps/first-release/game.json"),
                               .art = tc_art_create()};
    const char *const names[] = {"halls", "tidegate", "halls", "halls"};
    tc_level *levels[COUNT_OF(names)];
    tc_picture pictures[COUNT_OF(names)];
    for (int i = 0; i < COUNT_OF(names); i++) {
        levels[i] = tc_level_load(source_path(text_of("maps/first-release/%s.json", names[i])),
                                  &options, NULL);
        assert_non_null(levels[i]);
        pictures[i] =
            studio_draw(&(tc_frame){levels[i], .camera = tc_camera_at_start(levels[i])}, 96, 54);
    }
    for (int i = 2; i < COUNT_OF(names); i++) {
        assert_int_equal(count_differences(&pictures[0], &pictures[i]), 0);
        assert_int_equal(tc_level_describe(levels[0])->file_count,
                         tc_level_describe(levels[i])->file_count);
    }
    for (int i = 0; i < COUNT_OF(names); i++) {
        tc_picture_free(&pictures[i]);
        tc_level_destroy(levels[i]);
    }
    tc_art_destroy(options.art);
}

/* Twice, so that the second level shares the first one's tables, which it must outlive. */
static void assert_painted_and_hilly_as_afresh(const tc_map *map, tc_art *art, bool is_wall_west) {
    tc_level *first = level_of(map, art);
    tc_level *again = level_of(map, art);
    tc_level_destroy(first);
    tc_level *fresh = level_of(&(tc_map){.landscape = map->landscape}, NULL);
    assert_int_equal(tc_wall_at(again, 20.5, 0.5), is_wall_west);
    assert_int_equal(tc_wall_at(again, 21.5, 0.5), !is_wall_west);
    assert_near(tc_landscape_height(again, 40, 50), tc_landscape_height(fresh, 40, 50), 0);
    tc_level_destroy(fresh);
    tc_level_destroy(again);
}

TEST(kept_cells_and_hills_follow_every_edit) {
    tc_art *art = tc_art_create();
    uint32_t pixels[] = {0xFF000000, 0xFFFFFFFF};
    assert_true(tc_art_add_picture(art, "plan", &(tc_picture){2, 1, pixels}));
    tc_map_paint paints[] = {{"#000000", .space.wall = "#808080"},
                             {"#ffffff", .space.floor = "#404040"}};
    tc_map map = corridor_map((tc_map_material){.colour = RED});
    map.painted = &(tc_map_painted){"plan", 1, {20, 0}, .colours = {paints, COUNT_OF(paints), 0}};
    map.landscape = &(tc_map_landscape){0};
    assert_painted_and_hilly_as_afresh(&map, art, true);

    TC_MAP_ADD(&map, map.legend, (tc_map_entry){.space.wall = "#202020"});
    map.landscape->origin.x = 30;
    assert_painted_and_hilly_as_afresh(&map, art, true);

    paints[0].colour = "#ffffff";
    paints[1].colour = "#000000";
    map.landscape->sea_z = -3;
    assert_painted_and_hilly_as_afresh(&map, art, false);

    assert_true(
        tc_art_add_picture(art, "plan", &(tc_picture){2, 1, (uint32_t[]){pixels[1], pixels[0]}}));
    assert_painted_and_hilly_as_afresh(&map, art, true);
    tc_map_clear(&map);
    tc_art_destroy(art);
}

TEST(an_unused_material_needs_no_file) {
    tc_map map = corridor_in("unused", (tc_map_material){.colour = RED});
    TC_MAP_ADD(&map, map.art.materials, (tc_map_material){.name = "lost", .picture = "lost.png"});
    assert_int_equal(colour_ahead_in(&map, NULL), RED);
    map.legend.items[WALL_ENTRY - 1].space.wall = "lost";
    assert_compile_fails(&map, NULL, "lost.png");
    tc_map_clear(&map);
}

TEST(files_are_found_in_any_letter_case) {
    tc_map map = corridor_in("case", (tc_map_material){.picture = "art/up.png"});
    made_picture("case/Art/UP.PNG", RED);
    assert_int_equal(colour_ahead_in(&map, NULL), RED);
    add_model(&map, "art/board.obj");
    scratch_write_text("case/Art/BOARD.OBJ", board);
    const char *library = scratch_write_text("case/Art/Paint.MTL", "newmtl a\nKd 1 1 0\n");
    tc_level *level = level_of(&map, NULL);
    assert_int_equal(colour_ahead(level), YELLOW);
    const tc_level_info *info = tc_level_describe(level);
    bool watches_library = false;
    bool watches_picture = false;
    for (int i = 0; i < info->file_count; i++) {
        watches_library |= tc_file_is_same(info->files[i], library);
        watches_picture |= tc_file_is_same(info->files[i], scratch_path("case/Art/UP.PNG"));
    }
    assert_true(watches_library && watches_picture);
    tc_level_destroy(level);
    tc_map_clear(&map);
}

TEST(a_gif_or_a_tga_is_a_material_by_its_path_alone) {
    static const uint8_t gif[] = {'G',  'I', 'F',  '8', '9', 'a', 1, 0, 1, 0,
                                  0x80, 0,   0,    255, 0,   0,   0, 0, 0, /* red and black */
                                  ',',  0,   0,    0,   0,   1,   0, 1, 0, 0,
                                  2,    2,   0x44, 1,   0,   ';'};
    scratch_write("inline/red.gif", gif, sizeof gif);
    assert_true(tc_picture_save(&(tc_picture){1, 1, &(uint32_t){YELLOW}},
                                scratch_path("inline/yellow.TGA"), NULL));
    tc_map map = corridor_in("inline", (tc_map_material){.colour = WHITE});
    map.legend.items[WALL_ENTRY - 1].space.wall = "red.gif";
    assert_int_equal(colour_ahead_in(&map, NULL), RED);
    map.legend.items[WALL_ENTRY - 1].space.wall = "yellow.TGA";
    assert_int_equal(colour_ahead_in(&map, NULL), YELLOW);
    tc_map_clear(&map);
}

/* Red, with its middle third yellow. */
static tc_picture striped_photo(int width, int height) {
    tc_picture photo = {width, height, malloc((size_t)width * (size_t)height * sizeof(uint32_t))};
    assert_non_null(photo.pixels);
    for (int i = 0; i < width * height; i++) {
        photo.pixels[i] = i % width * 3 / width == 1 ? YELLOW : RED;
    }
    return photo;
}

TEST(a_photo_that_is_too_long_is_scaled_down_whole) {
    tc_picture photo = striped_photo(9000, 12);
    assert_true(tc_picture_save_png(&photo, scratch_path("long/photo.png"), NULL));
    tc_map map = corridor_in("long", (tc_map_material){.picture = "photo.png"});
    map.start->x = WALL_CELL - 0.5;
    assert_int_equal(colour_ahead_in(&map, NULL), YELLOW);
    map.start->y = 0.8;
    assert_int_equal(colour_ahead_in(&map, NULL), RED);
    tc_picture_free(&photo);
    tc_map_clear(&map);
}

static int width_of_end_in(const tc_map *map, tc_art *art) {
    tc_level *level = level_of(map, art);
    const struct material_numbers *numbers = name_table_find(&level->world->material_names, "end");
    int width = level->materials[numbers->solid].frames->mips->size[0];
    tc_level_destroy(level);
    return width;
}

TEST(photos_that_are_too_many_for_a_level_are_scaled_down_to_fit) {
    enum { USES = 62 }; /* which come to just over a level's 2 to the 26 pixels */
    tc_art *art = tc_art_create();
    tc_picture photo = striped_photo(1100, 1000);
    assert_true(tc_art_add_picture(art, "photo", &photo));
    tc_map map = corridor_map((tc_map_material){0});
    for (int i = 0; i < USES; i++) {
        TC_MAP_ADD(&map, map.art.materials.items[0].frame_pictures, "photo");
    }
    assert_int_equal(colour_ahead_in(&map, art), YELLOW);
    assert_int_equal(width_of_end_in(&map, art), photo.width / 2);
    map.art.materials.items[0].frame_pictures.count = 1;
    assert_int_equal(width_of_end_in(&map, art), photo.width);
    tc_picture_free(&photo);
    tc_art_destroy(art);
    tc_map_clear(&map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_is_seen_and_the_level_before_it_is_untouched),
        cmocka_unit_test(a_picture_is_never_stale),
        cmocka_unit_test(a_sprite_and_a_model_are_never_stale),
        cmocka_unit_test(kept_art_still_lists_its_files_and_gives_the_picture_of_a_fresh_load),
        cmocka_unit_test(kept_cells_and_hills_follow_every_edit),
        cmocka_unit_test(an_unused_material_needs_no_file),
        cmocka_unit_test(files_are_found_in_any_letter_case),
        cmocka_unit_test(a_gif_or_a_tga_is_a_material_by_its_path_alone),
        cmocka_unit_test(a_photo_that_is_too_long_is_scaled_down_whole),
        cmocka_unit_test(photos_that_are_too_many_for_a_level_are_scaled_down_to_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
