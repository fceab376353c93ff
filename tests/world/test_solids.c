/* Clearances, rays and bodies on random mixed levels, against brute force. */
#include "plans.h"
#include "support/testing.h"
#include "truth.h"
#include "world/cells/cells.h"

#define MARGIN 1e-3
#define GRAVITY 10.0
#define TICK (1.0 / 60)

static bool is_uniform(const struct cell_map *map, int i, int j, int reach) {
    int32_t space = cells_get(map, i, j) & CELL_SPACE_MASK;
    for (int y = j - reach; y <= j + reach; y++) {
        for (int x = i - reach; x <= i + reach; x++) {
            if ((cells_get(map, x, y) & CELL_SPACE_MASK) != space) {
                return false;
            }
        }
    }
    return true;
}

static void check_clearances(const struct cell_map *map) {
    for (int j = 0; j < map->height; j++) {
        for (int i = 0; i < map->width; i++) {
            int clearance = cells_get(map, i, j) >> CELL_CLEARANCE_SHIFT;
            assert_true(is_uniform(map, i, j, clearance));
            assert_true(clearance == CELL_MAX_CLEARANCE || !is_uniform(map, i, j, clearance + 1));
        }
    }
}

TEST(clearances_are_as_large_as_they_can_be) {
    struct rng rng = {1};
    for (int round = 0; round < 6; round++) {
        tc_level *level = plan_random_mixture(&rng);
        check_clearances(&level->world->grid);
        check_clearances(&level->world->painted);
        tc_level_destroy(level);
    }
}

static tc_vec3 random_position(struct rng *rng) {
    double x = rng_real(rng, -2, RANDOM_LEVEL_SIDE + 2);
    double y = rng_real(rng, -2, RANDOM_LEVEL_SIDE + 2);
    return (tc_vec3){x, y, rng_real(rng, -0.6, 2.5)};
}

static tc_vec3 along_normal(tc_hit hit, double distance) {
    return (tc_vec3){hit.point.x + hit.normal.x * distance, hit.point.y + hit.normal.y * distance,
                     hit.point.z + hit.normal.z * distance};
}

static bool is_near_a_sector_edge(const tc_level *level, tc_vec3 point) {
    return truth_distance_to_sector_edges(level, tc_vec2_under(point)) < MARGIN;
}

static void check_trace(const tc_level *level, tc_vec3 from, tc_vec3 to) {
    const int samples = 60;
    tc_hit hit = tc_trace(level, from, to, TC_TRACE_SOLID);
    double wall = truth_first_wall(level, from, to);
    assert_true(hit.fraction <= wall + 1e-6);
    for (int i = 0; i < samples && hit.fraction > 0; i++) {
        tc_vec3 point = truth_between(from, to, hit.fraction * i / samples);
        assert_true(!truth_is_solid(level, point) || is_near_a_sector_edge(level, point));
    }
    if (hit.hit && hit.fraction < wall - 1e-6 && !is_near_a_sector_edge(level, hit.point)) {
        assert_true(truth_is_solid(level, along_normal(hit, -1e-6)));
        assert_true(hit.fraction == 0 || !truth_is_solid(level, along_normal(hit, 1e-6)));
    }
}

TEST(a_ray_stops_at_the_first_solid_and_its_normal_points_out) {
    struct rng rng = {2};
    for (int round = 0; round < 60; round++) {
        tc_level *level = plan_random_mixture(&rng);
        for (int i = 0; i < 200; i++) {
            tc_vec3 from = random_position(&rng);
            tc_vec3 to = random_position(&rng);
            to.x = rng_chance(&rng, 0.1) ? from.x : to.x;
            to.y = rng_chance(&rng, 0.1) ? from.y : to.y;
            check_trace(level, from, to);
        }
        tc_level_destroy(level);
    }
}

TEST(a_ray_that_hits_a_sector_from_the_side_has_it_just_beyond) {
    struct rng rng = {3};
    int side_hits = 0;
    for (int round = 0; round < 100; round++) {
        tc_level *level = plan_random_sectors(&rng);
        for (int i = 0; i < 50; i++) {
            tc_vec3 from = random_position(&rng);
            tc_vec3 to = random_position(&rng);
            tc_hit hit = tc_trace(level, from, to, TC_TRACE_SOLID);
            if (hit.hit && hit.fraction > 0 && hit.normal.z == 0 &&
                hit.fraction < truth_first_wall(level, from, to) - 1e-6) {
                side_hits++;
                assert_true(truth_is_solid(level, along_normal(hit, -1e-4)) ||
                            truth_is_solid(level, truth_between(from, to, hit.fraction + 1e-7)));
            }
        }
        tc_level_destroy(level);
    }
    assert_true(side_hits > 300);
}

/* No point of the body's trunk, from a step above its feet to its head, is in a solid. */
static void check_body_is_clear(const tc_level *level, const tc_body *body, struct rng *rng) {
    tc_vec3 feet = body->position;
    tc_vec3 centre = {feet.x, feet.y, feet.z + MARGIN};
    assert_true(!truth_is_solid(level, centre) || is_near_a_sector_edge(level, centre));
    for (int i = 0; i < 4; i++) {
        double angle = rng_real(rng, 0, 7);
        centre.z = feet.z + rng_real(rng, body->size.step + MARGIN, body->size.height - MARGIN);
        tc_vec2 way = {cos(angle), sin(angle)};
        tc_vec3 rim = tc_vec3_over(
            tc_vec2_moved(tc_vec2_under(feet), way, body->size.radius - MARGIN), centre.z);
        assert_true(!truth_is_built(level, rim) || is_near_a_sector_edge(level, rim));
        assert_true(truth_first_wall(level, centre, rim) > 1);
    }
}

static void steer_at_random(tc_body *body, tc_vec2 *wish, struct rng *rng) {
    if (rng_chance(rng, 0.05)) {
        double speed = rng_chance(rng, 0.2) ? 60 : 5;
        wish->x = rng_chance(rng, 0.2) ? 0 : rng_real(rng, -speed, speed);
        wish->y = rng_real(rng, -speed, speed);
    }
    bool jumps = body->on_ground && rng_chance(rng, 0.03);
    body->velocity = tc_vec3_over(*wish, jumps ? 5 : body->velocity.z);
}

TEST(a_body_driven_at_random_never_enters_a_solid_or_leaves_the_world) {
    struct rng rng = {4};
    double travelled = 0;
    for (int round = 0; round < 60; round++) {
        tc_level *level = plan_random_mixture(&rng);
        tc_body body = {.size = level->world->info.body, .position = level->world->info.start};
        tc_vec2 wish = {1, 1};
        for (int tick = 0; tick < 1500; tick++) {
            tc_vec2 before = tc_vec2_under(body.position);
            steer_at_random(&body, &wish, &rng);
            tc_contact contact = tc_body_advance(level, &body, GRAVITY, TICK);
            assert_between(contact.room.ground_z, -2, body.position.z);
            assert_true(tc_body_fits(level, &body.size, body.position));
            check_body_is_clear(level, &body, &rng);
            travelled += tc_vec2_distance(before, tc_vec2_under(body.position));
        }
        tc_level_destroy(level);
    }
    assert_true(travelled > 60 * 1500 * TICK * 2);
}

TEST(a_body_put_anywhere_is_pushed_out_to_where_it_is_clear) {
    struct rng rng = {5};
    for (int round = 0; round < 30; round++) {
        tc_level *level = plan_random_mixture(&rng);
        for (int i = 0; i < 40; i++) {
            tc_body body = {.size = level->world->info.body, .position = random_position(&rng)};
            body.position.x = tc_clamp(body.position.x, 1, RANDOM_LEVEL_SIDE - 1);
            body.position.y = tc_clamp(body.position.y, 1, RANDOM_LEVEL_SIDE - 1);
            assert_true(tc_body_push_out(level, &body.size, &body.position));
            check_body_is_clear(level, &body, &rng);
        }
        tc_level_destroy(level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clearances_are_as_large_as_they_can_be),
        cmocka_unit_test(a_ray_stops_at_the_first_solid_and_its_normal_points_out),
        cmocka_unit_test(a_ray_that_hits_a_sector_from_the_side_has_it_just_beyond),
        cmocka_unit_test(a_body_driven_at_random_never_enters_a_solid_or_leaves_the_world),
        cmocka_unit_test(a_body_put_anywhere_is_pushed_out_to_where_it_is_clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
