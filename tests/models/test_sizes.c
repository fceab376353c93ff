/* A board that is 1000 units high in its file, judged by what a frame shows of it. */
#include <tiltcast/render.h>

#include "support/made_files.h"
#include "support/testing.h"

enum { SIDE = 64 };

static tc_level *open_map(const char *model, const char *thing, tc_report *report) {
    scratch_write_text("a.mtl", "newmtl a\nKe 1 0 0\n");
    scratch_write_text("b.mtl", "newmtl b\n");
    scratch_write_text("a.obj", "mtllib b.mtl a.mtl\nv -500 0 0\nv 500 0 0\nv 500 1000 0\n"
                                "v -500 1000 0\nusemtl a\nf 1 2 3 4\n");
    scratch_write_text("flat.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n");
    const char *map = text_of("{'models': {'m': %s}, 'grid': ['>....'], 'things': "
                              "[{'model': 'm', 'x': 2.5, 'y': 0.5, 'yaw': 180%s}]}",
                              model, thing);
    return tc_level_load(made_json("map.json", map), NULL, report);
}

/* With a focal length of 32 pixels, a unit that is 2 away covers 16. */
static int red_rows(const char *model, const char *thing) {
    tc_level *level = open_map(model, thing, NULL);
    assert_non_null(level);
    const tc_thing *board = tc_level_describe(level)->things;
    tc_polygon_object object = {.model = board->model,
                                .position = board->position,
                                .yaw = (float)board->yaw,
                                .scale = (float)board->scale};
    tc_frame frame = {
        .level = level, .camera = tc_camera_at_start(level), .objects = &object, .object_count = 1};
    frame.camera.fov = 90;
    uint32_t pixels[SIDE * SIDE];
    tc_renderer *renderer = tc_renderer_create(
        &(tc_renderer_options){.width = SIDE, .height = SIDE, .threads = 1}, NULL);
    tc_render(renderer, &frame, pixels, SIDE);
    int rows = 0;
    for (int y = 0; y < SIDE; y++) {
        rows += (pixels[y * SIDE + SIDE / 2] & 0xF0F0F0) == 0xF00000;
    }
    tc_renderer_destroy(renderer);
    tc_level_destroy(level);
    return rows;
}

TEST(a_model_in_millimetres_takes_a_scale_or_a_height) {
    assert_int_equal(red_rows("'a.obj'", ", 'scale': 0.001"), 16);
    assert_int_equal(red_rows("{'path': 'a.obj', 'height': 0.5}", ""), 8);
    assert_int_equal(red_rows("{'path': 'a.obj', 'height': 0.5}", ", 'scale': 3"), 24);
}

TEST(a_flat_model_cannot_have_a_height) {
    tc_report report = {0};
    assert_null(open_map("{'path': 'flat.obj', 'height': 1}", "", &report));
    assert_contains(tc_report_first_error(&report), "models.m: the model is flat");
    tc_report_clear(&report);
}

TEST(every_library_is_listed_for_copying) {
    tc_level *level = open_map("'a.obj'", "", NULL);
    const tc_level_info *info = tc_level_describe(level);
    assert_int_equal(info->model_library_count, 2);
    assert_string_equal(info->model_libraries[1].name, "a.mtl");
    tc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_model_in_millimetres_takes_a_scale_or_a_height),
        cmocka_unit_test(a_flat_model_cannot_have_a_height),
        cmocka_unit_test(every_library_is_listed_for_copying),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
