/* Movers, see-through walls, the landscape's places, scenery and outlines. */
#include <tiltcast/lander.h>

#include "plans.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "world/land/settings.h"

static const char *const corridor =
    "{'legend': {'.': {'floor': '#444', 'ceiling': '#444', 'ceiling_z': 1.5, 'light': 0.5},"
    "'D': {'floor': '#444', 'ceiling': '#444', 'door': true},"
    "'L': {'floor': '#444', 'ceiling': '#444', 'ceiling_z': 1.5, 'lift': {'to_z': 1}},"
    "'P': {'wall': '#888', 'floor': '#444', 'push': 'east'}, 'X': {'floor': '#444', 'exit': true}},"
    "'grid': ['.D.L.P...X'], 'start': {'x': 0.5, 'y': 0.5}}";

static int mover_of_type(const tc_level *level, tc_mover_type type) {
    int mover = 0;
    while (level->world->info.movers[mover].type != type) {
        mover++;
    }
    return mover;
}

static tc_hit look_east(const tc_level *level, double x, double z, tc_trace_mode mode) {
    return tc_trace(level, (tc_vec3){x, 0.5, z}, (tc_vec3){x + 20, 0.5, z}, mode);
}

TEST(a_door_stops_what_it_should_as_it_opens_and_knows_who_is_under_it) {
    tc_level *level = level_from(corridor, NULL);
    const tc_body_size *size = &level->world->info.body;
    int door = mover_of_type(level, TC_MOVER_DOOR);
    assert_near(level->world->info.movers[door].low.x, 1, 0);
    assert_near(level->world->info.movers[door].high.x, 2, 0);
    assert_int_equal(look_east(level, 0.5, 0.25, TC_TRACE_SHOT).mover, door);
    tc_body body = {*size, level->world->info.start, .velocity = {1, 0, 0}};
    assert_int_equal(tc_body_advance(level, &body, 9, 1).wall_mover, door);

    tc_mover_set_position(level, door, 0.5);
    assert_true(look_east(level, 0.5, 0.25, TC_TRACE_SHOT).point.x > 2);
    assert_false(tc_body_fits(level, size, (tc_vec3){1.5, 0.5, 0}));
    tc_mover_set_position(level, door, 1);
    assert_true(tc_body_fits(level, size, (tc_vec3){1.5, 0.5, 0}));
    assert_false(tc_mover_meets_body(level, door, 0.7, size, (tc_vec3){0.9, 0.5, 0}));
    assert_true(tc_mover_meets_body(level, door, 0.5, size, (tc_vec3){0.9, 0.5, 0}));
    assert_false(tc_mover_meets_body(level, door, 0, size, (tc_vec3){0.7, 0.5, 0}));
    tc_level_destroy(level);
}

TEST(a_body_that_a_door_has_closed_on_can_walk_out) {
    tc_level *level = level_from(corridor, NULL);
    tc_body body = {level->world->info.body, {1.5, 0.5, 0}, .velocity = {-1, 0, 0}};
    tc_body_advance(level, &body, 9, 1);
    assert_near(body.position.x, 0.5, 1e-9);
    assert_near(body.position.z, 0, 0);
    tc_level_destroy(level);
}

TEST(a_lift_carries_a_body_up_and_down_but_not_into_the_ceiling) {
    tc_level *level = level_from(corridor, NULL);
    int lift = mover_of_type(level, TC_MOVER_LIFT);
    tc_body body = {level->world->info.body, {3.5, 0.5, 0}, .on_ground = true};
    assert_false(tc_mover_meets_body(level, lift, 0.8, &body.size, body.position));
    assert_true(tc_mover_meets_body(level, lift, 1, &body.size, body.position));
    for (int step = -8; step <= 8; step++) {
        double position = 0.8 - fabs(step * 0.1);
        tc_mover_set_position(level, lift, position);
        assert_int_equal(tc_body_advance(level, &body, 9, 0.01).room.ground_mover, lift);
        assert_near(body.position.z, position, 1e-6);
    }
    tc_level_destroy(level);
}

TEST(a_push_wall_slides_and_goes_back_on_a_reset) {
    tc_level *level = level_from(corridor, NULL);
    int block = mover_of_type(level, TC_MOVER_BLOCK);
    tc_vec3 behind = {7.5, 0.5, 0};
    assert_false(tc_mover_meets_body(level, block, 0.6, &level->world->info.body, behind));
    assert_true(tc_mover_meets_body(level, block, 0.7, &level->world->info.body, behind));
    tc_mover_set_position(level, block, 0.75);
    assert_near(look_east(level, 4.5, 0.5, TC_TRACE_SIGHT).point.x, 6.5, 1e-6);
    tc_level_reset(level);
    assert_near(look_east(level, 4.5, 0.5, TC_TRACE_SIGHT).point.x, 5, 1e-6);
    tc_level_destroy(level);
}

static void add_length(void *context, const tc_line *line) {
    ((double *)context)[line->type] += tc_vec2_distance(point_of(line->from), point_of(line->to));
}

TEST(regions_light_and_outlines_follow_the_plan) {
    tc_level *level = level_from(corridor, NULL);
    tc_vec3 way_out;
    assert_true(tc_level_find_exit(level, &way_out));
    assert_near(way_out.x, 9.5, 0);
    assert_true(tc_region_at(level, 9.5, 0.5).exit);
    assert_false(tc_region_at(level, 8.5, 0.5).exit);
    assert_near(tc_light_at(level, 0.5, 0.5), 0.5, 0);
    assert_near(tc_light_at(level, -5, 0.5), 1, 0);
    double lengths[TC_LINE_MOVER + 1] = {0};
    tc_level_outline(level, (double[]){0, 0}, (double[]){10, 1}, add_length, lengths);
    assert_near(lengths[TC_LINE_MOVER], 8, 0);
    assert_near(lengths[TC_LINE_WALL], 4, 0);
    assert_near(lengths[TC_LINE_STEP], 22 - 4, 0);
    tc_level_destroy(level);
}

TEST(a_rail_on_the_edge_of_a_balcony_is_drawn_upstairs_only) {
    tc_level *level = level_from(
        "{'materials': {'pane': {'glass': '#8cf'}}, 'start': {'x': 0.5, 'y': 0.5},"
        "'legend': {'.': {'floor': '#444'}, 'B': {'floor': '#444',"
        "'slabs': [{'material': '#888', 'bottom_z': 1, 'top_z': 1.25}]}},"
        "'grid': ['...', '.B.', '...'], 'walls': ["
        "{'from': [1, 2], 'to': [2, 2], 'material': 'pane', 'bottom_z': 1.25, 'top_z': 1.6},"
        "{'from': [1, 1], 'to': [2, 1], 'material': 'pane', 'bottom_z': 1.25, 'top_z': 1.6},"
        "{'from': [1, 1], 'to': [1, 1.5], 'material': '#888', 'bottom_z': 0, 'top_z': 1.6}]}",
        NULL);
    static const double heights[] = {-INFINITY, 0, 1.25};
    for (int i = 0; i < COUNT_OF(heights); i++) {
        double lengths[TC_LINE_MOVER + 1] = {0};
        tc_level_outline_of(level, (double[]){0, 0}, (double[]){3, 3}, heights[i], add_length,
                            lengths);
        assert_near(lengths[TC_LINE_SEE_THROUGH], heights[i] > 0 ? 2 : 0, 1e-6);
        assert_near(lengths[TC_LINE_WALL], 0.5, 1e-6);
    }
    tc_level_destroy(level);
}

TEST(glass_cells_and_sectors_get_sheets_stop_shots_and_pass_sight) {
    tc_level *level = level_from(
        "{'materials': {'pane': {'glass': '#8cf'}}, 'start': {'x': 0.5, 'y': 0.5},"
        "'legend': {'.': {'floor': '#444'}, 'G': {'wall': 'pane'}, '#': {'wall': '#888'}},"
        "'grid': ['.G.....#'], 'sectors': [{'outline': [[3, 0], [7, 0], [7, 1], [3, 1]],"
        "'floor': '#f00'}, {'outline': [[4, 0], [5, 0], [5, 1], [4, 1]], 'wall': 'pane'}]}",
        NULL);
    assert_near(look_east(level, 0.5, 0.5, TC_TRACE_SHOT).point.x, 1, 1e-6);
    assert_near(look_east(level, 2.5, 0.5, TC_TRACE_SHOT).point.x, 4, 1e-6);
    assert_near(look_east(level, 0.5, 0.5, TC_TRACE_SIGHT).point.x, 7, 1e-6);
    assert_false(tc_body_fits(level, &level->world->info.body, (tc_vec3){4.5, 0.5, 0}));
    assert_int_equal(world_sector_space_at(level->world, 4.5, 0.5),
                     world_sector_space_at(level->world, 3.5, 0.5));
    double sheet_length = 0;
    for (int i = 0; i < level->world->bsp.segment_count; i++) {
        const struct segment *segment = &level->world->bsp.segments[i];
        sheet_length += segment->sides[0].sheet.material != TC_NONE ? segment->length : 0;
    }
    assert_near(sheet_length, 8, 1e-6);
    tc_level_destroy(level);
}

TEST(the_mesh_meets_landers_altitude_at_every_corner) {
    tc_level *level = level_from("{'landscape': {'origin': [20, 40], 'sea_z': -2}}", NULL);
    for (int i = 0; i < 5000; i++) {
        int row = i / 70;
        tc_vec3 corner = {i % 70 * 9 - 300, row * 7 - 280, 0};
        corner.z = tc_landscape_height(level, corner.x, corner.y);
        int32_t words[3];
        tc_landscape_to_lander(level, corner, words);
        int32_t altitude = tc_lander_altitude(words[0], words[2]);
        assert_near(words[1], altitude, 8);
        assert_near(tc_landscape_from_altitude(level, altitude), corner.z, 1e-6);
        assert_int_equal(tc_landscape_is_sea(level, corner.x, corner.y),
                         altitude == TC_LANDER_SEA_LEVEL);
        assert_int_equal(tc_landscape_is_pad(level, corner.x, corner.y),
                         altitude == TC_LANDER_PAD_ALTITUDE);
    }
    assert_true(tc_landscape_is_pad(level, level->world->info.start.x, level->world->info.start.y));
    tc_level_destroy(level);
}

static tc_level *wooded_level(int seed) {
    const char *model = scratch_write_text(
        "tree.obj", "v -0.3 0 0\nv 0.3 0 0\nv 0 0 0.3\nv 0 2 0\nf 1 2 4\nf 2 3 4\nf 3 1 4\n");
    return level_from(
        text_of("{'models': {'tree': '%s'}, 'legend': {'.': {'floor': '#444'}},"
                "'things': [{'x': 20, 'y': -20, 'model': 'tree'}, {'x': -30, 'y': 10, 'model': "
                "'tree'}],"
                "'grid': ['........', '........'], 'landscape': {'origin': [20, 40],"
                "'scenery': {'count': 40000, 'seed': %d, 'kinds': [{'model': 'tree'}]}}}",
                model, seed),
        NULL);
}

TEST(scenery_stands_on_free_land_where_its_seed_puts_it) {
    tc_level *level = wooded_level(1);
    tc_level *same = wooded_level(1);
    tc_level *other = wooded_level(2);
    assert_between(tc_scenery_count(level), 12000, 20000);
    for (int i = 0; i < tc_scenery_count(level); i++) {
        tc_vec3 foot = tc_scenery_get(level, i, 0, 0).position;
        assert_false(tc_landscape_is_sea(level, foot.x, foot.y));
        assert_false(tc_landscape_is_pad(level, foot.x, foot.y));
        assert_between(tc_landscape_height(level, foot.x, foot.y) - foot.z, 0, 0.3);
        for (int n = 0; n < level->world->info.thing_count; n++) {
            assert_true(tc_vec2_distance(tc_vec2_under(foot),
                                         tc_vec2_under(level->world->info.things[n].position)) > 2);
        }
        assert_near(tc_scenery_get(same, i, 0, 0).position.x, foot.x, 0);
    }
    assert_true(tc_scenery_get(other, 9, 0, 0).position.x !=
                tc_scenery_get(level, 9, 0, 0).position.x);
    tc_level_destroy(level);
    tc_level_destroy(same);
    tc_level_destroy(other);
}

TEST(a_sheet_of_water_over_the_landscape_is_not_built) {
    static const char *const sectors[] = {"", "{'outline': [[-900, -900], [900, -900], [0, 900]],"
                                              "'water': {'material': '#00f', 'z': 0.1}}"};
    int counts[2];
    for (int i = 0; i < 2; i++) {
        tc_level *level = level_from(
            text_of("{'models': {'tree': '%s'}, 'sectors': [%s], 'grid': ['..', '..'],"
                    "'landscape': {'scenery': {'kinds': [{'model': 'tree'}]}}}",
                    scratch_write_text("tree.obj", "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n"),
                    sectors[i]),
            NULL);
        counts[i] = tc_scenery_count(level);
        assert_near(level->world->info.high.x, 2, 0);
        tc_level_destroy(level);
    }
    assert_true(counts[0] > 500);
    assert_int_equal(counts[1], counts[0]);
}

TEST(every_repeat_of_scenery_is_in_the_way_until_it_is_destroyed) {
    tc_level *level = wooded_level(1);
    for (int item = 0; item < tc_scenery_count(level); item += 97) {
        tc_vec3 foot = tc_scenery_get(level, item, -700, 900).position;
        tc_vec3 middle = {foot.x, foot.y, foot.z + 1};
        tc_vec3 sky = {foot.x, foot.y, foot.z + 9};
        assert_near(foot.x, -700, LANDER_PERIOD / 2.0);
        for (int standing = 1; standing >= 0; standing--) {
            tc_scenery_set_destroyed(level, item, !standing);
            int expected = standing ? item : TC_NONE;
            assert_int_equal(tc_scenery_touching(level, middle, 0.01), expected);
            assert_int_equal(tc_trace(level, sky, foot, TC_TRACE_SHOT).scenery, expected);
            assert_int_equal(
                tc_body_fits(level, &(tc_body_size){.radius = 0.1, .height = 0.5}, middle),
                !standing);
        }
    }
    tc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_door_stops_what_it_should_as_it_opens_and_knows_who_is_under_it),
        cmocka_unit_test(a_body_that_a_door_has_closed_on_can_walk_out),
        cmocka_unit_test(a_lift_carries_a_body_up_and_down_but_not_into_the_ceiling),
        cmocka_unit_test(a_push_wall_slides_and_goes_back_on_a_reset),
        cmocka_unit_test(regions_light_and_outlines_follow_the_plan),
        cmocka_unit_test(a_rail_on_the_edge_of_a_balcony_is_drawn_upstairs_only),
        cmocka_unit_test(glass_cells_and_sectors_get_sheets_stop_shots_and_pass_sight),
        cmocka_unit_test(the_mesh_meets_landers_altitude_at_every_corner),
        cmocka_unit_test(scenery_stands_on_free_land_where_its_seed_puts_it),
        cmocka_unit_test(a_sheet_of_water_over_the_landscape_is_not_built),
        cmocka_unit_test(every_repeat_of_scenery_is_in_the_way_until_it_is_destroyed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
