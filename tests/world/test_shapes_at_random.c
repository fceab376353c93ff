/* Rays and bodies among seeded slopes, slabs, storeys and heightmaps, against the map's own truth.
 */
#include <tiltcast/world.h>

#include "map_truth.h"
#include "reference/random_map.h"
#include "reference/studio.h"
#include "support/scratch.h"
#include "support/testing.h"

#define MARGIN 1e-3
#define MOVER_STRIDE 0.02 /* of their travel, in a tick */
#define MOVER_RISE 0.025  /* the most that that comes to */
#define GRAVITY 10.0
#define TICK (1.0 / 60)

enum { RAYS = 400, TICKS = 240, SPOKES = 12, PLACES = 300 };

static const unsigned mixtures[] = {
    WITH_GRID | WITH_SLOPES,
    WITH_GRID | WITH_SLABS | WITH_MOVERS,
    WITH_GRID | WITH_SLOPES | WITH_SLABS | WITH_MOVERS,
    WITH_GRID | WITH_STOREYS | WITH_SLOPES | WITH_MOVERS,
    WITH_SECTORS | WITH_WALLS | WITH_SLOPES | WITH_SLABS,
    WITH_SECTORS | WITH_SLOPES | WITH_LANDSCAPE | WITH_HEIGHTMAP,
    WITH_GRID | WITH_SECTORS | WITH_WALLS | WITH_LANDSCAPE | WITH_MOVERS | ALL_SHAPES,
};

static const tc_body_size sizes[] = {{0.2, 0.6, 0.5, 0.3, 0},
                                     {0.01, 0.1, 0.05, 0.04, 0},
                                     {0.1, 0.9, 0.8, 0, 0},
                                     {0.45, 0.35, 0.3, 0.2, 0},
                                     {0.7, 1.2, 1, 0.5, 0}};

static int map_count(void) {
    return COUNT_OF(mixtures) * random_map_count();
}

static void set_movers(tc_level *level, struct truth *truth, double position) {
    truth->position = position;
    for (int mover = 0; mover < tc_level_describe(level)->mover_count; mover++) {
        tc_mover_set_position(level, mover, position);
    }
}

static tc_level *seeded_level(int seed, struct rng *rng, struct truth *truth) {
    *rng = (struct rng){(uint64_t)seed};
    tc_level *level = random_map(rng, mixtures[seed % COUNT_OF(mixtures)]);
    truth->survey = studio_survey();
    set_movers(level, truth, rng_real(rng, 0, 1));
    return level;
}

static tc_vec3 random_point(struct rng *rng, double beyond) {
    double x = rng_real(rng, -beyond, RANDOM_MAP_SIDE + beyond);
    double y = rng_real(rng, -beyond, RANDOM_MAP_SIDE + beyond);
    return (tc_vec3){x, y, rng_real(rng, -1, 5)};
}

TEST(rays_stop_where_the_map_says) {
    int hits = 0;
    for (int seed = 0; seed < map_count(); seed++) {
        struct rng rng;
        struct truth truth;
        tc_level *level = seeded_level(seed, &rng, &truth);
        for (int i = 0; i < RAYS; i++) {
            tc_vec3 from = random_point(&rng, 2);
            tc_vec3 to = random_point(&rng, i % 8 ? 2 : 40);
            to.x = rng_chance(&rng, 0.2) ? from.x : to.x;
            to.y = rng_chance(&rng, 0.2) ? from.y : to.y;
            to.z = rng_chance(&rng, 0.1) ? from.z : to.z;
            double expected = truth_first_hit(&truth, from, to);
            tc_hit hit = tc_trace(level, from, to, TC_TRACE_SOLID);
            if (fabs(hit.fraction - expected) > MARGIN / 10) {
                fail_msg("map %d, ray %d stops at %g, not %g: (%g, %g, %g)", seed, i, hit.fraction,
                         expected, hit.point.x, hit.point.y, hit.point.z);
            }
            hits += expected > 0 && expected < 1;
        }
        tc_level_destroy(level);
    }
    assert_between(hits, map_count() * RAYS / 4.0, map_count() * RAYS);
}

/* ---- Bodies ---- */

/* The landscape carries a body by its centre alone. */
static bool column_is_clear(const struct truth *truth, tc_vec2 point, double low, double high,
                            bool minds_land) {
    struct layers layers;
    truth_layers(truth, point, &layers);
    for (const struct layer *layer = layers.items; layer < layers.items + layers.count; layer++) {
        double bottom = incline_at(layer->bottom, point);
        double top = incline_at(layer->top, point);
        if (bottom <= top + 1e-9 && bottom < high && top > low && (minds_land || !layer->is_land)) {
            return false;
        }
    }
    return true;
}

static bool cylinder_is_clear(const struct truth *truth, const tc_body *body, struct rng *rng) {
    tc_vec2 centre = tc_vec2_under(body->position);
    double low = body->position.z + MARGIN;
    double high = body->position.z + body->size.height - MARGIN;
    bool is_clear = column_is_clear(truth, centre, low, high, true);
    for (int spoke = 0; spoke < SPOKES; spoke++) {
        double angle = rng_real(rng, 0, 2 * M_PI);
        double reach = (body->size.radius - MARGIN) * (spoke % 3 ? 1 : rng_real(rng, 0, 1));
        tc_vec2 point = tc_vec2_moved(centre, (tc_vec2){cos(angle), sin(angle)}, reach);
        is_clear = is_clear && column_is_clear(truth, point, low, high, false);
    }
    const tc_map *map = &truth->survey->map;
    for (int i = 0; i < map->walls.count; i++) {
        const tc_map_wall *wall = &map->walls.items[i];
        double gap = tc_vec2_distance(tc_vec2_nearest_on(wall->from, wall->to, centre), centre);
        is_clear = is_clear && (gap > body->size.radius - MARGIN || wall->face.top_z.value < low ||
                                tc_maybe_or(wall->face.bottom_z, -INFINITY) > high);
    }
    return is_clear;
}

/* Over a point that both cylinders cover, a solid between them is one that the body went through.
 */
static bool passed_through_nothing(const struct truth *truth, const tc_body *body, tc_vec3 before) {
    tc_vec2 centre = tc_vec2_under(body->position);
    double low = fmin(before.z, body->position.z) + MOVER_RISE;
    double high = fmax(before.z, body->position.z) + body->size.height - MOVER_RISE;
    return tc_vec2_distance(tc_vec2_under(before), centre) > body->size.radius - MARGIN ||
           column_is_clear(truth, centre, low, high, false);
}

/* As a game does it: they stop for a body. */
static void work_movers(tc_level *level, struct truth *truth, const tc_body *body, double *way) {
    *way = truth->position == 0 ? 1 : truth->position == 1 ? -1 : *way;
    double position = tc_clamp(truth->position + *way * MOVER_STRIDE, 0, 1);
    for (int mover = 0; mover < tc_level_describe(level)->mover_count; mover++) {
        if (tc_mover_meets_body(level, mover, position, &body->size, body->position)) {
            *way = -*way;
            return;
        }
    }
    set_movers(level, truth, position);
}

static void steer(tc_body *body, tc_vec2 *wish, double gravity, struct rng *rng) {
    if (rng_chance(rng, 0.06)) {
        double speed = rng_chance(rng, 0.15) ? 80 : 5;
        wish->x = rng_chance(rng, 0.2) ? 0 : rng_real(rng, -speed, speed);
        wish->y = rng_real(rng, -speed, speed);
    }
    bool leaps = (body->on_ground || gravity == 0) && rng_chance(rng, 0.04);
    double leap = gravity == 0 ? rng_real(rng, -8, 6) : rng_real(rng, 2, 8);
    body->velocity = tc_vec3_over(*wish, leaps ? leap : body->velocity.z);
}

/* Returns how far the body went. */
static double play(tc_level *level, struct truth *truth, tc_body body, struct rng *rng,
                   const char *name) {
    double gravity = rng_chance(rng, 0.2) ? 0 : GRAVITY;
    tc_vec2 wish = {1, 1};
    double way = 1;
    double travelled = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        tc_vec3 before = body.position;
        work_movers(level, truth, &body, &way);
        steer(&body, &wish, gravity, rng);
        tc_body_advance(level, &body, gravity, TICK);
        tc_vec3 feet = body.position;
        if (!cylinder_is_clear(truth, &body, rng) ||
            !passed_through_nothing(truth, &body, before)) {
            fail_msg("%s, tick %d: from (%g, %g, %g) to (%g, %g, %g)", name, tick, before.x,
                     before.y, before.z, feet.x, feet.y, feet.z);
        }
        travelled += tc_vec2_distance(tc_vec2_under(before), tc_vec2_under(feet));
    }
    return travelled;
}

TEST(random_play_never_puts_a_body_in_a_solid_or_through_one) {
    double travelled = 0;
    for (int seed = 0; seed < map_count(); seed++) {
        struct rng rng;
        struct truth truth;
        tc_level *level = seeded_level(seed, &rng, &truth);
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            const char *name = text_of("map %d, body %d", seed, i);
            tc_body body = {sizes[i], random_point(&rng, -1), .max_slope = i % 2 ? 0 : 2.5};
            if (tc_body_push_out(level, &body.size, &body.position)) {
                travelled += play(level, &truth, body, &rng, name);
            }
        }
        tc_level_destroy(level);
    }
    assert_between(travelled / (map_count() * COUNT_OF(sizes) * TICKS * TICK), 1, 80);
}

TEST(a_body_put_anywhere_is_pushed_out_to_where_it_is_clear) {
    int placed = 0;
    for (int seed = 0; seed < map_count(); seed++) {
        struct rng rng;
        struct truth truth;
        tc_level *level = seeded_level(seed, &rng, &truth);
        for (int i = 0; i < PLACES; i++) {
            tc_body body = {sizes[i % COUNT_OF(sizes)], .position = random_point(&rng, -1)};
            bool is_placed = tc_body_push_out(level, &body.size, &body.position);
            tc_vec3 feet = body.position;
            if (is_placed && !cylinder_is_clear(&truth, &body, &rng)) {
                fail_msg("map %d, body %d at (%g, %g, %g)", seed, i, feet.x, feet.y, feet.z);
            }
            placed += is_placed;
        }
        tc_level_destroy(level);
    }
    assert_between(placed, 0.9 * map_count() * PLACES, map_count() * PLACES);
}

/* A sloping slab of no thickness divides a closed room in two. */
TEST(no_speed_takes_a_body_through_a_thin_slope) {
    static const double slopes[] = {0.2, 0.9, 1.5, 4, 30, 900};
    for (int seed = 0; seed < COUNT_OF(slopes) * COUNT_OF(sizes) * 2; seed++) {
        struct rng rng = {(uint64_t)seed};
        double rise = slopes[seed % COUNT_OF(slopes)];
        struct incline sheet = {2, {4, 4}, {rise * 0.8, rise * -0.6}};
        double z = incline_at(sheet, (tc_vec2){0, 0});
        const char *slope = text_of("[%g, %g]", sheet.slope.x, sheet.slope.y);
        tc_level *level = studio_load(text_of(
            "'sectors': [{'outline': [[-1, -1], [9, -1], [9, 9], [-1, 9]], 'wall': 'red', 'top_z': "
            "5},"
            "{'outline': [[0, 0], [8, 0], [8, 8], [0, 8]], 'floor': 'red', 'ceiling': 'red',"
            " 'ceiling_z': 4, 'top_z': 5, 'slabs': [{'material': 'blue', 'bottom_z': %g, 'top_z': "
            "%g,"
            " 'bottom_slope': %s, 'top_slope': %s}]}]",
            z, z, slope, slope));
        bool is_above = seed >= COUNT_OF(slopes) * COUNT_OF(sizes);
        tc_body body = {sizes[seed / COUNT_OF(slopes) % COUNT_OF(sizes)],
                        .position = is_above ? (tc_vec3){1, 7, 2} : (tc_vec3){7, 1, 0}};
        for (int tick = 0; tick < TICKS; tick++) {
            if (tick % 8 == 0) {
                double speed = rng_chance(&rng, 0.5) ? 300 : 10;
                body.velocity.x = rng_real(&rng, -speed, speed);
                body.velocity.y = rng_real(&rng, -speed, speed);
                body.velocity.z = rng_real(&rng, -speed, speed);
            }
            tc_body_advance(level, &body, GRAVITY, TICK);
            double middle = body.position.z + body.size.height / 2;
            if ((middle > incline_at(sheet, tc_vec2_under(body.position))) != is_above) {
                fail_msg("seed %d passes through at tick %d", seed, tick);
            }
        }
        tc_level_destroy(level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rays_stop_where_the_map_says),
        cmocka_unit_test(random_play_never_puts_a_body_in_a_solid_or_through_one),
        cmocka_unit_test(a_body_put_anywhere_is_pushed_out_to_where_it_is_clear),
        cmocka_unit_test(no_speed_takes_a_body_through_a_thin_slope),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
