#include "playing.h"
#include "rules/combat/damage.h"
#include "rules/view/view.h"

#define CLIMB ((struct command){.buttons = COMMAND_CLIMB})
#define DESCEND ((struct command){.buttons = COMMAND_DESCEND})

static const double PAD_Z = 2;

static struct game *boarded(void) {
    struct game *game = game_of_map(
        "{'landscape': {'origin': [0, 8]}, 'start': {'x': 2.5, 'y': "
        "4}, 'things': [{'kind': 'craft', 'x': 4, 'y': 4},"
        " {'kind': 'pad', 'x': 4, 'y': 4, 'tag': 'clear', 'text': 'Come home'}, {'kind': "
        "'post', 'x': 7, 'y': 7, 'target': 'clear'}]}");
    assert_string_equal(game_status_of(game).hint, "Board the craft");
    game_step(game, USE);
    assert_true(game_status_of(game).flight.aboard);
    return game;
}

static struct game *adrift(tc_vec3 position, tc_vec3 velocity) {
    struct game *game = boarded();
    game->flight.landed = false;
    player_craft(game)->position = position;
    player_craft(game)->velocity = velocity;
    player_craft(game)->fuel = 0;
    return game;
}

/* Lander's own step, twelve times a second: lose 1/64 of the speed, move, gain gravity. */
TEST(it_falls_as_landers_ship_does) {
    struct game *game = adrift((tc_vec3){4, 4, 50}, (tc_vec3){0});
    double fallen = 0;
    double speed = 0;
    for (int frame = 0; frame < 6 * 12; frame++) {
        speed -= speed / 64;
        fallen += speed;
        speed += 0x30000 / (double)0x1000000;
    }
    play_for(game, 6, CLIMB);
    assert_near(50 - player_craft(game)->position.z, fallen, 0.03 * fallen);
    assert_near(-player_craft(game)->velocity.z, speed * 12, 0.02 * speed * 12);
    game_destroy(game);
}

TEST(full_thrust_has_landers_strength_and_thirst) {
    struct game *game = boarded();
    double fuel = player_craft(game)->fuel;
    play_for(game, 1.0 / 12, CLIMB);
    assert_near(player_craft(game)->velocity.z / 12, 1.0 / 16 - 3.0 / 256, 0.001);
    assert_near(fuel - player_craft(game)->fuel, 4, 1e-9);
    game_destroy(game);
}

TEST(it_lands_only_slowly_and_on_the_pad) {
    static const struct {
        tc_vec3 position, velocity;
        enum game_phase phase;
    } cases[] = {
        {{4, 4, 2.01}, {0, 0, -1.4}, PHASE_PLAYING},
        {{4, 4, 2.01}, {0, 0, -1.6}, PHASE_DEAD},
        {{4, 4, 2.01}, {0.6, 0.6, -0.6}, PHASE_DEAD},
        {{20, 20, 5.3}, {0, 0, 0}, PHASE_DEAD},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct game *game = adrift(cases[i].position, cases[i].velocity);
        play_for(game, 4, NOTHING);
        assert_int_equal(game->phase, cases[i].phase);
        assert_int_equal(player_craft(game)->fuel > 0, cases[i].phase == PHASE_PLAYING);
        game_destroy(game);
    }
}

/* The wing is 1 long, from an origin that is 0.25 and the undercarriage's 0.078 over the feet. */
TEST(a_wing_tip_under_the_ground_is_a_crash) {
    for (int i = 0; i < 2; i++) {
        struct game *game = adrift((tc_vec3){4, 4, PAD_Z + (i ? 0.62 : 0.72)}, (tc_vec3){0});
        game->flight.bank = 90;
        game_step(game, (struct command){.lean = 1});
        assert_int_equal(game->phase, i ? PHASE_DEAD : PHASE_PLAYING);
        game_destroy(game);
    }
}

TEST(a_newcomer_can_hold_forward_and_then_let_go) {
    for (int yaw = 0; yaw < 360; yaw += 20) {
        struct game *game = boarded();
        turn_to(game, yaw);
        play_for(game, 40, FORWARD);
        assert_between(game_status_of(game).flight.speed, 5, 8);
        play_for(game, 8, NOTHING);
        assert_int_equal(game->phase, PHASE_PLAYING);
        assert_between(game_status_of(game).flight.speed, 0, 0.9);
        assert_near(game->flight.nose, 0, 2);
        game_destroy(game);
    }
}

static double roll_shown(struct game *game, double tilt) {
    return game_view_of(game, &(struct view_options){.between = 1, .tilt = tilt}).frame.camera.roll;
}

TEST(it_banks_into_a_turn_and_can_roll_right_over) {
    struct game *game = boarded();
    play_for(game, 3, CLIMB);
    play_for(game, 4, FORWARD);
    play_for(game, 1.5,
             (struct command){.forward = COMMAND_FULL, .turn = COMMAND_STEPS_PER_DEGREE});
    assert_between(roll_shown(game, 1), -50, -15);
    assert_near(roll_shown(game, 0), 0, 0);
    double turned = 0;
    for (int tick = 0; tick < 90; tick++) {
        double before = roll_shown(game, 1);
        game_step(game, (struct command){.lean = -COMMAND_FULL});
        turned += angle_wrap(roll_shown(game, 1) - before);
    }
    assert_between(turned, 360, 400);
    play_for(game, 8, NOTHING);
    assert_near(roll_shown(game, 1), 0, 2);
    assert_int_equal(game->phase, PHASE_PLAYING);
    game_destroy(game);
}

TEST(it_settles_on_the_pad_which_ends_the_level_once_open) {
    struct game *game = boarded();
    struct actor *post = first_of_kind(game, "post");
    play_for(game, 1, CLIMB);
    play_for(game, 20, NOTHING);
    assert_true(game_status_of(game).flight.landed);
    assert_int_equal(game->phase, PHASE_PLAYING);
    assert_near(game_status_of(game).objective.place.x, 7, 0);
    actor_hurt(game, post, post->health, post->position);
    game_step(game, NOTHING);
    assert_string_equal(last_message(game), "Come home");
    play_for(game, 1, CLIMB);
    play_for(game, 20, DESCEND);
    assert_int_equal(game->phase, PHASE_FINISHED);
    game_destroy(game);
}

TEST(the_pilot_can_get_out_only_on_the_ground) {
    struct game *game = boarded();
    play_for(game, 1, CLIMB);
    game_step(game, USE);
    assert_true(game_status_of(game).flight.aboard);
    play_for(game, 20, DESCEND);
    game_step(game, USE);
    assert_false(game_status_of(game).flight.aboard);
    assert_near(game_status_of(game).eye.z, PAD_Z + 0.5, 1e-6);
    game_destroy(game);
}

static int particles_of(const struct game *game, enum particle_type type) {
    int count = 0;
    for (int i = 0; i < game->show.particle_count; i++) {
        count += game->show.particles[i].type == type;
    }
    return count;
}

static tc_vec3 over_the_sea(const struct game *game, double height) {
    tc_vec3 place = {0, 0, height};
    while (!tc_landscape_is_sea(game->level, place.x, place.y) ||
           !tc_landscape_is_sea(game->level, place.x - 3, place.y)) {
        place.x++;
    }
    return place;
}

TEST(the_engine_leaves_exhaust_and_raises_spray_only_from_the_sea) {
    struct game *game = boarded();
    assert_int_equal(particles_of(game, PARTICLE_EXHAUST), 0);
    play_for(game, 0.2, CLIMB);
    assert_true(particles_of(game, PARTICLE_EXHAUST) > 0);
    assert_int_equal(particles_of(game, PARTICLE_SPRAY), 0);
    player_craft(game)->position = over_the_sea(game, 2);
    play_for(game, 0.2, CLIMB);
    assert_true(particles_of(game, PARTICLE_SPRAY) > 0);
    game_destroy(game);
}

TEST(a_crash_is_explained_and_its_smoking_wreck_is_seen_from_outside) {
    struct game *game = adrift((tc_vec3){4, 4, PAD_Z + 1}, (tc_vec3){0, 0, -5});
    struct view_options options = {.between = 1, .fov = 90};
    assert_int_equal(game_view_of(game, &options).frame.object_count, 0);
    for (int tick = 0; tick < TICKS_PER_SECOND && game->phase == PHASE_PLAYING; tick++) {
        game_step(game, NOTHING);
    }
    assert_contains(last_message(game), "slowly");
    play_for(game, 4, NOTHING);
    assert_true(particles_of(game, PARTICLE_SMOKE) > 0);
    tc_camera camera = game_view_of(game, &options).frame.camera;
    assert_true(tc_vec3_distance(camera.position, player_craft(game)->position) > 3);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_falls_as_landers_ship_does),
        cmocka_unit_test(full_thrust_has_landers_strength_and_thirst),
        cmocka_unit_test(it_lands_only_slowly_and_on_the_pad),
        cmocka_unit_test(a_wing_tip_under_the_ground_is_a_crash),
        cmocka_unit_test(a_newcomer_can_hold_forward_and_then_let_go),
        cmocka_unit_test(it_banks_into_a_turn_and_can_roll_right_over),
        cmocka_unit_test(it_settles_on_the_pad_which_ends_the_level_once_open),
        cmocka_unit_test(the_pilot_can_get_out_only_on_the_ground),
        cmocka_unit_test(the_engine_leaves_exhaust_and_raises_spray_only_from_the_sea),
        cmocka_unit_test(a_crash_is_explained_and_its_smoking_wreck_is_seen_from_outside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
