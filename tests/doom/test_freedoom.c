/* Every level of Freedoom, where it is installed. Under sanitizers, a sample. */
#include "bench/canvas.h"
#include "import/formats.h"
#include "support/scratch.h"
#include "support/testing.h"

enum { WIDTH = 96, HEIGHT = 54, SPOTS = 24, HOLE = 0xFF00FF };

static void replace(cJSON *object, const char *key, const char *json) {
    cJSON_DeleteItemFromObject(object, key);
    cJSON_AddItemToObject(object, key, cJSON_Parse(json));
}

/* Makes Doom's sky a plain solid, so that the gradient shows only through a hole. */
static void expose_holes(cJSON *document) {
    replace(cJSON_GetObjectItem(document, "materials"), "sky", "\"#404040\"");
    replace(document, "sky", "{\"zenith\": \"#f0f\", \"horizon\": \"#f0f\", \"ground\": \"#f0f\"}");
}

static int holes_around(const tc_level *level, tc_vec3 feet) {
    struct canvas canvas;
    assert_true(canvas_open(&canvas, &(tc_renderer_options){WIDTH, HEIGHT, .threads = 1}, NULL));
    tc_frame frame = {.level = level, .mode = TC_VIEW_UNLIT};
    /* Off the lattice, since a thing may stand exactly on a line. */
    frame.camera.position = (tc_vec3){feet.x + 0.003, feet.y + 0.002, feet.z + 0.01};
    int holes = 0;
    for (int quarter = 0; quarter < 4; quarter++) {
        frame.camera.yaw = 90 * quarter;
        canvas_draw(&canvas, &frame);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            holes += (canvas.picture.pixels[i] & 0xFFFFFF) == HOLE;
        }
    }
    canvas_close(&canvas);
    return holes;
}

static tc_level *open_level(int wad, const char *name, bool keeps_walls) {
    struct import_request request = {.path = text_of("/usr/share/games/doom/freedoom%d.wad", wad),
                                     .level = name};
    if (!path_exists(request.path)) {
        skip();
    }
    struct import import = {0};
    tc_report report = {0};
    assert_true(import_read(&request, &import, NULL));
    expose_holes(import.document);
    cJSON *sector = cJSON_GetObjectItem(import.document, "sectors")->child;
    for (; sector && !keeps_walls; sector = sector->next) {
        cJSON_DeleteItemFromObject(sector, "edges");
    }
    tc_level *level = import_load(&request, &import, &report);
    assert_string_equal(report.problem_count ? report.problems[0].text : "", "");
    import_clear(&import);
    return level;
}

static void check_level(int wad, const char *name) {
    tc_level *level = open_level(wad, name, true);
    const tc_level_info *info = tc_level_describe(level);
    assert_int_equal(holes_around(level, info->start), 0);
    for (int i = 0; i < info->thing_count; i += 1 + info->thing_count / SPOTS) {
        tc_vec3 feet = info->things[i].position;
        if (holes_around(level, feet) > 0) {
            fail_msg("%s has a hole, seen from %g,%g,%g", name, feet.x, feet.y, feet.z);
        }
    }
    tc_level_destroy(level);
}

TEST(missing_walls_are_seen_as_holes) {
    tc_level *level = open_level(2, "MAP01", false);
    assert_true(holes_around(level, tc_level_describe(level)->start) > 0);
    tc_level_destroy(level);
}

TEST(the_episodes_draw_without_holes) {
    for (int i = 0; i < 36; i += sample_stride()) {
        check_level(1, text_of("E%dM%d", 1 + i / 9, 1 + i % 9));
    }
}

TEST(the_maps_draw_without_holes) {
    for (int i = 1; i <= 32; i += sample_stride()) {
        check_level(2, text_of("MAP%02d", i));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(missing_walls_are_seen_as_holes),
        cmocka_unit_test(the_episodes_draw_without_holes),
        cmocka_unit_test(the_maps_draw_without_holes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
