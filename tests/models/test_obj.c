#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "models/obj.h"
#include "support/random.h"
#include "support/scratch.h"
#include "support/testing.h"

#define THREE_VERTICES "v 0 0 0\nv 1 0 0\nv 0 1 0\n"

static struct arena *arena;
static tc_report report;
static struct model model;

static char *read_library(void *text, const char *name, size_t *size) {
    if (!text || strcmp(name, "my paint.mtl") != 0) {
        return NULL;
    }
    *size = strlen(text);
    return strdup(text);
}

static bool read_bytes(const char *obj, size_t size, const char *mtl) {
    tc_report_clear(&report);
    arena_destroy(arena);
    arena = arena_create();
    struct obj_source source = {"m.obj", obj, size, read_library, (void *)mtl};
    return obj_read(&source, arena, &model, &report);
}

static bool read_text(const char *obj, const char *mtl) {
    return read_bytes(obj, strlen(obj), mtl);
}

/* Of a model that lies level, whose faces must all look up. */
static double level_area(void) {
    double area = 0;
    for (int i = 0; i < model.triangle_count; i++) {
        const float *a = model.vertices[model.triangles[i].corners[0]];
        const float *b = model.vertices[model.triangles[i].corners[1]];
        const float *c = model.vertices[model.triangles[i].corners[2]];
        area += fabsf((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) / 2;
        assert_near(model.triangles[i].normal[2], 1, 1e-5);
    }
    return area;
}

TEST(a_blender_cube_has_outward_normals_and_its_colour) {
    assert_true(read_text(contents_of(source_path("tests/fuzz/seeds/obj/cube.obj"), NULL),
                          "newmtl Red paint\nNs 250\nKd 1.000000 0.215861 0.000000\nKe 0 0 0\n"));
    assert_int_equal(report.problem_count, 0);
    assert_int_equal(model.triangle_count, 12);
    assert_near(model.radius, sqrt(3), 1e-6);
    for (int i = 0; i < model.triangle_count; i++) {
        const float *normal = model.triangles[i].normal;
        const float *corner = model.vertices[model.triangles[i].corners[0]];
        assert_near(normal[0] * corner[0] + normal[1] * corner[1] + normal[2] * corner[2], 1, 1e-6);
        assert_int_equal(model.triangles[i].colour, 0xFF8000);
        assert_false(model.triangles[i].glows);
    }
}

TEST(y_is_up_and_z_is_the_front_with_no_mirroring) {
    assert_true(read_text("v 1 2 3\nv 0 0 0\nv 1 0 0\nf 1 2 3", NULL));
    assert_memory_equal(model.vertices[0], ((float[]){3, -1, 2}), sizeof model.vertices[0]);
}

TEST(concave_faces_are_covered_exactly) {
    struct rng rng = {7};
    for (int trial = 0; trial < 100; trial++) {
        int count = rng_int(&rng, 4, 30);
        double radii[30];
        const char *vertices = "";
        const char *face = "f";
        for (int i = 0; i < count; i++) {
            radii[i] = rng_real(&rng, 0.2, 2);
            double angle = 2 * M_PI * i / count;
            vertices =
                text_of("%sv %f 0 %f\n", vertices, radii[i] * sin(angle), radii[i] * cos(angle));
            face = text_of("%s %d", face, i - count);
        }
        double area = 0;
        for (int i = 0; i < count; i++) {
            area += radii[i] * radii[(i + 1) % count] * sin(2 * M_PI / count) / 2;
        }
        assert_true(read_text(text_of("%s%s", vertices, face), NULL));
        assert_near(level_area(), area, 1e-4);
    }
}

TEST(corners_in_a_line_do_no_harm) {
    assert_true(read_text("v 0 0 0\nv 0 0 1\nv 0 0 2\nv 1 0 2\nv 1 0 1\nv 2 0 1\nv 2 0 0\nv 1 0 0\n"
                          "f 1 2 3 4 5 6 7 8\nf 1 2 3\nf 1 1 1",
                          NULL));
    assert_near(level_area(), 3, 1e-6);
}

TEST(emission_glows_in_its_own_colour) {
    assert_true(read_text("mtllib my paint.mtl\n" THREE_VERTICES
                          "usemtl a\nf 1 2 3\nusemtl b#2\nf 1 2 3",
                          "newmtl a\nKe 0 5 0\nKd 1 1 1\nnewmtl b#2\nKd 1\n"));
    assert_true(model.triangles[0].glows);
    assert_int_equal(model.triangles[0].colour, 0x00FF00);
    assert_false(model.triangles[1].glows);
    assert_int_equal(model.triangles[1].colour, 0xFFFFFF);
}

static uint32_t colour_of(const char *name, const char *mtl) {
    assert_true(
        read_text(text_of("mtllib my paint.mtl\n" THREE_VERTICES "usemtl %s\nf 1 2 3", name), mtl));
    return model.triangles[0].colour;
}

TEST(a_hash_is_part_of_a_name_or_else_a_comment) {
    static const char mtl[] = "newmtl Material #25\nKd 1 0 0\nnewmtl Material #26 \nKd 0 0 1\n"
                              "newmtl green # leaves\nKd 0 1 0 # bright\nnewmtl #ffffff\nKd 1\n";
    assert_int_equal(colour_of("Material #25", mtl), 0xFF0000);
    assert_int_equal(colour_of("Material #26", mtl), 0x0000FF);
    assert_int_equal(colour_of("green", mtl), 0x00FF00);
    assert_int_equal(colour_of("green #crown", mtl), 0x00FF00);
    assert_int_equal(colour_of("#ffffff", mtl), 0xFFFFFF);
}

TEST(a_file_name_ends_at_a_comment_only_after_its_suffix) {
    assert_true(read_text("mtllib my paint.mtl # colours\nvt 0 0\n" THREE_VERTICES
                          "usemtl a\nf 1/1 2/1 3/1",
                          "newmtl a\nmap_Kd -s 1.0 1.0 Map #3.png # bark\n"));
    assert_string_equal(model.skins[0].colours, "Map #3.png");
}

TEST(one_line_may_name_several_libraries) {
    static const char *const lines[] = {"gone.MTL my paint.mtl", "my paint.mtl\tgone.mtl",
                                        "\"gone.mtl\" \"my paint.mtl\""};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_true(read_text(text_of("mtllib %s\n" THREE_VERTICES "usemtl a\nf 1 2 3", lines[i]),
                              "newmtl a\nKd 1 0 0"));
        assert_int_equal(model.triangles[0].colour, 0xFF0000);
        assert_contains(report.problems[0].text, "\"gone.");
    }
}

/* The XYZ of sRGB's red and of its white. */
TEST(xyz_colours_are_converted_and_spectral_ones_left_out) {
    assert_int_equal(colour_of("a", "newmtl a\nKd xyz 0.4124 0.2126 0.0193"), 0xFF0000);
    assert_int_equal(colour_of("a", "newmtl a\nKd XYZ 0.9505 1 1.089"), 0xFFFFFF);
    assert_int_equal(colour_of("a", "newmtl a\nKd spectral oak.rfl 1"), 0xCCCCCC);
    assert_contains(report.problems[0].text, "line 2: a spectral colour");
}

TEST(a_faint_emission_leaves_the_colour_alone) {
    assert_int_equal(colour_of("a", "newmtl a\nKd 1 0 0\nKe 0.002 0.002 0.002"), 0xFF0000);
    assert_false(model.triangles[0].glows);
    assert_int_equal(colour_of("a", "newmtl a\nKd 0 0 0\nKe 0.051269 0 0"), 0x400000);
    assert_true(model.triangles[0].glows);
}

TEST(every_way_of_saving_gives_the_same_model) {
    const char *const spellings[] = {
        "\xEF\xBB\xBFv 0 0 0\r\nv 0 0 2\r\nv 2 0 0\r\nf 1 2 3\r\n",
        "v 0 0 0\rv 0 0 2\rv 2 0 0\rf 1 2 3",
        "  V\t0 0 0 # origin\n\nv 0.0 -0 2e0 1\nv +2. 0 0 0.5 0.5 0.5\nF 1/1/1  2//1 -1/2 \n",
        "# C:\\models\\\nv 0 0 0\nv 0 0 2\nv 2 0 0\nf 1 \\\r\n2 3\nl 1 2\n",
    };
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        assert_true(read_text(spellings[i], NULL));
        assert_near(level_area(), 2, 0);
    }
}

TEST(missing_colours_give_one_warning) {
    assert_true(read_text("mtllib gone.mtl\n" THREE_VERTICES "usemtl a\nf 1 2 3\nf 3 2 1", NULL));
    assert_int_equal(report.warning_count, 1);
    assert_contains(report.problems[0].text, "gone.mtl");
}

TEST(faults_are_named_with_their_line) {
    const char *const cases[][3] = {
        {THREE_VERTICES "f 1 2 4", NULL, "m.obj: line 4: \"4\" is none of the 3 vertices"},
        {THREE_VERTICES "f 0 1 2", NULL, "line 4: \"0\""},
        {THREE_VERTICES "f -4 1 2", NULL, "line 4: \"-4\""},
        {THREE_VERTICES "f 1 2", NULL, "at least 3 corners"},
        {THREE_VERTICES, NULL, "no faces"},
        {"v 1 2", NULL, "line 1: \"v\" needs 3 numbers"},
        {"\r\nv 0,5 1 1", NULL, "line 2: \"0,5\" is not a number"},
        {"v nan 1 1", NULL, "not a number"},
        {"v 1e999 1 1", NULL, "not a number"},
        {"mtllib my paint.mtl", "Kd 1 1 1", "my paint.mtl: line 1"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(read_text(cases[i][0], cases[i][1]));
        assert_contains(tc_report_first_error(&report), cases[i][2]);
    }
    assert_false(read_bytes("v\0 \0", 4, NULL));
    assert_contains(tc_report_first_error(&report), "UTF-16");
}

static bool read_repeated(const char *start, const char *piece, int count) {
    struct text text = {0};
    text_add(&text, "%s", start);
    for (int i = 0; i < count; i++) {
        text_add(&text, "%s", piece);
    }
    return read_text(text.bytes, NULL);
}

TEST(limits_hold_exactly) {
    assert_true(read_repeated(THREE_VERTICES, "f 1 2 3\n", MAX_MODEL_TRIANGLES));
    assert_false(read_repeated(THREE_VERTICES, "f 1 2 3\n", MAX_MODEL_TRIANGLES + 1));
    assert_contains(tc_report_first_error(&report), "65536 triangles");
    assert_false(read_repeated("", "v 0 0 0\n", MAX_MODEL_VERTICES + 1));
    assert_contains(tc_report_first_error(&report), "65536 vertices");
    assert_false(read_repeated(THREE_VERTICES "f", " 1", MAX_FACE_CORNERS + 1));
    assert_contains(tc_report_first_error(&report), "256 corners");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blender_cube_has_outward_normals_and_its_colour),
        cmocka_unit_test(y_is_up_and_z_is_the_front_with_no_mirroring),
        cmocka_unit_test(concave_faces_are_covered_exactly),
        cmocka_unit_test(corners_in_a_line_do_no_harm),
        cmocka_unit_test(emission_glows_in_its_own_colour),
        cmocka_unit_test(a_hash_is_part_of_a_name_or_else_a_comment),
        cmocka_unit_test(a_file_name_ends_at_a_comment_only_after_its_suffix),
        cmocka_unit_test(one_line_may_name_several_libraries),
        cmocka_unit_test(xyz_colours_are_converted_and_spectral_ones_left_out),
        cmocka_unit_test(a_faint_emission_leaves_the_colour_alone),
        cmocka_unit_test(every_way_of_saving_gives_the_same_model),
        cmocka_unit_test(missing_colours_give_one_warning),
        cmocka_unit_test(faults_are_named_with_their_line),
        cmocka_unit_test(limits_hold_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
