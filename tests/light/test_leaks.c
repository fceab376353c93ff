/* A lamp on one side of something thin, and nothing at all on any surface of the other side. */
#include "reading.h"
#include "support/random.h"
#include "support/scratch.h"
#include "support/testing.h"

enum { MAPS = 40, RAYS = 6000 };

static const char ROOM[] =
    "{'materials': {'m': '#888'}, 'lighting': {'corners': 0}, 'legend': {'#': {'wall': 'm'},"
    "'.': {'floor': 'm', 'ceiling': 'm', 'ceiling_z': 2}},"
    "'grid': ['#######', '#.....#', '#.....#', '#.....#', '#.....#', '#.....#', '#######'],"
    "'start': {'x': %.17g, 'y': %.17g}, 'lights': [{'x': %.17g, 'y': %.17g, 'z': %.17g, 'radius': "
    "12}], %s}";

static void assert_dark_from(tc_vec3 eye, tc_vec3 lamp, const char *parting, struct rng *rng) {
    const char *map = text_of(ROOM, eye.x, eye.y, lamp.x, lamp.y, lamp.z, parting);
    tc_level *level = load_lit(map, NULL);
    double lit = 0;
    for (int i = 0; i < RAYS; i++) {
        tc_vec3 way = random_way(rng);
        tc_hit hit = tc_trace(level, eye, tc_vec3_moved(eye, way, 20), TC_TRACE_SOLID);
        double leak = read_light(level, hit.point, hit.normal, false).colour[0];
        if (leak > 0.01) {
            fail_msg("%g at %g, %g, %g facing %g, %g, %g in %s", leak, hit.point.x, hit.point.y,
                     hit.point.z, hit.normal.x, hit.normal.y, hit.normal.z, map);
        }
        lit += read_seen(level, lamp, tc_vec3_moved(lamp, way, 20)).colour[0] / RAYS;
    }
    assert_between(lit, 0.3, 1);
    tc_level_destroy(level);
}

static const char *point_text(tc_vec3 point) {
    return text_of("[%.17g, %.17g]", point.x, point.y);
}

static const char *wall_text(tc_vec3 from, tc_vec3 to) {
    return text_of("{'from': %s, 'to': %s, 'material': 'm'}", point_text(from), point_text(to));
}

/* One in four runs along an axis or a diagonal, through a lumel. */
static void place_parting(struct rng *rng, int number, tc_vec3 *middle, tc_vec3 *way) {
    *middle = (tc_vec3){rng_real(rng, 2.5, 4.5), rng_real(rng, 2.5, 4.5), 1};
    *way = tc_vec3_unit(tc_vec3_flat(random_way(rng)));
    if (number % 4 == 0) {
        *middle = (tc_vec3){rng_int(rng, 10, 18) / 4.0, rng_int(rng, 20, 36) / 8.0, 1};
        *way = tc_vec3_unit((tc_vec3){rng_int(rng, -1, 1), 1, 0});
    }
}

TEST(thin_walls_and_thin_sectors_let_nothing_by) {
    struct rng rng = {1};
    for (int i = 0; i < 2 * MAPS; i += sample_stride()) {
        tc_vec3 middle;
        tc_vec3 way;
        place_parting(&rng, i, &middle, &way);
        tc_vec3 across = tc_vec3_right(way);
        tc_vec3 from = tc_vec3_moved(middle, way, -7);
        tc_vec3 to = tc_vec3_moved(middle, way, 7);
        double width = rng_real(&rng, 0.01, 0.3);
        const char *parting =
            i < MAPS ? text_of("'walls': [%s]", wall_text(from, to))
                     : text_of("'sectors': [{'wall': 'm', 'outline': [%s, %s, %s, %s]}]",
                               point_text(from), point_text(to),
                               point_text(tc_vec3_moved(to, across, width)),
                               point_text(tc_vec3_moved(from, across, width)));
        assert_dark_from(tc_vec3_moved(middle, across, 0.7),
                         tc_vec3_moved(middle, across, -rng_real(&rng, 0.02, 1)), parting, &rng);
    }
}

TEST(a_booth_of_thin_walls_is_dark_into_its_corners) {
    struct rng rng = {2};
    for (int i = 0; i < MAPS; i += sample_stride()) {
        tc_vec3 middle;
        tc_vec3 way;
        place_parting(&rng, i, &middle, &way);
        const char *walls = "";
        way = tc_vec3_scaled(way, 0.6);
        for (int side = 0; side < 4; side++, way = tc_vec3_right(way)) {
            walls = text_of(
                "%s%s%s", walls, side ? "," : "",
                wall_text(tc_vec3_plus(middle, way), tc_vec3_plus(middle, tc_vec3_right(way))));
        }
        assert_dark_from(middle,
                         middle.x > 3.5 ? (tc_vec3){1.5, 3.5, 1.5} : (tc_vec3){5.5, 3.5, 1.5},
                         text_of("'walls': [%s]", walls), &rng);
    }
}

TEST(thin_floors_part_storeys) {
    struct rng rng = {3};
    for (int i = 0; i < MAPS; i += sample_stride()) {
        double z = i % 4 ? rng_real(&rng, 0.8, 1.1) : rng_int(&rng, 7, 9) / 8.0;
        double slope = i % 3 ? 0 : rng_real(&rng, -0.05, 0.05);
        const char *slab = text_of(
            "'sectors': [{'outline': [[0, 0], [7, 0], [7, 7], [0, 7]], 'slabs': [{'material': 'm',"
            "'bottom_z': %g, 'top_z': %g, 'bottom_slope': [%g, 0], 'top_slope': [%g, 0]}]}]",
            z, z + (i % 5 ? rng_real(&rng, 0.001, 0.25) : 0), slope, slope);
        const tc_vec3 places[2] = {{2, 3, 0.3}, {2, 3, 1.8}};
        assert_dark_from(places[i % 2], places[1 - i % 2], slab, &rng);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thin_walls_and_thin_sectors_let_nothing_by),
        cmocka_unit_test(a_booth_of_thin_walls_is_dark_into_its_corners),
        cmocka_unit_test(thin_floors_part_storeys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
