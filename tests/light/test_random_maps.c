/* In seeded maps of every shape, what a lamp can see has its light, and what it cannot has none. */
#include <string.h>

#include <tiltcast/map.h>

#include "reading.h"
#include "reference/random_map.h"
#include "reference/studio.h"
#include "support/scratch.h"
#include "support/testing.h"

enum { MAPS = 4, RAYS = 1500, RADIUS = 8 };

struct tally {
    int seen, dark; /* points that face the lamp squarely, and those of them that are dark */
    int hidden, lit;
};

static tc_vec3 open_place(const tc_level *level, struct rng *rng) {
    for (;;) {
        tc_vec3 place = {rng_real(rng, 0, RANDOM_MAP_SIDE), rng_real(rng, 0, RANDOM_MAP_SIDE), 0};
        place.z = tc_ground_at(level, place.x, place.y, 0.5) + rng_real(rng, 0.2, 1);
        if (!tc_trace(level, place, place, TC_TRACE_SOLID).hit) {
            return place;
        }
    }
}

/* From all round a point, and from all round the lamp. */
static bool is_deep_in_shadow(const tc_level *level, tc_hit hit, tc_vec3 lamp, struct rng *rng) {
    tc_vec3 point = tc_vec3_moved(hit.point, hit.normal, 0.002);
    for (int i = 0; i < 40; i++) {
        tc_hit step =
            tc_trace(level, point, tc_vec3_moved(point, random_way(rng), 0.5), TC_TRACE_SIGHT);
        if (!tc_trace(level, tc_vec3_mixed(point, step.point, 0.95), lamp, TC_TRACE_SIGHT).hit) {
            return false;
        }
    }
    return true;
}

static void survey_map(struct rng *rng, unsigned ingredients, struct tally *tally) {
    tc_level *level = random_map(rng, ingredients);
    tc_vec3 lamp = open_place(level, rng);
    tc_level_destroy(level);
    tc_map map = {0};
    assert_true(
        tc_map_parse(&map, studio_last_map(), strlen(studio_last_map()), studio_map_path(), NULL));
    TC_MAP_ADD(&map, map.lights,
               (tc_map_light){lamp.x, lamp.y, tc_given(lamp.z), .radius = RADIUS});
    map.lighting.corners = tc_given(0);
    tc_world *world = tc_world_compile(&map, NULL, NULL);
    level = tc_level_create(world);
    tc_world_release(world);
    tc_map_clear(&map);
    assert_non_null(level);
    for (int i = 0; i < RAYS; i++) {
        tc_vec3 way = random_way(rng);
        tc_hit hit = tc_trace(level, lamp, tc_vec3_moved(lamp, way, RADIUS / 2.0), TC_TRACE_SOLID);
        bool is_sky = hit.material && strcmp(hit.material, "sky") == 0;
        if (hit.hit && !is_sky && tc_vec3_dot(way, hit.normal) < -0.3 &&
            hit.point.z >= fmin(tc_level_describe(level)->low.z, 0)) {
            tally->seen++;
            tally->dark += read_light(level, hit.point, hit.normal, hit.landscape).colour[0] < 0.1;
        }
        tc_vec3 eye = open_place(level, rng);
        hit = tc_trace(level, eye, tc_vec3_moved(eye, way, RADIUS), TC_TRACE_SOLID);
        if (hit.hit && is_deep_in_shadow(level, hit, lamp, rng)) {
            tally->hidden++;
            tally->lit += read_light(level, hit.point, hit.normal, hit.landscape).colour[0] > 0.05;
        }
    }
    tc_level_destroy(level);
}

TEST(light_falls_where_rays_say_that_it_does) {
    static const unsigned mixtures[] = {
        WITH_GRID | WITH_SLOPES | WITH_SLABS,
        WITH_GRID | WITH_STOREYS | WITH_SLOPES,
        WITH_SECTORS | WITH_SLOPES | WITH_SLABS,
        WITH_PAINTED,
        WITH_GRID | WITH_WALLS | WITH_VEILS | WITH_MOVERS,
        WITH_GRID | WITH_LANDSCAPE | WITH_HEIGHTMAP,
        ALL_SOURCES | ALL_SHAPES,
    };
    for (int i = 0; i < COUNT_OF(mixtures); i += sample_stride()) {
        struct rng rng = {(uint64_t)i + 1};
        struct tally tally = {0};
        for (int map = 0; map < MAPS; map++) {
            survey_map(&rng, mixtures[i], &tally);
        }
        assert_between(tally.seen, RAYS / 2.0, MAPS * RAYS);
        assert_between(tally.dark, 0, tally.seen * 0.05);   /* beside thin things */
        assert_between(tally.lit, 0, tally.hidden * 0.005); /* by a gap that the rays missed */
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(light_falls_where_rays_say_that_it_does)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
