/* Models' pictures and vertex colours, from their files to what the art is built from. */
#include <tiltcast/files.h>

#include "art/skins.h"
#include "support/scratch.h"
#include "support/testing.h"

#define PANEL "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 0.25\nusemtl a\nf 1/1 2/2 3/-1\n"

static tc_report report;
static tc_art *art;
static struct arena *arena;
static struct art_session session;
static struct model models[2];
static uint64_t version;

static void save_picture(const char *name, uint32_t left, uint32_t right) {
    tc_picture picture = {2, 1, (uint32_t[]){left, right}};
    assert_true(tc_picture_save_png(&picture, scratch_path(name), NULL));
}

/* Reads two models that have the same text. */
static void read_models(const char *obj, const char *mtl) {
    scratch_write_text("kit/m.mtl", text_of("newmtl a\nKd 1 0 0\n%s\n", mtl));
    tc_report_clear(&report);
    arena_destroy(arena);
    arena = arena_create();
    art = art ? art : tc_art_create();
    tc_json place = tc_json_root(NULL, scratch_path("map.json"), &report);
    art_session_open(&session, art, place.file, &(tc_load_options){0}, arena);
    struct skins skins = {&session, .scratch = arena};
    for (int i = 0; i < COUNT_OF(models); i++) {
        const char *name = text_of("kit/%d.obj", i);
        scratch_write_text(name, text_of("mtllib m.mtl\n%s", obj));
        const struct art_file *file = art_fetch(&session, ART_MODEL, &place, name);
        assert_non_null(file);
        skins_fetch(&skins, file, &place);
        models[i] = file->model;
    }
    version = skins_describe(&skins, models, COUNT_OF(models));
    assert_int_equal(report.error_count, 0);
}

TEST(a_picture_is_found_however_it_is_named) {
    save_picture("kit/2 old walls.png", 0xFF112233, 0xFF445566);
    save_picture("kit/art/deep.png", 0xFF112233, 0xFF445566);
    const char *const statements[] = {
        "map_Kd 2 old walls.png",
        "MAP_KD \"2 Old Walls.PNG\"",
        "map_Kd -bm 0.5 -clamp on -mm 0 1 -s 1 1 1 2 old walls.png",
        "map_Kd C:\\Users\\me\\2 old walls.png",
        "map_Kd /home/me/work/art/deep.png",
        "map_Kd .\\\\art\\\\deep.png",
        "map_Kd ../elsewhere/art/deep.png\nmap_d ../elsewhere/art/deep.png",
    };
    for (int i = 0; i < COUNT_OF(statements); i++) {
        read_models(PANEL, statements[i]);
        assert_int_equal(report.problem_count, 0);
        assert_int_equal(models->picture_count, 1);
        assert_int_equal(models->pictures->pixels[1], 0xFF445566);
        assert_int_equal(models->triangles->picture, 0);
        assert_int_equal(models->triangles->colour, 0xFFFFFF);
    }
}

TEST(coordinates_are_scaled_moved_and_turned_over) {
    save_picture("kit/a.png", 0xFF000000, 0xFF000000);
    read_models(PANEL, "map_Kd -o 0.5 0.25 -s 3 2 a.png");
    const float expected[3][2] = {{0.5F, 0.75F}, {3.5F, 0.75F}, {0.5F, 0.25F}};
    for (int i = 0; i < 3; i++) {
        assert_memory_equal(models->triangles->uv[i], expected[models->triangles->corners[i]],
                            sizeof *expected);
    }
}

TEST(models_share_a_picture_which_is_watched_and_counted_once) {
    save_picture("kit/a.png", 0xFF000000, 0xFF000000);
    read_models(PANEL, "map_Kd a.png");
    assert_ptr_equal(models[0].pictures->pixels, models[1].pictures->pixels);
    assert_int_equal(session.pixels, 2);
    assert_true(name_table_index(&session.disk_paths, scratch_path("kit/a.png")) >= 0);
    uint64_t before = version;
    save_picture("kit/a.png", 0xFF000000, 0xFF0000FF);
    read_models(PANEL, "map_Kd a.png");
    assert_int_not_equal(version, before);
}

TEST(a_mask_gives_the_alpha) {
    save_picture("kit/a.png", 0xFF112233, 0xFF445566);
    save_picture("kit/grey.png", 0xFF000000, 0xFFC0C0C0);
    save_picture("kit/clear.png", 0x00FFFFFF, 0xC0000000);
    const char *const masks[] = {"grey.png", "clear.png"};
    for (int i = 0; i < COUNT_OF(masks); i++) {
        read_models(PANEL, text_of("map_Kd a.png\nmap_d %s", masks[i]));
        assert_int_equal(models->pictures->pixels[0], 0x00112233);
        assert_int_equal(models->pictures->pixels[1], 0xC0445566);
    }
    read_models(PANEL, "map_d grey.png");
    assert_int_equal(models->pictures->pixels[1], 0xC0FF0000);
}

TEST(a_picture_of_no_use_is_one_warning_and_leaves_the_colour) {
    scratch_write_text("kit/bad.dds", "DDS ");
    const char *const names[] = {"gone.png", "bad.dds"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        read_models(PANEL, text_of("map_Kd %s", names[i]));
        assert_int_equal(report.warning_count, 1);
        assert_contains(report.problems[0].text, names[i]);
        assert_int_equal(models->pictures->pixels[0], 0xFFFF0000);
    }
    read_models("v 0 0 0\nv 1 0 0\nv 0 1 0\nvt nan nan\nusemtl a\nf 1/1 2/9 3\n", "map_Kd a.png");
    assert_contains(report.problems[0].text, "texture coordinates");
    assert_int_equal(models->triangles->picture, TC_NONE);
    assert_int_equal(models->triangles->colour, 0xFF0000);
}

TEST(vertex_colours_count_to_1_or_to_255) {
    const char *const texts[] = {"v 0 0 0 1 0.5 0\nv 1 0 0 0 0 1 1\nv 0 1 0 1\nf 1 2 3",
                                 "v 0 0 0 255 128 0\nv 1 0 0 0 0 255\nv 0 1 0\nf 1 2 3"};
    const uint32_t expected[] = {0xFF8000, 0x0000FF, 0xFFFFFF};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        read_models(texts[i], "");
        const struct model_triangle *triangle = models->triangles;
        assert_int_equal(triangle->colour, 0xFFFFFF);
        for (int corner = 0; corner < 3; corner++) {
            assert_int_equal(triangle->tints[corner], expected[triangle->corners[corner]]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_is_found_however_it_is_named),
        cmocka_unit_test(coordinates_are_scaled_moved_and_turned_over),
        cmocka_unit_test(models_share_a_picture_which_is_watched_and_counted_once),
        cmocka_unit_test(a_mask_gives_the_alpha),
        cmocka_unit_test(a_picture_of_no_use_is_one_warning_and_leaves_the_colour),
        cmocka_unit_test(vertex_colours_count_to_1_or_to_255),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
