/* What belongs to one storey stays there, and slopes are met as they are drawn. */
#include <tiltcast/picture.h>

#include "playing.h"
#include "rules/combat/damage.h"
#include "rules/game.h"
#include "rules/view/particles.h"
#include "rules/view/view.h"

#define SLAB "'material': '#888', 'bottom_z': 1, 'top_z': 1.1"

static const double UPSTAIRS = 1.1;

/* Two corridors, one over the other. The player starts at the west end of one, and the cell at
 * x = 2 has more keys for each. */
static struct game *corridors(double start_z, const char *below, const char *above,
                              const char *things) {
    return game_of_map(
        text_of("{'legend': {'.': {'floor': '#444', 'slabs': [{" SLAB "}]},"
                "'X': {'floor': '#444', 'slabs': [{" SLAB "%s}]%s},"
                "'G': {'floor': '#444', 'ceiling': '#888', 'door': {'tag': 'gate', 'wait': 0}}},"
                "'grid': ['..X..G'], 'start': {'x': 0.5, 'y': 0.5, 'z': %g}, 'things': [%s]}",
                above, below, start_z, things));
}

static bool has_had_effect(const struct game *game) {
    return game->phase != PHASE_PLAYING || game->movers[0].has_moved || game->tally.secrets > 0 ||
           game->player.harm > 0 || game->player.inventory.health < game->data->player_health;
}

TEST(the_keys_of_a_space_or_a_slab_hold_for_its_own_storey) {
    const char *const keys[] = {", 'exit': true", ", 'target': 'gate'", ", 'damage': 50",
                                ", 'secret': true"};
    for (int i = 0; i < 4 * COUNT_OF(keys); i++) {
        bool key_is_above = i & 1;
        bool player_is_above = i & 2;
        const char *key = keys[i / 4];
        struct game *game = corridors(player_is_above ? UPSTAIRS : 0, key_is_above ? "" : key,
                                      key_is_above ? key : "", "");
        play_for(game, 1.2, FORWARD);
        if (has_had_effect(game) != (key_is_above == player_is_above)) {
            fail_msg("%s: key above %d, player above %d", key, key_is_above, player_is_above);
        }
        game_destroy(game);
    }
}

TEST(secrets_over_one_another_are_found_one_by_one) {
    struct game *game = corridors(UPSTAIRS, ", 'secret': true", ", 'secret': true", "");
    assert_int_equal(game->tally.all_secrets, 2);
    play_for(game, 1.2, FORWARD);
    assert_int_equal(game->tally.secrets, 1);
    game->player.body.position = (tc_vec3){0.5, 0.5, 0};
    play_for(game, 1.2, FORWARD);
    assert_int_equal(game->tally.secrets, 2);
    game_destroy(game);
}

TEST(a_secret_with_no_solids_is_one_through_every_storey) {
    struct game *game =
        game_of_map("{'legend': {'.': {'floor': '#444', 'slabs': [{" SLAB "}]}}, 'grid': ['.....'],"
                    "'sectors': [{'outline': [[2, 0], [3, 0], [3, 1], [2, 1]], 'secret': true}],"
                    "'start': {'x': 0.5, 'y': 0.5, 'z': 1.1}}");
    play_for(game, 1.2, FORWARD);
    assert_int_equal(game->tally.all_secrets, 1);
    assert_int_equal(game->tally.secrets, 1);
    game_destroy(game);
}

TEST(a_tall_trigger_does_not_reach_through_the_floor) {
    for (int above = 0; above <= 1; above++) {
        struct game *game =
            corridors(above * UPSTAIRS, "", "",
                      "{'kind': 'trigger', 'x': 2.5, 'y': 0.5, 'scale': 3, 'target': 'gate'}");
        play_for(game, 1.2, FORWARD);
        assert_int_equal(has_had_effect(game), !above);
        game_destroy(game);
    }
}

TEST(a_switch_is_not_pressed_through_the_ceiling) {
    for (int above = 0; above <= 1; above++) {
        struct game *game =
            corridors(above * UPSTAIRS, "", "",
                      "{'kind': 'switch', 'x': 0.9, 'y': 0.5, 'z': 1.1, 'target': 'gate'}");
        play_for(game, 0.1, USE);
        assert_int_equal(has_had_effect(game), above);
        game_destroy(game);
    }
}

TEST(a_lift_is_not_set_off_from_the_floor_over_it) {
    for (int above = 0; above <= 1; above++) {
        struct game *game = corridors(above * UPSTAIRS, ", 'lift': {'to_z': -1}", "", "");
        int lift = game->info->movers[0].type == TC_MOVER_LIFT ? 0 : 1;
        play_for(game, 1.2, FORWARD);
        assert_int_equal(game->movers[lift].has_moved, !above);
        game_destroy(game);
    }
}

TEST(a_slab_that_is_a_lift_is_ridden_from_its_top_only) {
    for (int above = 0; above <= 1; above++) {
        struct game *game = corridors(above * UPSTAIRS, "", ", 'lift': {'to_z': 3, 'wait': 0}", "");
        play_for(game, 0.7, FORWARD);
        play_for(game, 4, NOTHING);
        assert_near(game->player.body.position.z, above ? 3 : 0, 1e-9);
        game_destroy(game);
    }
}

TEST(a_door_opens_to_a_hand_in_its_own_storey) {
    for (int above = 0; above <= 1; above++) {
        struct game *game = game_of_map(
            text_of("{'legend': {'.': {'floor': '#444'}, 'D': {'wall': '#888', 'door': true}},"
                    "'storeys': [['..D..'], ['..D..']], 'start': {'x': 0.5, 'y': 0.5, 'z': %g}}",
                    above * 1.25));
        play_for(game, 2.5, FORWARD);
        assert_true(game->player.body.position.x > 3);
        assert_int_equal(game->info->mover_count, 2);
        for (int i = 0; i < 2; i++) {
            bool is_upper = game->info->movers[i].high.z > 2;
            assert_int_equal(game->movers[i].has_moved, is_upper == above);
        }
        game_destroy(game);
    }
}

TEST(a_teleporter_takes_nobody_from_the_floor_over_it) {
    scratch_write_text("gates.json", json_of("{'kinds': {'gate': {'type': 'teleporter'}}}"));
    for (int above = 0; above <= 1; above++) {
        const char *map = scratch_write_text(
            "map.json",
            json_of(text_of(
                "{'legend': {'.': {'floor': '#444', 'slabs': [{" SLAB
                "}]}}, 'grid': ['............'],"
                "'things': [{'kind': 'gate', 'x': 2, 'y': 0.5, 'yaw': 180, 'target': 'far'},"
                "{'kind': 'gate', 'x': 9, 'y': 0.5, 'tag': 'far'}],"
                "'start': {'x': 0.5, 'y': 0.5, 'z': %g}}",
                above * UPSTAIRS)));
        struct game *game = game_open(
            NULL, &(struct game_setup){.game_path = scratch_path("gates.json"), .map_path = map},
            NULL);
        play_for(game, 1, FORWARD);
        assert_int_equal(game->player.body.position.x > 8, !above);
        game_destroy(game);
    }
}

TEST(a_thing_has_the_light_of_its_storey) {
    struct game *game = corridors(0, ", 'light': 0.5", ", 'light': 0.9",
                                  "{'kind': 'biter', 'x': 2.5, 'y': 0.5},"
                                  "{'kind': 'biter', 'x': 2.5, 'y': 0.5, 'z': 1.1}");
    tc_frame frame = game_view_of(game, &(struct view_options){.between = 1}).frame;
    assert_int_equal(frame.object_count, 2);
    assert_near(frame.objects[0].darkness, 0.5, 0.01);
    assert_near(frame.objects[1].darkness, 0.1, 0.01);
    game_destroy(game);
}

TEST(a_door_is_muffled_by_a_floor) {
    for (int above = 0; above <= 1; above++) {
        struct game *game =
            corridors(above * UPSTAIRS, ", 'target': 'gate'", ", 'target': 'gate'", "");
        while (!game->movers[0].has_moved && game->tally.ticks < 100) {
            game_step(game, FORWARD);
        }
        int count = 0;
        const struct game_event *events = game_events(game, &count);
        assert_int_equal(count, 1);
        assert_int_equal(events->muffling > 0, above);
        game_destroy(game);
    }
}

TEST(an_enemy_does_not_hear_a_shot_through_a_floor) {
    struct game *game = corridors(UPSTAIRS, "", "", "{'kind': 'biter', 'x': 2.5, 'y': 0.5}");
    play_for(game, 2, FIRE);
    assert_int_equal(first_of_kind(game, "biter")->state, ACTOR_IDLE);
    game_destroy(game);
}

TEST(a_wide_shot_under_a_floor_spares_what_stands_on_it) {
    struct game *game = corridors(0, "", "", "{'kind': 'post', 'x': 2.5, 'y': 0.5, 'z': 1.1}");
    game->projectiles[game->projectile_count++] =
        (struct projectile){.position = {1, 0.5, 0.9},
                            .velocity = {10, 0, 0},
                            .kind = game_data_find_kind(game->data, "dot"),
                            .damage = 10,
                            .ticks_left = 60,
                            .quarry = TC_NONE};
    play_for(game, 1, NOTHING);
    assert_int_equal(first_of_kind(game, "post")->health, 30);
    game_destroy(game);
}

TEST(an_exit_that_is_taller_than_its_niche_can_be_touched) {
    struct game *game = game_of_map(
        "{'legend': {'.': {'floor': '#444'}, 'n': {'floor': '#444', 'floor_z': 0.4, 'ceiling':"
        "'#444', 'ceiling_z': 0.6, 'top_z': 2}}, 'grid': ['..n'], 'start': {'x': 0.5, 'y': 0.5},"
        "'things': [{'kind': 'exit', 'x': 2.1, 'y': 0.5, 'z': 0.4}]}");
    play_for(game, 1.2, FORWARD);
    assert_int_equal(game->phase, PHASE_FINISHED);
    game_destroy(game);
}

/* ---- Slopes ---- */

static struct game *on_ramp(double slope, const char *things) {
    return game_of_map(
        text_of("{'sectors': [{'outline': [[0, 0], [40, 0], [40, 40], [0, 40]], 'floor': '#444',"
                "'floor_slope': [%g, 0]}], 'start': {'x': 18.5, 'y': 20}, 'things': [%s]}",
                slope, things));
}

TEST(sparks_bounce_on_a_slope_and_not_over_or_under_it) {
    struct game *game = on_ramp(0.5, "");
    particles_add(game, (struct puff){PARTICLE_DEBRIS, 200, {20, 20, 10.1}, {0, 0, 0}, 2, 0});
    double lowest = INFINITY;
    while (game->show.particle_count > 0) {
        for (int i = 0; i < game->show.particle_count; i++) {
            tc_vec3 place = game->show.particles[i].position;
            assert_true(place.z > place.x / 2 - 1e-6);
            lowest = tc_min(lowest, place.z);
        }
        game_step(game, NOTHING);
    }
    assert_true(lowest < 9.5);
    game_destroy(game);
}

TEST(smoke_stays_under_the_ceiling) {
    struct game *game = corridors(0, "", "", "");
    particles_add(game, (struct puff){PARTICLE_SMOKE, 50, {2.5, 0.5, 0.8}, {0, 0, 1}, 0.5, 0});
    play_for(game, 0.6, NOTHING);
    assert_int_equal(game->show.particle_count, 50);
    for (int i = 0; i < game->show.particle_count; i++) {
        assert_true(game->show.particles[i].position.z < 1);
    }
    game_destroy(game);
}

TEST(a_drop_lies_on_the_slope) {
    struct game *game = on_ramp(0.8, "{'kind': 'gunner', 'x': 30, 'y': 20}");
    actor_hurt(game, first_of_kind(game, "gunner"), 1000, (tc_vec3){0});
    tc_vec3 place = first_of_kind(game, "shells")->position;
    assert_near(place.z, 0.8 * place.x, 1e-6);
    game_destroy(game);
}

TEST(a_harmful_slope_hurts) {
    struct game *game = game_of_map("{'legend': {'~': {'floor': '#444', 'floor_slope': [0.8, 0],"
                                    "'damage': 10, 'start': true}}, 'grid': ['~']}");
    play_for(game, 1, NOTHING);
    assert_true(game->player.inventory.health < game->data->player_health);
    game_destroy(game);
}

/* Leaves the craft with no fuel at a place, and waits until it is down. */
static tc_vec3 drop_craft(struct game *game, tc_vec3 from) {
    struct actor *craft = first_of_kind(game, "craft");
    game->player.craft = (int)(craft - game->actors);
    craft->position = from;
    craft->fuel = 0;
    while (game->phase == PHASE_PLAYING && !game->flight.landed && game->tally.ticks < 2000) {
        game_step(game, NOTHING);
    }
    return craft->position;
}

TEST(the_craft_lands_on_a_gentle_slope_and_not_on_a_steep_one) {
    for (int steep = 0; steep <= 1; steep++) {
        double slope = steep ? 0.9 : 0.2;
        struct game *game = on_ramp(slope, "{'kind': 'craft', 'x': 20, 'y': 20}");
        assert_near(drop_craft(game, (tc_vec3){20, 20, 20 * slope + 0.1}).z, 20 * slope, 1e-6);
        assert_int_equal(game->phase, steep ? PHASE_DEAD : PHASE_PLAYING);
        game_destroy(game);
    }
}

TEST(landing_on_a_roof_is_not_landing_at_the_goal_under_it) {
    for (int above = 0; above <= 1; above++) {
        struct game *game = corridors(0, "", "",
                                      text_of("{'kind': 'craft', 'x': 2.5, 'y': 0.5, 'z': 1.1}, "
                                              "{'kind': 'pad', 'x': 2.5, 'y': 0.5, 'z': %g}",
                                              above * UPSTAIRS));
        drop_craft(game, (tc_vec3){2.5, 0.5, UPSTAIRS + 0.1});
        assert_int_equal(game->phase, above ? PHASE_FINISHED : PHASE_PLAYING);
        game_destroy(game);
    }
}

TEST(the_craft_meets_a_heightmap_where_it_is_drawn) {
    uint32_t white[] = {0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF};
    assert_true(tc_picture_save(&(tc_picture){2, 2, white}, scratch_path("hill.png"), NULL));
    const double heights[] = {0.5, 80};
    for (int i = 0; i < COUNT_OF(heights); i++) {
        struct game *game =
            game_of_map(text_of("{'landscape': {'heightmap': 'hill.png', 'height': %g, 'sea_z': 0},"
                                "'things': [{'kind': 'craft', 'x': 2, 'y': 0.5}],"
                                "'start': {'x': 0.5, 'y': 0.5}}",
                                heights[i]));
        game_step(game, USE);
        play_for(game, 2, (struct command){.buttons = COMMAND_CLIMB});
        assert_true(player_craft(game)->position.z > heights[i] + 3);
        player_craft(game)->velocity = (tc_vec3){0};
        assert_near(drop_craft(game, (tc_vec3){30, 30, heights[i] + 6}).z, heights[i], 0.15);
        assert_int_equal(game->phase, PHASE_DEAD);
        game_destroy(game);
    }
}

TEST(the_craft_comes_down_to_the_open_sea_round_an_island) {
    for (int i = 0; i < 8; i++) {
        struct game *game = game_of_map("{'landscape': {'island': true, 'sea_z': 0},"
                                        "'things': [{'kind': 'craft', 'x': 2, 'y': 2}]}");
        assert_near(drop_craft(game, (tc_vec3){-20 - 7 * i, 9 * i, 12}).z, 0, 0.15);
        game_destroy(game);
    }
}

TEST(drawing_leaves_the_doors_where_play_has_them) {
    struct game *game = game_of_grid("'PD.'");
    play_for(game, 0.4, FORWARD);
    const struct mover_state *door = &game->movers[0];
    assert_true(door->position > door->last_position);
    const tc_level *drawn = game_view_of(game, &(struct view_options){.between = 0}).frame.level;
    assert_near(tc_mover_position(drawn, 0), door->last_position, 1e-12);
    assert_near(tc_mover_position(game->level, 0), door->position, 0);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_keys_of_a_space_or_a_slab_hold_for_its_own_storey),
        cmocka_unit_test(secrets_over_one_another_are_found_one_by_one),
        cmocka_unit_test(a_secret_with_no_solids_is_one_through_every_storey),
        cmocka_unit_test(a_tall_trigger_does_not_reach_through_the_floor),
        cmocka_unit_test(a_switch_is_not_pressed_through_the_ceiling),
        cmocka_unit_test(a_lift_is_not_set_off_from_the_floor_over_it),
        cmocka_unit_test(a_slab_that_is_a_lift_is_ridden_from_its_top_only),
        cmocka_unit_test(a_door_opens_to_a_hand_in_its_own_storey),
        cmocka_unit_test(a_teleporter_takes_nobody_from_the_floor_over_it),
        cmocka_unit_test(a_thing_has_the_light_of_its_storey),
        cmocka_unit_test(a_door_is_muffled_by_a_floor),
        cmocka_unit_test(an_enemy_does_not_hear_a_shot_through_a_floor),
        cmocka_unit_test(a_wide_shot_under_a_floor_spares_what_stands_on_it),
        cmocka_unit_test(an_exit_that_is_taller_than_its_niche_can_be_touched),
        cmocka_unit_test(sparks_bounce_on_a_slope_and_not_over_or_under_it),
        cmocka_unit_test(smoke_stays_under_the_ceiling),
        cmocka_unit_test(a_drop_lies_on_the_slope),
        cmocka_unit_test(a_harmful_slope_hurts),
        cmocka_unit_test(the_craft_lands_on_a_gentle_slope_and_not_on_a_steep_one),
        cmocka_unit_test(landing_on_a_roof_is_not_landing_at_the_goal_under_it),
        cmocka_unit_test(the_craft_meets_a_heightmap_where_it_is_drawn),
        cmocka_unit_test(the_craft_comes_down_to_the_open_sea_round_an_island),
        cmocka_unit_test(drawing_leaves_the_doors_where_play_has_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
