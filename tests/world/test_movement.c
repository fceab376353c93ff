/* Walking, one situation at a time. */
#include "plans.h"
#include "support/scratch.h"
#include "support/testing.h"

#define GRAVITY 9.0
#define TICK (1.0 / 60)
#define LEGEND_START "{'legend': {'#': {'wall': '#888', 'top_z': 3}, '.': {'floor': '#444'}"

static tc_body body_at_start(const tc_level *level) {
    const tc_level_info *info = tc_level_describe(level);
    return (tc_body){info->body, info->start, .on_ground = true};
}

static tc_contact walk(const tc_level *level, tc_body *body, tc_vec2 velocity, int ticks) {
    tc_contact contact = {0};
    for (int i = 0; i < ticks; i++) {
        body->velocity = tc_vec3_over(velocity, body->velocity.z);
        contact = tc_body_advance(level, body, GRAVITY, TICK);
    }
    return contact;
}

/* Where the player of a map is after walking one way. */
static tc_vec3 end_of_walk(const char *map, tc_vec2 velocity, int ticks) {
    tc_level *level = level_from(map, NULL);
    tc_body body = body_at_start(level);
    walk(level, &body, velocity, ticks);
    tc_level_destroy(level);
    return body.position;
}

TEST(a_body_slides_along_a_wall_of_many_parts_at_full_speed) {
    tc_vec3 end =
        end_of_walk(LEGEND_START ", 'B': {'wall': '#00f'}}, 'grid': ['#B#B#B#B', '........'],"
                                 "'start': {'x': 0.5, 'y': 1.25}}",
                    (tc_vec2){3, -3}, 120);
    assert_near(end.x, 6.5, 1e-6);
    assert_near(end.y, 1.2, 1e-3);
}

TEST(a_body_slides_along_a_long_slanting_wall_far_from_the_origin) {
    tc_vec3 end = end_of_walk(
        "{'walls': [{'from': [-90000, -90000], 'to': [90000, 90000], 'material': '#888'}],"
        " 'start': {'x': 80000, 'y': 80000.3}}",
        (tc_vec2){4, 0}, 600);
    assert_near(end.y - end.x, 0.2 * sqrt(2), 1e-3);
    assert_near(end.x + end.y, 160000.3 + 40, 1e-3);
}

TEST(top_speed_and_a_long_stall_do_not_pass_a_thin_wall) {
    tc_level *level =
        level_from(LEGEND_START "}, 'grid': ['........'], 'start': {'x': 0.5, 'y': 0.5},"
                                "'walls': [{'from': [4, -9], 'to': [4, 9], 'material': '#888'}]}",
                   NULL);
    const double speeds[] = {3, 1000, 1e12};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        tc_body body = body_at_start(level);
        body.velocity.x = speeds[i];
        tc_contact contact = tc_body_advance(level, &body, GRAVITY, 5);
        assert_near(body.position.x, 3.8, 1e-3);
        assert_near(contact.wall_normal.x, -1, 1e-9);
        assert_near(body.velocity.x, 0, 1e-3);
    }
    tc_level_destroy(level);
}

TEST(nothing_passes_between_solids_that_meet_at_a_point) {
    const char *const maps[] = {
        LEGEND_START "}, 'grid': ['.#', '#.'], 'start': {'x': 0.5, 'y': 0.5}}",
        LEGEND_START "}, 'grid': ['..', '..'], 'start': {'x': 0.5, 'y': 0.5}, 'walls': ["
                     "{'from': [0, 1], 'to': [1, 1], 'material': '#888'},"
                     "{'from': [1, 1], 'to': [1, 0], 'material': '#888'}]}",
        LEGEND_START "}, 'grid': ['..', '..'], 'start': {'x': 0.5, 'y': 0.5}, 'sectors': ["
                     "{'outline': [[1, 1], [0, 1], [0, 2]], 'wall': '#888'},"
                     "{'outline': [[1, 1], [1, 0], [2, 0]], 'wall': '#888'}]}",
    };
    for (int i = 0; i < COUNT_OF(maps); i++) {
        tc_level *level = level_from(maps[i], NULL);
        tc_body body = body_at_start(level);
        body.size.radius = 0.001;
        walk(level, &body, (tc_vec2){3, 3}, 60);
        assert_between(body.position.x, 0.99, 1);
        for (tc_trace_mode mode = TC_TRACE_SOLID; mode <= TC_TRACE_SIGHT; mode++) {
            tc_hit hit = tc_trace(level, (tc_vec3){0.5, 0.5, 0.5}, (tc_vec3){1.5, 1.5, 0.5}, mode);
            assert_near(hit.fraction, 0.5, 1e-6);
        }
        tc_level_destroy(level);
    }
}

TEST(stairs_are_climbed_but_not_a_ledge_or_a_step_under_a_low_lintel) {
    const char *map = LEGEND_START
        ", 'a': {'floor': '#444', 'floor_z': 0.3}, 'b': {'floor': '#444', 'floor_z': 0.6},"
        "'c': {'floor': '#444', 'floor_z': 0.95},"
        "'w': {'floor': '#444', 'floor_z': 0.2, 'ceiling': '#444', 'ceiling_z': 0.7, 'top_z': 3}},"
        "'grid': ['.w.abc'], 'start': {'x': 2.5, 'y': 0.5}}";
    tc_vec3 east = end_of_walk(map, (tc_vec2){3, 0}, 120);
    assert_near(east.x, 4.8, 1e-3);
    assert_near(east.z, 0.6, 1e-6);
    assert_near(end_of_walk(map, (tc_vec2){-3, 0}, 120).x, 2.2, 1e-3);
}

TEST(a_bridge_is_walked_over_and_under_and_stops_a_jump) {
    tc_level *level = level_from(
        LEGEND_START ", 'H': {'floor': '#444', 'floor_z': 1.2},"
                     "'=': {'floor': '#444', 'ceiling': '#444', 'ceiling_z': 1, 'top_z': 1.2}},"
                     "'grid': ['#.#', 'H=H', '#.#'], 'start': {'x': 0.5, 'y': 1.5}}",
        NULL);
    tc_body over = body_at_start(level);
    walk(level, &over, (tc_vec2){2, 0}, 60);
    assert_near(over.position.x, 2.5, 1e-9);
    assert_near(over.position.z, 1.2, 1e-6);

    tc_body under = {over.size, {1.5, 0.5, 0}, .on_ground = true};
    walk(level, &under, (tc_vec2){0, 1}, 60);
    assert_near(under.position.y, 1.5, 1e-9);
    under.velocity = (tc_vec3){0, 0, 600};
    assert_true(tc_body_advance(level, &under, GRAVITY, TICK).hit_ceiling);
    assert_near(under.position.z, 0.4, 1e-6);
    assert_near(tc_ground_at(level, 1.5, 1.5, 0.6), 0, 0);
    assert_near(tc_ground_at(level, 1.5, 1.5, 1.1), 1.2, 1e-6);
    tc_level_destroy(level);
}

TEST(a_fall_follows_gravity_unless_the_body_minds_the_drop) {
    tc_level *level = level_from(LEGEND_START ", 'H': {'floor': '#444', 'floor_z': 2}},"
                                              "'grid': ['H...'], 'start': {'x': 0.5, 'y': 0.5}}",
                                 NULL);
    tc_body careful = body_at_start(level);
    careful.max_drop = 1;
    assert_true(walk(level, &careful, (tc_vec2){1, 0}, 120).hit_wall);
    assert_near(careful.position.z, 2, 0);

    tc_body body = body_at_start(level);
    double landing_speed = 0;
    for (int i = 0; i < 120; i++) {
        landing_speed += walk(level, &body, (tc_vec2){1, 0}, 1).landing_speed;
    }
    assert_near(landing_speed, sqrt(2 * GRAVITY * 2), GRAVITY * TICK);
    assert_true(body.on_ground);
    tc_level_destroy(level);
}

TEST(a_body_keeps_to_the_ground_of_an_open_map_and_near_one_with_no_floor) {
    tc_vec3 end = end_of_walk(LEGEND_START "}, 'grid': ['...', '...'], 'start': {'x': 1, 'y': 1}}",
                              (tc_vec2){3, 1}, 300);
    assert_between(end.x, 2.9, 3.2);
    assert_between(end.y, 1.9, 2.2);
    assert_near(end.z, 0, 0);
    end = end_of_walk(LEGEND_START "}, 'grid': ['# #'], 'start': {'x': 1.5, 'y': 0.5}}",
                      (tc_vec2){0, 3}, 600);
    assert_between(end.y, 2, 6);
    assert_near(end.z, 0, 0);
}

TEST(a_walker_follows_the_landscape_and_is_turned_back_by_a_steep_slope) {
    tc_level *level =
        level_from("{'landscape': {'origin': [20, 40]}, 'start': {'x': 0, 'y': 0}}", NULL);
    tc_body body = body_at_start(level);
    for (int i = 0; i < 600; i++) {
        walk(level, &body, (tc_vec2){3, -1}, 1);
        assert_near(body.position.z, tc_landscape_height(level, body.position.x, body.position.y),
                    0);
    }
    assert_near(body.position.x, 30, 1e-6);

    body = body_at_start(level);
    body.max_slope = 1e-6;
    for (int i = 0; i < 600; i++) {
        double before = body.position.z;
        walk(level, &body, (tc_vec2){3, -1}, 1);
        assert_true(body.position.z < before + 1e-3);
    }
    tc_level_destroy(level);
}

TEST(the_face_of_a_cut_in_the_landscape_is_a_wall) {
    tc_vec3 end = end_of_walk("{'landscape': {'sea_z': 2}, 'legend': {'.': {'floor': '#444'}},"
                              "'grid': ['...'], 'start': {'x': 0.5, 'y': 0.5}}",
                              (tc_vec2){3, 1}, 120);
    assert_near(end.x, 2.8, 1e-3);
    assert_near(end.y, 0.8, 1e-3);
    assert_near(end.z, 0, 0);
}

TEST(a_decoration_with_a_radius_is_in_the_way) {
    const char *model = scratch_write_text("post.obj", "v 0 0 0\nv 0.1 0 0\nv 0 1 0\nf 1 2 3\n");
    const char *map =
        text_of(LEGEND_START "}, 'grid': ['.....'], 'start': {'x': 2.5, 'y': 0.5},"
                             "'models': {'post': '%s'},"
                             "'things': [{'x': 4, 'y': 0.5, 'model': 'post', 'radius': 0.3},"
                             "{'x': 1.5, 'y': 0.5, 'model': 'post'}]}",
                model);
    assert_near(end_of_walk(map, (tc_vec2){2, 0}, 60).x, 3.5, 1e-3);
    assert_near(end_of_walk(map, (tc_vec2){-2, 0}, 60).x, 0.5, 1e-9);
}

TEST(a_start_in_a_wall_is_moved_out_with_a_warning) {
    tc_report report = {0};
    tc_level *level = level_from(
        LEGEND_START "}, 'grid': ['####', '#..#', '####'], 'start': {'x': 0.9, 'y': 1.5}}",
        &report);
    tc_vec3 start = tc_level_describe(level)->start;
    assert_between(start.x, 1.2, 1.3);
    assert_near(start.z, 0, 0);
    assert_int_equal(report.warning_count, 1);
    assert_contains(report.problems[0].text, "start: it is inside a solid");
    tc_report_clear(&report);
    tc_level_destroy(level);
}

TEST(the_default_start_is_in_the_middle_of_the_largest_room_facing_along_it) {
    tc_level *level = level_from(
        "['#######', '# #   #', '# #   #', '###   #', '###   #', '###   #', '#######']", NULL);
    const tc_level_info *info = tc_level_describe(level);
    assert_near(info->start.x, 4.5, 0);
    assert_between(info->start.y, 2.5, 4.5);
    assert_near(fmod(info->start_yaw, 180), 90, 0);
    tc_level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_slides_along_a_wall_of_many_parts_at_full_speed),
        cmocka_unit_test(a_body_slides_along_a_long_slanting_wall_far_from_the_origin),
        cmocka_unit_test(top_speed_and_a_long_stall_do_not_pass_a_thin_wall),
        cmocka_unit_test(nothing_passes_between_solids_that_meet_at_a_point),
        cmocka_unit_test(stairs_are_climbed_but_not_a_ledge_or_a_step_under_a_low_lintel),
        cmocka_unit_test(a_bridge_is_walked_over_and_under_and_stops_a_jump),
        cmocka_unit_test(a_fall_follows_gravity_unless_the_body_minds_the_drop),
        cmocka_unit_test(a_body_keeps_to_the_ground_of_an_open_map_and_near_one_with_no_floor),
        cmocka_unit_test(a_walker_follows_the_landscape_and_is_turned_back_by_a_steep_slope),
        cmocka_unit_test(the_face_of_a_cut_in_the_landscape_is_a_wall),
        cmocka_unit_test(a_decoration_with_a_radius_is_in_the_way),
        cmocka_unit_test(a_start_in_a_wall_is_moved_out_with_a_warning),
        cmocka_unit_test(the_default_start_is_in_the_middle_of_the_largest_room_facing_along_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
