/* Every level of Freedoom, where it is installed. Under sanitizers, a sample. */
#include <math.h>

#include <tiltcast/world.h>

#include "bench/canvas.h"
#include "import/formats.h"
#include "support/random.h"
#include "support/scratch.h"
#include "support/testing.h"

enum { WIDTH = 96, HEIGHT = 54, SPOTS = 24, HOLE = 0xFF00FF };

#define CLEARANCE 0.05 /* units */

/* Makes Doom's sky a plain solid, so that the gradient shows only through a hole. */
static void expose_holes(tc_map *map) {
    const uint32_t hole = 0xFF000000 | HOLE;
    TC_MAP_ADD(map, map->art.materials, (tc_map_material){.name = "sky", .colour = 0xFF404040});
    map->sky = (tc_map_sky){.zenith = hole, .horizon = hole, .ground = hole};
}

/* Looks four ways, each tilted at random. */
static int holes_around(const tc_level *level, tc_vec3 eye, struct rng *rng) {
    struct canvas canvas;
    assert_true(canvas_open(&canvas, &(tc_renderer_options){WIDTH, HEIGHT, .threads = 1}, NULL));
    tc_frame frame = {.level = level, .camera.position = eye, .mode = TC_VIEW_UNLIT};
    int holes = 0;
    for (int quarter = 0; quarter < 4; quarter++) {
        frame.camera.yaw = 90 * quarter + rng_real(rng, 0, 90);
        frame.camera.pitch = rng_real(rng, -45, 45);
        frame.camera.roll = rng_real(rng, -20, 20);
        canvas_draw(&canvas, &frame);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            holes += (canvas.picture.pixels[i] & 0xFFFFFF) == HOLE;
        }
    }
    canvas_close(&canvas);
    return holes;
}

/* Anywhere between a floor and its ceiling. */
static tc_vec3 random_eye(const tc_level *level, struct rng *rng) {
    const tc_level_info *info = tc_level_describe(level);
    for (;;) {
        tc_vec3 eye = {rng_real(rng, info->low.x, info->high.x),
                       rng_real(rng, info->low.y, info->high.y), 0};
        eye.z = tc_ground_at(level, eye.x, eye.y, CLEARANCE) + CLEARANCE;
        tc_room room = tc_point_room(level, eye);
        if (isfinite(room.ground_z) && isfinite(room.ceiling_z) &&
            room.ceiling_z > eye.z + CLEARANCE) {
            eye.z = rng_real(rng, eye.z, room.ceiling_z - CLEARANCE);
            return eye;
        }
    }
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
    expose_holes(&import.map);
    for (int i = 0; i < import.map.sectors.count && !keeps_walls; i++) {
        import.map.sectors.items[i].ring.edges.count = 0;
    }
    tc_level *level = import_load(&request, &import, &report);
    assert_string_equal(report.problem_count ? report.problems[0].text : "", "");
    import_clear(&import);
    return level;
}

static void check_level(int wad, const char *name) {
    tc_level *level = open_level(wad, name, true);
    const tc_level_info *info = tc_level_describe(level);
    struct rng rng = {1};
    for (int i = 0; i < SPOTS; i++) {
        for (int mover = 0; i >= SPOTS / 2 && mover < info->mover_count; mover++) {
            tc_mover_set_position(level, mover, rng_int(&rng, 0, 2) / 2.0);
        }
        tc_vec3 eye = random_eye(level, &rng);
        if (holes_around(level, eye, &rng) > 0) {
            fail_msg("%s has a hole, seen from %g,%g,%g", name, eye.x, eye.y, eye.z);
        }
    }
    tc_level_destroy(level);
}

TEST(missing_walls_are_seen_as_holes) {
    tc_level *level = open_level(2, "MAP01", false);
    struct rng rng = {1};
    assert_true(holes_around(level, random_eye(level, &rng), &rng) > 0);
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
