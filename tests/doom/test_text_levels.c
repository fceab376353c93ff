/* UDMF levels that are written here, and the archives and folders that hold them. */
#include <string.h>

#include <tiltcast/world.h>
#include <zip.h>

#include "doom/small_wad.h"
#include "doom/viewing.h"
#include "import/formats.h"
#include "support/run.h"
#include "support/testing.h"

/* Two rooms of 256 by 256 and 100 high, west and east of a line, and a control sector apart. Each
 * field is more keys for one of them. */
struct rooms {
    const char *west, *east, *between, *middle, *east_wall, *control, *control_line, *more;
};

static const char *keys(const char *text) {
    return text ? text : "";
}

static const char *text_of_rooms(struct rooms rooms) {
    static const int corners[][2] = {{0, 0},   {0, 256}, {256, 256}, {512, 256}, {512, 0},
                                     {256, 0}, {0, 600}, {0, 664},   {64, 600}};
    static const int lines[][3] = {{0, 1, 0}, {1, 2, 0}, {5, 0, 0}, {2, 3, 1},
                                   {4, 5, 1}, {3, 4, 3}, {7, 8, 2}, {8, 6, 2}};
    const char *text = "\xEF\xBB\xBF// a comment\r\nNamespace = \"zdoom\"; /* another */\n"
                       "thing { x = 64.5; y = 32; type = 1; single = true; }\n"
                       "unknown { key = \"a \\\" }\"; }\n";
    for (int i = 0; i < COUNT_OF(corners); i++) {
        text = text_of("%svertex{x=%d.0;y=%d;}\n", text, corners[i][0], corners[i][1]);
    }
    for (int i = 0; i < COUNT_OF(lines); i++) {
        text = text_of("%slinedef{v1=%d;v2=%d;sidefront=%d;}\n", text, lines[i][0], lines[i][1],
                       lines[i][2]);
    }
    const char *sectors[] = {rooms.west, rooms.east, rooms.control};
    for (int i = 0; i < COUNT_OF(sectors); i++) {
        text =
            text_of("%ssidedef{sector=%d;texturemiddle=\"wall\";}\n"
                    "sector{heightceiling=100;texturefloor=\"FLAT\";textureceiling=\"FLAT\";%s}\n",
                    text, i, keys(sectors[i]));
    }
    return text_of("%ssidedef{sector=1;texturemiddle=\"WALL\";%s}\n"
                   "sidedef{sector=0;%s} sidedef{sector=1;}\n"
                   "linedef{v1=2;v2=5;sidefront=4;sideback=5;%s}\n"
                   "linedef{v1=6;v2=7;sidefront=2;%s}\n%s",
                   text, keys(rooms.east_wall), keys(rooms.middle), keys(rooms.between),
                   keys(rooms.control_line), keys(rooms.more));
}

static const char *write_rooms(const char *name, struct rooms rooms) {
    return small_wad_write(&(struct small_wad){.text = text_of_rooms(rooms)}, name);
}

static tc_level *open_path(const char *path) {
    tc_report report = {0};
    tc_level *level = import_open(&(struct import_request){.path = path}, &report);
    assert_string_equal(report.problem_count ? report.problems[0].text : "", "");
    return level;
}

static tc_level *open_rooms(struct rooms rooms) {
    return open_path(write_rooms("rooms.wad", rooms));
}

static void assert_room(const tc_level *level, tc_vec3 point, double ground, double ceiling) {
    tc_room room = tc_point_room(level, point);
    assert_near(room.ground_z, at(0, 0, ground).z, 1e-4);
    assert_near(room.ceiling_z, at(0, 0, ceiling).z, 1e-4);
}

TEST(each_way_to_slope_gives_its_plane) {
    static const struct {
        struct rooms rooms;
        double ground, ceiling; /* at 320, 64 */
    } cases[] = {
        {{.east = "heightfloor=40;", .between = "special=181;arg0=2;"}, 10, 100},
        {{.east = "heightceiling=180;", .between = "special=181;arg1=2;"}, 0, 120},
        {{.east = "floorplane_a=0;floorplane_b=-0.5;floorplane_c=1;floorplane_d=-3;"}, 35, 100},
        {{.between = "id=7;", .more = "thing{x=384;y=9;height=32;type=9500;arg0=7;}"}, 16, 100},
        {{.control = "id=4;floorplane_a=-1;floorplane_b=0;floorplane_c=10;floorplane_d=0;",
          .between = "special=118;arg2=4;"},
         32,
         100},
        {{.control = "id=4;",
          .more = "thing{x=64;y=600;height=4;type=1504;} thing{x=400;y=9;type=9510;arg0=4;}"},
         20,
         100},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        tc_level *level = open_rooms(cases[i].rooms);
        assert_room(level, at(320, 64, 60), cases[i].ground, cases[i].ceiling);
        tc_level_destroy(level);
    }
}

TEST(a_3d_floor_is_a_bridge_with_its_things_on_top) {
    struct rooms rooms = {.east = "id=3;",
                          .control = "heightfloor=30;heightceiling=40;",
                          .control_line = "special=160;arg0=3;arg1=1;arg3=255;",
                          .more = "thing{x=400;y=99;height=44;type=2011;skill3=true;single=true;}"};
    tc_level *level = open_rooms(rooms);
    assert_room(level, at(320, 64, 10), 0, 30);
    assert_room(level, at(320, 64, 60), 40, 100);
    assert_near(tc_level_describe(level)->things[0].position.z, at(0, 0, 40).z, 1e-5);
    tc_level_destroy(level);
    rooms.control_line = "special=160;arg0=3;arg1=2;arg3=128;";
    level = open_rooms(rooms);
    assert_room(level, at(320, 64, 10), 0, 100);
    tc_level_destroy(level);
}

/* The wall's left end is at y = 256 and its top at 100. WALL's quarters meet 32 texels in. */
TEST(a_wall_shows_its_scale_offsets_and_tint) {
    static const struct {
        struct rooms rooms;
        double y, z;
        uint32_t colour;
    } cases[] = {
        {{0}, 236, 80, RED},
        {{.east_wall = "scalex_mid=2;"}, 236, 80, GREEN},
        {{.east_wall = "scaley_mid=2;"}, 236, 80, BLUE},
        {{.east_wall = "scalex_mid=-1;"}, 236, 80, GREEN},
        {{.east_wall = "offsetx=8;offsetx_mid=8;offsety_mid=16;"}, 236, 80, WHITE},
        {{.east_wall = "scalex_mid=2;offsetx_mid=16;"}, 252, 80, RED},
        {{.east = "lightcolor=0xFFFF00;"}, 210, 50, YELLOW},
        {{.middle = "texturemiddle=\"FLAT\";", .between = "wrapmidtex=true;"}, 236, 10, YELLOW},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        tc_level *level = open_rooms(cases[i].rooms);
        assert_int_equal(colour_seen(level, cases[i].y, cases[i].z), cases[i].colour);
        tc_level_destroy(level);
    }
}

static uint32_t colour_at_tic(const tc_level *level, double tic) {
    uint32_t pixels[VIEW_SIDE * VIEW_SIDE];
    view_draw(level, (tc_camera){.position = at(400, 248, 80), .fov = 10}, tic / 35, pixels);
    return pixels[VIEW_SIDE * VIEW_SIDE / 2] & WHITE;
}

TEST(walls_scroll_and_lights_blink) {
    tc_level *level = open_rooms((struct rooms){.east_wall = "xscroll=1;"});
    assert_int_equal(colour_at_tic(level, 18), RED);
    assert_int_equal(colour_at_tic(level, 30), GREEN);
    tc_level_destroy(level);
    level =
        open_rooms((struct rooms){.east = "special=66;lightlevel=255;", .west = "lightlevel=0;"});
    assert_int_equal(colour_at_tic(level, 2), RED);
    assert_true(colour_at_tic(level, 12) < RED / 2);
    assert_int_equal(colour_at_tic(level, 22), RED);
    tc_level_destroy(level);
}

TEST(lamps_and_translucent_lines_are_carried_over) {
    struct rooms rooms = {.middle = "texturemiddle=\"WALL\";",
                          .between = "alpha=0.5;renderstyle=\"add\";",
                          .more =
                              "thing{x=128;y=64;height=50;type=9800;arg0=255;arg1=128;arg3=96;}"};
    struct import import = {0};
    assert_true(import_read(&(struct import_request){.path = write_rooms("lit.wad", rooms)},
                            &import, NULL));
    const tc_map_light *lamp = import.map.lights.items;
    assert_int_equal(import.map.lights.count, 1);
    assert_int_equal(lamp->colour, 0xFFFF8000);
    assert_near(lamp->radius, 3, 0);
    assert_near(lamp->z.value, at(0, 0, 50).z, 1e-6);
    int translucent = 0;
    for (int i = 0; i < import.map.art.materials.count; i++) {
        const tc_map_material *material = &import.map.art.materials.items[i];
        translucent += material->adds && material->opacity.value == 0.5;
    }
    assert_int_equal(translucent, 1);
    import_clear(&import);
}

TEST(a_line_that_blocks_stops_bodies_and_not_sight) {
    tc_level *level = open_rooms((struct rooms){.between = "blocking=true;"});
    assert_near(tc_trace(level, at(99, 99, 50), at(400, 99, 50), TC_TRACE_SOLID).point.x, 4, 1e-3);
    assert_false(tc_trace(level, at(99, 99, 50), at(400, 99, 50), TC_TRACE_SIGHT).hit);
    assert_int_equal(colour_seen(level, 236, 80), RED);
    tc_level_destroy(level);
}

TEST(hexens_specials_move_sectors_as_far_as_they_say) {
    static const struct {
        const char *east, *special;
        double travel;
    } cases[] = {
        {"heightceiling=0;", "special=12;", 96},
        {"id=2;heightceiling=0;", "special=202;arg0=2;arg2=1;", 96},
        {"id=2;heightfloor=64;", "special=62;arg0=2;", -64},
        {"id=2;", "special=35;arg0=2;arg2=3;", 24},
        {"id=9;moreids=\"5 2\";", "special=20;arg0=2;arg2=10;", -10},
        {"id=2;heightfloor=-30;", "special=200;arg0=2;arg3=3;arg4=8;", 30},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        tc_level *level = open_rooms((struct rooms){
            .east = cases[i].east, .between = text_of("playeruse=true;%s", cases[i].special)});
        assert_int_equal(tc_level_describe(level)->mover_count, 1);
        assert_near(tc_level_describe(level)->movers[0].travel.z, at(0, 0, cases[i].travel).z,
                    1e-5);
        tc_level_destroy(level);
    }
}

TEST(scripts_and_broken_text_are_named) {
    const char *path = write_rooms("acs.wad", (struct rooms){.between = "special=80;"});
    assert_contains(run_tiltcast("check", path).err, "left out its ACS scripts");
    path = small_wad_write(&(struct small_wad){.text = "vertex {\nx = 1\ny = 2; }"}, "bad.wad");
    assert_contains(run_tiltcast("check", path).err, "TEXTMAP, line 3");
}

/* ---- Projects ---- */

static const char *write_project(const char *folder, const char *wall) {
    uint32_t halves[] = {0xFF000000 | BLUE, 0xFF000000 | GREEN};
    assert_true(tc_picture_save_png(&(tc_picture){2, 1, halves},
                                    scratch_path(text_of("%s/Textures/own/halves.png", folder)),
                                    NULL));
    scratch_write_text(text_of("%s/TEXTURES.txt", folder),
                       "Texture optional \"LongerThanEight\", 2, 1 { XScale 0.03125\n"
                       "Patch \"textures/own/halves.png\", 0, 0 { FlipX } }");
    return write_rooms(text_of("%s/maps/e1m2.wad", folder),
                       (struct rooms){.east_wall = text_of("texturemiddle=\"%s\";", wall)});
}

/* Each file is a name in the archive and a path. */
static const char *write_zip(const char *name, const char *const (*files)[2], int count) {
    zip_t *zip = zip_open(scratch_path(name), ZIP_CREATE | ZIP_TRUNCATE, NULL);
    for (int i = 0; i < count; i++) {
        assert_true(zip_file_add(zip, files[i][0], zip_source_file(zip, files[i][1], 0, 0), 0) >=
                    0);
    }
    assert_int_equal(zip_close(zip), 0);
    return scratch_path(name);
}

TEST(a_project_opens_as_a_folder_an_archive_or_its_level) {
    const char *wad = write_project("mod", "longerthaneight");
    const char *const files[][2] = {
        {"mod-main/maps/e1m2.wad", wad},
        {"mod-main/textures/own/halves.png", scratch_path("mod/Textures/own/halves.png")},
        {"../../textures.txt", scratch_path("mod/TEXTURES.txt")}};
    const char *paths[] = {wad, scratch_path("mod"), write_zip("mod.pk3", files, COUNT_OF(files))};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        tc_level *level = open_path(paths[i]);
        assert_int_equal(colour_seen(level, 240, 50), GREEN);
        assert_int_equal(colour_seen(level, 208, 50), BLUE);
        assert_int_equal(tc_level_describe(level)->sectors, 3);
        tc_level_destroy(level);
        assert_status(run_tiltcast("check", paths[i], "--level", i ? "E1M2" : "MAP01"), 0);
    }
}

TEST(an_archive_that_claims_too_much_or_is_cut_is_refused) {
    enum { SIZE_IN_DIRECTORY = 24, SIZE_IN_HEADER = 22 };
    const char *const files[][2] = {{"maps/a.wad", write_rooms("a.wad", (struct rooms){0})}};
    size_t size = 0;
    char *bytes = (char *)contents_of(write_zip("a.zip", files, 1), &size);
    assert_contains(run_tiltcast("check", scratch_write("cut.zip", bytes, size / 2)).err,
                    "cut short");
    size_t directory = size - 4;
    while (memcmp(bytes + directory, "PK\1\2", 4) != 0) {
        directory--;
    }
    bytes[directory + SIZE_IN_DIRECTORY + 3] = bytes[SIZE_IN_HEADER + 3] = 0x40;
    assert_contains(run_tiltcast("check", scratch_write("huge.zip", bytes, size)).err, "512 MiB");
}

TEST(the_files_that_an_editor_saves_are_watched) {
    const char *wad = write_project("edited", "halves");
    tc_level *level = open_path(scratch_path("edited"));
    const tc_level_info *info = tc_level_describe(level);
    int found = 0;
    for (int i = 0; i < info->file_count; i++) {
        found += strcmp(info->files[i], wad) == 0 || strstr(info->files[i], "TEXTURES.txt");
    }
    assert_int_equal(found, 2);
    tc_level_destroy(level);
}

int main(void) {
    hide_freedoom();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_way_to_slope_gives_its_plane),
        cmocka_unit_test(a_3d_floor_is_a_bridge_with_its_things_on_top),
        cmocka_unit_test(a_wall_shows_its_scale_offsets_and_tint),
        cmocka_unit_test(walls_scroll_and_lights_blink),
        cmocka_unit_test(lamps_and_translucent_lines_are_carried_over),
        cmocka_unit_test(a_line_that_blocks_stops_bodies_and_not_sight),
        cmocka_unit_test(hexens_specials_move_sectors_as_far_as_they_say),
        cmocka_unit_test(scripts_and_broken_text_are_named),
        cmocka_unit_test(a_project_opens_as_a_folder_an_archive_or_its_level),
        cmocka_unit_test(an_archive_that_claims_too_much_or_is_cut_is_refused),
        cmocka_unit_test(the_files_that_an_editor_saves_are_watched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
