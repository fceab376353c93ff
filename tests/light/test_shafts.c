/* A ray in a shaft meets what it would meet in the whole world. */
#include "light/bake/shaft.h"
#include "reference/random_map.h"
#include "support/testing.h"

enum { MAPS = 6, SHAFTS = 200, RAYS = 20 };

static tc_vec3 point_in(struct rng *rng, const struct bounds *bounds) {
    double place[AXES];
    for (int axis = 0; axis < AXES; axis++) {
        place[axis] =
            bounds->low[axis] + (bounds->high[axis] - bounds->low[axis]) * rng_real(rng, 0, 1);
    }
    return (tc_vec3){place[0], place[1], place[2]};
}

/* Some are flat, as those of a page are. */
static struct bounds bounds_in(struct rng *rng, const struct bounds *outer, double most) {
    struct bounds bounds = bounds_of_point(point_in(rng, outer));
    for (int axis = 0; axis < AXES; axis++) {
        double size = rng_chance(rng, 0.3) ? 0 : rng_real(rng, 0, most);
        bounds.high[axis] = tc_min(bounds.high[axis] + size, outer->high[axis]);
    }
    return bounds;
}

static void assert_rays_agree(const tc_level *level, struct rng *rng, const struct shaft *shaft,
                              const struct bounds ends[2]) {
    for (int i = 0; i < RAYS; i++) {
        tc_vec3 from = point_in(rng, &ends[0]);
        tc_vec3 to = point_in(rng, &ends[1]);
        struct ray ray;
        ray_aim(&ray, level, from, to, TC_TRACE_SIGHT);
        ray_meet(&ray, &shaft->targets);
        tc_hit wanted = tc_trace(level, from, to, TC_TRACE_SIGHT);
        assert_int_equal(ray.hit.hit, wanted.hit);
        assert_int_equal(ray.hit.mover, wanted.mover);
        assert_near(ray.hit.fraction, wanted.fraction, 1e-6);
    }
}

/* Tries a shaft and one within it. Returns whether that is empty. */
static bool try_shafts(const tc_level *level, struct rng *rng) {
    const struct bounds all = {{-1, -1, -1}, {RANDOM_MAP_SIDE + 1, RANDOM_MAP_SIDE + 1, 4}};
    struct ray_targets wider = ray_targets_of(level->world);
    struct bounds ends[2] = {all, all};
    struct shaft shafts[2];
    for (int depth = 0; depth < 2; depth++) {
        for (int i = 0; i < 2; i++) {
            ends[i] = bounds_in(rng, &ends[i], depth == 0 ? 1.5 : 0.3);
        }
        shaft_open(&shafts[depth], level->world, &wider, &ends[0], &ends[1]);
        assert_rays_agree(level, rng, &shafts[depth], ends);
        wider = shafts[depth].targets;
    }
    return targets_are_only_land(&wider);
}

TEST(a_shaft_keeps_all_that_its_rays_meet) {
    static const unsigned mixtures[] = {
        WITH_GRID | WITH_STOREYS | WITH_SLOPES,
        WITH_SECTORS | WITH_SLOPES | WITH_SLABS | WITH_EDGES | WITH_VEILS,
        WITH_PAINTED,
        WITH_GRID | WITH_WALLS | WITH_VEILS | WITH_MOVERS,
        ALL_SOURCES | ALL_SHAPES,
    };
    int empty = 0;
    for (int i = 0; i < MAPS * COUNT_OF(mixtures); i++) {
        struct rng rng = {(uint64_t)i + 1};
        tc_level *level = random_map(&rng, mixtures[i % COUNT_OF(mixtures)]);
        for (int n = 0; n < SHAFTS; n++) {
            empty += try_shafts(level, &rng);
        }
        tc_level_destroy(level);
    }
    assert_true(empty > SHAFTS);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_shaft_keeps_all_that_its_rays_meet)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
