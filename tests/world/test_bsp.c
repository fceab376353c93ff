/* The arrangement of sectors, and the tree made from it. */
#include "plans.h"
#include "support/testing.h"
#include "truth.h"

#define CLEAR_OF_EDGES 1e-3

static struct point random_point(struct rng *rng) {
    double x = rng_real(rng, -3, RANDOM_LEVEL_SIDE + 3);
    return (struct point){x, rng_real(rng, -3, RANDOM_LEVEL_SIDE + 3)};
}

static struct point clear_point(const tc_level *level, struct rng *rng) {
    struct point point = random_point(rng);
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
            struct point point = clear_point(level, &rng);
            assert_int_equal(level_sector_space_at(level, point.x, point.y),
                             truth_sector_space(level, point));
        }
        plan_destroy(level);
    }
}

struct traveller {
    const struct bsp *bsp;
    struct point from, to;
    int32_t space;
    double fraction;
};

static void cross_segment(struct traveller *traveller, const struct segment *segment) {
    struct point way = point_between(traveller->from, traveller->to);
    struct point left = point_between(traveller->from, point_of(segment->from));
    struct point right = point_between(traveller->from, point_of(segment->to));
    double fraction = point_cross(left, right) / point_cross(way, point_between(left, right));
    if ((point_cross(way, left) > 0) == (point_cross(way, right) > 0) || fraction < 0 ||
        fraction > 1) {
        return;
    }
    assert_true(fraction > traveller->fraction - 1e-5);
    traveller->fraction = fraction;
    if (segment->bounds_spaces) {
        int side = point_cross(left, right) > 0 ? 0 : 1;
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
        for (int i = 0; i < 60 && level->bsp.node_count > 0; i++) {
            struct traveller traveller = {.bsp = &level->bsp, .from = clear_point(level, &rng)};
            traveller.to = clear_point(level, &rng);
            traveller.space = truth_sector_space(level, traveller.from);
            travel(&traveller, 0);
            assert_int_equal(traveller.space, truth_sector_space(level, traveller.to));
        }
        plan_destroy(level);
    }
}

static void check_segment(const tc_level *level, const struct bsp_node *above,
                          const struct segment *segment) {
    struct box bounds = box_load(above->low, above->high);
    assert_true(box_holds(box_grown(bounds, 1e-12), point_of(segment->from)));
    assert_true(box_holds(box_grown(bounds, 1e-12), point_of(segment->to)));
    for (const struct segment_side *side = segment->sides; side < segment->sides + 2; side++) {
        const struct space *space = &level->spaces[side->space];
        assert_true(side->sheet.material == TC_NONE || side->sheet_top <= above->top_z);
        assert_true(!segment->bounds_spaces || space->floor_z <= above->top_z);
        assert_true(!segment->bounds_spaces || space->ceiling == TC_NONE ||
                    space->top_z <= above->top_z);
    }
}

/* Checks a subtree against a node above it, and returns its depth. */
static int check_below(const tc_level *level, const struct bsp_node *above, int32_t number) {
    if (number == BSP_NO_NODE) {
        return 0;
    }
    const struct bsp_node *node = &level->bsp.nodes[number];
    for (int i = 0; i < node->segment_count; i++) {
        const struct segment *segment = &level->bsp.segments[node->first_segment + i];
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
        for (int n = 0; n < level->bsp.node_count; n++) {
            check_below(level, &level->bsp.nodes[n], n);
        }
        plan_destroy(level);
    }
}

/* The side of the first segment through a point that is seen from `eye`, and how far from that
 * side's left end the point is. */
static const struct segment_side *side_at(const tc_level *level, struct point point,
                                          struct point eye, double *along) {
    for (int i = 0; i < level->bsp.segment_count; i++) {
        const struct segment *segment = &level->bsp.segments[i];
        struct point ends[2] = {point_of(segment->from), point_of(segment->to)};
        if (point_distance(point, point_nearest_on(ends[0], ends[1], point)) < 1e-9) {
            int side = point_cross(point_between(eye, ends[0]), point_between(eye, ends[1])) < 0;
            *along = point_distance(ends[side], point);
            return &segment->sides[side];
        }
    }
    fail_msg("no segment at %g, %g", point.x, point.y);
    return NULL;
}

TEST(pictures_run_on_across_junctions_from_the_left_end_of_their_face) {
    tc_level *level = plan_begin(4);
    int32_t platform = plan_add_space(level, 1, INFINITY, INFINITY);
    int32_t hall = plan_add_space(level, 0, INFINITY, INFINITY);
    int32_t yard = plan_add_space(level, 0, INFINITY, INFINITY);
    level->spaces[hall].light = 0.25F;
    plan_add_rectangle(level, platform, (struct box){{0, 0}, {10, 2}});
    plan_add_rectangle(level, hall, (struct box){{1, 2}, {4, 5}});
    plan_add_rectangle(level, yard, (struct box){{4, 2}, {9, 5}})->edges[0].lower =
        (struct facing){OTHER_MATERIAL, 0.25F, 3};
    assert_true(plan_build(level, NULL));

    double along = 0;
    const struct segment_side *side =
        side_at(level, (struct point){3.5, 2}, (struct point){3, 4}, &along);
    assert_int_equal(side->space, hall);
    assert_int_equal(side->lower.material, PLAIN_MATERIAL);
    assert_near(side->lower.u_offset + along, 3.5, 1e-6);
    assert_near(side->light, 0.25, 0);

    side = side_at(level, (struct point){7.5, 2}, (struct point){7, 4}, &along);
    assert_int_equal(side->lower.material, OTHER_MATERIAL);
    assert_near(side->lower.u_offset + along, 3.5 + 0.25, 1e-6);
    assert_near(side->lower.v_offset, 3, 0);
    plan_destroy(level);
}

TEST(a_thin_wall_comes_before_the_edge_that_it_lies_on_and_takes_the_light_there) {
    tc_level *level = plan_begin(2);
    int32_t room = plan_add_space(level, 0, 1, 1);
    level->spaces[room].light = 0.5F;
    plan_add_rectangle(level, room, (struct box){{0, 0}, {4, 4}});
    plan_add_wall(level, (struct point){3, 0}, (struct point){1, 0}, 0, 1);
    assert_true(plan_build(level, NULL));
    double along = 0;
    const struct segment_side *side =
        side_at(level, (struct point){2, 0}, (struct point){2, 2}, &along);
    assert_int_equal(side->sheet.material, OTHER_MATERIAL);
    assert_near(side->light, 0.5, 0);
    assert_near(side_at(level, (struct point){2, 0}, (struct point){2, -2}, &along)->light, 1, 0);
    plan_destroy(level);
}

TEST(a_corner_that_touches_the_middle_of_a_wall_leaves_the_other_side_empty) {
    tc_level *level = plan_begin(1);
    const struct point corners[] = {{2, 0}, {1, 3}, {3, 3}};
    plan_add_sector(level, plan_add_space(level, 0, 1, 1), corners, COUNT_OF(corners));
    plan_add_wall(level, (struct point){0, 0}, (struct point){4, 0}, 0, 1);
    assert_true(plan_build(level, NULL));
    for (int x = -5; x < 10; x++) {
        assert_int_equal(level_sector_space_at(level, x, -1), EMPTY_SPACE);
        assert_int_equal(level_sector_space_at(level, x + 0.5, 0.1), EMPTY_SPACE);
    }
    plan_destroy(level);
}

TEST(an_edge_between_sectors_of_one_space_is_dropped) {
    tc_level *level = plan_begin(2);
    int32_t room = plan_add_space(level, 0, 1, 1);
    plan_add_rectangle(level, room, (struct box){{0, 0}, {2, 2}});
    plan_add_rectangle(level, room, (struct box){{2, 0}, {4, 2}});
    assert_true(plan_build(level, NULL));
    assert_int_equal(level->bsp.segment_count, 6);
    plan_destroy(level);
}

TEST(many_walls_make_a_shallow_tree_with_few_cuts) {
    const int count = 50000;
    struct rng rng = {4};
    tc_level *level = plan_begin(count);
    for (int i = 0; i < count; i++) {
        struct point from = point_scaled(random_point(&rng), 30);
        plan_add_wall(level, from, point_moved(from, point_unit(random_point(&rng)), 1), 0, 1);
    }
    level->info.start = (tc_vec3){0, 0, 10};
    assert_true(plan_build(level, NULL));
    assert_between(check_below(level, level->bsp.nodes, 0), 16, 32);
    assert_between(level->bsp.segment_count, count, 1.4 * count);
    plan_destroy(level);
}

TEST(a_round_room_makes_a_shallow_tree) {
    enum { CORNERS = 5000 };
    static struct point corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        double angle = i * 2 * acos(-1) / CORNERS;
        corners[i] = (struct point){100 * cos(angle), 100 * sin(angle)};
    }
    tc_level *level = plan_begin(1);
    int32_t room = plan_add_space(level, 0, 1, 1);
    plan_add_sector(level, room, corners, CORNERS);
    assert_true(plan_build(level, NULL));
    assert_between(check_below(level, level->bsp.nodes, 0), 12, 32);
    assert_int_equal(level_sector_space_at(level, 70, 70), room);
    assert_int_equal(level_sector_space_at(level, 71, 71), EMPTY_SPACE);
    plan_destroy(level);
}

static void assert_refused(tc_level *level, const char *cause) {
    tc_report report = {0};
    assert_false(plan_build(level, &report));
    assert_contains(tc_report_first_error(&report), cause);
    tc_report_clear(&report);
    plan_destroy(level);
}

TEST(a_weave_of_long_walls_or_sectors_is_refused_by_name) {
    const int threads = 1500;
    tc_level *walls = plan_begin(2 * threads);
    tc_level *sectors = plan_begin(2 * threads);
    int32_t space = plan_add_space(sectors, 0, 1, 1);
    for (int i = 0; i < threads; i++) {
        plan_add_wall(walls, (struct point){i, 0}, (struct point){i, threads}, 0, 1);
        plan_add_wall(walls, (struct point){0, i}, (struct point){threads, i}, 0, 1);
        plan_add_rectangle(sectors, space, (struct box){{i, 0}, {i + 0.5, threads}});
        plan_add_rectangle(sectors, space, (struct box){{0, i}, {threads, i + 0.5}});
    }
    assert_refused(walls, "plan: walls: ");
    assert_refused(sectors, "plan: sectors: ");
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
        cmocka_unit_test(an_edge_between_sectors_of_one_space_is_dropped),
        cmocka_unit_test(many_walls_make_a_shallow_tree_with_few_cuts),
        cmocka_unit_test(a_round_room_makes_a_shallow_tree),
        cmocka_unit_test(a_weave_of_long_walls_or_sectors_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
