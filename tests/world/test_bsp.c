/* The arrangement of sectors, and the tree made from it. */
#include "plans.h"
#include "support/testing.h"
#include "truth.h"

#define CLEAR_OF_EDGES 1e-3

static tc_vec2 random_point(struct rng *rng) {
    double x = rng_real(rng, -3, RANDOM_LEVEL_SIDE + 3);
    return (tc_vec2){x, rng_real(rng, -3, RANDOM_LEVEL_SIDE + 3)};
}

static tc_vec2 clear_point(const tc_level *level, struct rng *rng) {
    tc_vec2 point = random_point(rng);
    while (truth_distance_to_sector_edges(level, point) < CLEAR_OF_EDGES) {
        point = random_point(rng);
    }
    return point;
}

TEST(the_innermost_sector_is_found_at_any_point) {
    struct rng rng = {1};
    for (int round = 0; round < 1500; round++) {
        tc_level *level = plan_random_sectors(&rng);
        for (int i = 0; i < 80; i++) {
            tc_vec2 point = clear_point(level, &rng);
            assert_int_equal(world_sector_space_at(level->world, point.x, point.y),
                             truth_sector_space(level, point));
        }
        tc_level_destroy(level);
    }
}

struct traveller {
    const struct bsp *bsp;
    tc_vec2 from, to;
    int32_t space;
    double fraction;
};

static void cross_segment(struct traveller *traveller, const struct segment *segment) {
    tc_vec2 way = tc_vec2_between(traveller->from, traveller->to);
    tc_vec2 left = tc_vec2_between(traveller->from, point_of(segment->from));
    tc_vec2 right = tc_vec2_between(traveller->from, point_of(segment->to));
    double fraction = tc_vec2_cross(left, right) / tc_vec2_cross(way, tc_vec2_between(left, right));
    if ((tc_vec2_cross(way, left) > 0) == (tc_vec2_cross(way, right) > 0) || fraction < 0 ||
        fraction > 1) {
        return;
    }
    assert_true(fraction > traveller->fraction - 1e-5);
    traveller->fraction = fraction;
    if (segment->bounds_spaces) {
        int side = tc_vec2_cross(left, right) > 0 ? 0 : 1;
        assert_int_equal(segment->sides[side].space, traveller->space);
        traveller->space = segment->sides[1 - side].space;
    }
}

static void travel(struct traveller *traveller, int32_t number) {
    if (number == BSP_NO_NODE) {
        return;
    }
    const struct bsp_node *node = &traveller->bsp->nodes[number];
    int near = line_distance(node_line(node), traveller->from) < 0;
    travel(traveller, node->children[near]);
    for (int i = 0; i < node->segment_count; i++) {
        cross_segment(traveller, &traveller->bsp->segments[node->first_segment + i]);
    }
    travel(traveller, node->children[1 - near]);
}

TEST(a_walk_from_near_to_far_meets_segments_in_order_and_keeps_track_of_its_space) {
    struct rng rng = {2};
    for (int round = 0; round < 300; round++) {
        tc_level *level = plan_random_sectors(&rng);
        for (int i = 0; i < 60 && level->world->bsp.node_count > 0; i++) {
            struct traveller traveller = {.bsp = &level->world->bsp,
                                          .from = clear_point(level, &rng)};
            traveller.to = clear_point(level, &rng);
            traveller.space = truth_sector_space(level, traveller.from);
            travel(&traveller, 0);
            assert_int_equal(traveller.space, truth_sector_space(level, traveller.to));
        }
        tc_level_destroy(level);
    }
}

static void check_segment(const tc_level *level, const struct bsp_node *above,
                          const struct segment *segment) {
    struct box bounds = box_load(above->low, above->high);
    assert_true(box_holds(box_grown(bounds, 1e-12), point_of(segment->from)));
    assert_true(box_holds(box_grown(bounds, 1e-12), point_of(segment->to)));
    for (const struct segment_side *side = segment->sides; side < segment->sides + 2; side++) {
        const struct space *space = level->spaces[side->space];
        assert_true(side->sheet.material == TC_NONE || side->sheet_top <= above->top_z);
        assert_true(!segment->bounds_spaces || space->solids[GROUND].top.z <= above->top_z);
        assert_true(!segment->bounds_spaces || space->solids[CEILING].bottom_material == TC_NONE ||
                    space->solids[CEILING].top.z <= above->top_z);
    }
}

/* Checks a subtree against a node above it, and returns its depth. */
static int check_below(const tc_level *level, const struct bsp_node *above, int32_t number) {
    if (number == BSP_NO_NODE) {
        return 0;
    }
    const struct bsp_node *node = &level->world->bsp.nodes[number];
    for (int i = 0; i < node->segment_count; i++) {
        const struct segment *segment = &level->world->bsp.segments[node->first_segment + i];
        check_segment(level, above, segment);
        assert_near(line_distance(node_line(node), point_of(segment->from)), 0, 1e-6);
        assert_near(line_distance(node_line(node), point_of(segment->to)), 0, 1e-6);
    }
    int front = check_below(level, above, node->children[0]);
    int back = check_below(level, above, node->children[1]);
    return 1 + (front > back ? front : back);
}

TEST(each_node_bounds_all_below_it) {
    struct rng rng = {3};
    for (int round = 0; round < 100; round++) {
        tc_level *level = plan_random_sectors(&rng);
        for (int n = 0; n < level->world->bsp.node_count; n++) {
            check_below(level, &level->world->bsp.nodes[n], n);
        }
        tc_level_destroy(level);
    }
}

/* The side of the first segment through a point that is seen from `eye`, and how far from that
 * side's left end the point is. */
static const struct segment_side *side_at(const tc_level *level, tc_vec2 point, tc_vec2 eye,
                                          double *along) {
    for (int i = 0; i < level->world->bsp.segment_count; i++) {
        const struct segment *segment = &level->world->bsp.segments[i];
        tc_vec2 ends[2] = {point_of(segment->from), point_of(segment->to)};
        if (tc_vec2_distance(point, tc_vec2_nearest_on(ends[0], ends[1], point)) < 1e-9) {
            int side =
                tc_vec2_cross(tc_vec2_between(eye, ends[0]), tc_vec2_between(eye, ends[1])) < 0;
            *along = tc_vec2_distance(ends[side], point);
            return &segment->sides[side];
        }
    }
    fail_msg("no segment at %g, %g", point.x, point.y);
    return NULL;
}

static uint32_t colour_of(const tc_level *level, int32_t material) {
    return 0xFF000000 | level->materials[material].frames->mean;
}

TEST(pictures_run_on_across_junctions_from_the_left_end_of_their_face) {
    const int32_t hall_space = 2;
    tc_map map = {0};
    tc_map_space ground = plan_space(0, INFINITY, INFINITY);
    plan_add_rectangle(&map, plan_space(1, INFINITY, INFINITY), (struct box){{0, 0}, {10, 2}});
    plan_add_rectangle(&map, ground, (struct box){{1, 2}, {4, 5}})->space.room.light =
        tc_given(0.25);
    tc_map_sector *yard = plan_add_rectangle(&map, ground, (struct box){{4, 2}, {9, 5}});
    TC_MAP_ADD(&map, yard->ring.edges,
               (tc_map_edge){.lower = {OTHER_MATERIAL, .u_offset = 0.25, .v_offset = 3}});
    tc_level *level = plan_build(&map, NULL);
    double along = 0;
    const struct segment_side *side = side_at(level, (tc_vec2){3.5, 2}, (tc_vec2){3, 4}, &along);
    assert_int_equal(side->space, hall_space);
    assert_int_equal(colour_of(level, side->lower.material), 0xFF808080);
    assert_near(side->lower.u_offset + along, 3.5, 1e-6);
    assert_near(side->light, 0.25, 0);

    side = side_at(level, (tc_vec2){7.5, 2}, (tc_vec2){7, 4}, &along);
    assert_int_equal(colour_of(level, side->lower.material), 0xFFFF0000);
    assert_near(side->lower.u_offset + along, 3.5 + 0.25, 1e-6);
    assert_near(side->lower.v_offset, 3, 0);
    tc_level_destroy(level);
}

TEST(a_thin_wall_comes_before_the_edge_that_it_lies_on_and_takes_the_light_there) {
    tc_map map = {0};
    tc_map_space room = plan_space(0, 1, 1);
    room.room.light = tc_given(0.5);
    plan_add_rectangle(&map, room, (struct box){{0, 0}, {4, 4}});
    plan_add_wall(&map, (tc_vec2){3, 0}, (tc_vec2){1, 0}, 0, 1);
    tc_level *level = plan_build(&map, NULL);
    double along = 0;
    const struct segment_side *side = side_at(level, (tc_vec2){2, 0}, (tc_vec2){2, 2}, &along);
    assert_int_equal(colour_of(level, side->sheet.material), 0xFFFF0000);
    assert_near(side->light, 0.5, 0);
    assert_near(side_at(level, (tc_vec2){2, 0}, (tc_vec2){2, -2}, &along)->light, 1, 0);
    tc_level_destroy(level);
}

TEST(a_corner_that_touches_the_middle_of_a_wall_leaves_the_other_side_empty) {
    tc_map map = {0};
    const tc_vec2 corners[] = {{2, 0}, {1, 3}, {3, 3}};
    plan_add_sector(&map, plan_space(0, 1, 1), corners, COUNT_OF(corners));
    plan_add_wall(&map, (tc_vec2){0, 0}, (tc_vec2){4, 0}, 0, 1);
    tc_level *level = plan_build(&map, NULL);
    for (int x = -5; x < 10; x++) {
        assert_int_equal(world_sector_space_at(level->world, x, -1), EMPTY_SPACE);
        assert_int_equal(world_sector_space_at(level->world, x + 0.5, 0.1), EMPTY_SPACE);
    }
    tc_level_destroy(level);
}

TEST(many_walls_make_a_shallow_tree_with_few_cuts) {
    const int count = 50000;
    struct rng rng = {4};
    tc_map map = {0};
    for (int i = 0; i < count; i++) {
        tc_vec2 from = tc_vec2_scaled(random_point(&rng), 30);
        plan_add_wall(&map, from, tc_vec2_moved(from, tc_vec2_unit(random_point(&rng)), 1), 0, 1);
    }
    map.start = &(tc_map_start){.z = tc_given(10)};
    tc_level *level = plan_build(&map, NULL);
    assert_between(check_below(level, level->world->bsp.nodes, 0), 16, 32);
    assert_between(level->world->bsp.segment_count, count, 1.4 * count);
    tc_level_destroy(level);
}

TEST(a_round_room_makes_a_shallow_tree) {
    enum { CORNERS = 5000 };
    static tc_vec2 corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        double angle = i * 2 * acos(-1) / CORNERS;
        corners[i] = (tc_vec2){100 * cos(angle), 100 * sin(angle)};
    }
    tc_map map = {0};
    tc_map_space room = plan_space(0, 1, 1);
    plan_add_sector(&map, room, corners, CORNERS);
    tc_level *level = plan_build(&map, NULL);
    assert_between(check_below(level, level->world->bsp.nodes, 0), 12, 32);
    assert_int_equal(world_sector_space_at(level->world, 70, 70), 1);
    assert_int_equal(world_sector_space_at(level->world, 71, 71), EMPTY_SPACE);
    tc_level_destroy(level);
}

static void assert_refused(tc_map *map, const char *cause) {
    tc_report report = {0};
    assert_null(plan_build(map, &report));
    assert_contains(tc_report_first_error(&report), cause);
    tc_report_clear(&report);
}

TEST(a_weave_of_long_walls_or_sectors_is_refused_by_name) {
    const int threads = 1500;
    tc_map walls = {0};
    tc_map sectors = {0};
    tc_map_space space = plan_space(0, 1, 1);
    for (int i = 0; i < threads; i++) {
        plan_add_wall(&walls, (tc_vec2){i, 0}, (tc_vec2){i, threads}, 0, 1);
        plan_add_wall(&walls, (tc_vec2){0, i}, (tc_vec2){threads, i}, 0, 1);
        plan_add_rectangle(&sectors, space, (struct box){{i, 0}, {i + 0.5, threads}});
        plan_add_rectangle(&sectors, space, (struct box){{0, i}, {threads, i + 0.5}});
    }
    assert_refused(&walls, "plan: walls: ");
    assert_refused(&sectors, "plan: sectors: ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_innermost_sector_is_found_at_any_point),
        cmocka_unit_test(
            a_walk_from_near_to_far_meets_segments_in_order_and_keeps_track_of_its_space),
        cmocka_unit_test(each_node_bounds_all_below_it),
        cmocka_unit_test(pictures_run_on_across_junctions_from_the_left_end_of_their_face),
        cmocka_unit_test(
            a_thin_wall_comes_before_the_edge_that_it_lies_on_and_takes_the_light_there),
        cmocka_unit_test(a_corner_that_touches_the_middle_of_a_wall_leaves_the_other_side_empty),
        cmocka_unit_test(many_walls_make_a_shallow_tree_with_few_cuts),
        cmocka_unit_test(a_round_room_makes_a_shallow_tree),
        cmocka_unit_test(a_weave_of_long_walls_or_sectors_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
