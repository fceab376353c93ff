/* Armour, force, aim, peeking and shots that burn; and how hits are shown. */
#include "playing.h"
#include "rules/saves/save.h"
#include "rules/view/view.h"

/* The player has one gun. The enemy "foe" stands at 6.5, 2.5. */
static struct game *range_of(const char *player, const char *gun, const char *foe, double yaw,
                             const char *middle_rows) {
    static const char GAME[] =
        "{'player': {%s}, 'weapons': {'gun': {'start': true, 'attack': {%s}}}, 'kinds': {"
        "'ember': {'type': 'projectile', 'burns': 10, 'pierce': 1, 'speed': 50},"
        "'foe': {'type': 'enemy', 'health': 1000, 'speed': 0, %s}}}";
    const char *rows = text_of("'############', %s, '#..........#', '############'", middle_rows);
    const char *things =
        text_of(", 'things': [{'kind': 'foe', 'x': 6.5, 'y': 2.5, 'yaw': %g}]", yaw);
    struct game_setup setup = {
        scratch_write_text("game.json", json_of(text_of(GAME, player, gun, foe))),
        scratch_write_text("map.json", grid_map(rows, things)), DIFFICULTY_NORMAL, NULL};
    struct game *game = game_open(NULL, &setup, NULL);
    assert_non_null(game);
    return game;
}

static const char IN_LINE[] = "'#..........#', '#P.........#'";

static int damage_through(const char *gun, const char *armour, double yaw, enum hit_sort sort) {
    struct game *game = range_of(
        "", gun, text_of("'sight': 0, 'hearing': 0, 'turn_speed': 1, 'armour': {%s}", armour), yaw,
        IN_LINE);
    game_step(game, FIRE);
    play_for(game, 0.15, NOTHING);
    int damage = 1000 - first_of_kind(game, "foe")->health;
    assert_true(game_status_of(game).hit_marker > 0);
    assert_int_equal(game_status_of(game).hit, sort);
    game_destroy(game);
    return damage;
}

TEST(armour_stops_its_share_within_its_arc) {
    const char *front = "'stops': 0.8, 'arc': 120";
    assert_int_equal(damage_through("'damage': 100", front, 180, HIT_GLANCED), 20);
    assert_int_equal(damage_through("'damage': 100", front, 125, HIT_GLANCED), 20);
    assert_int_equal(damage_through("'damage': 100", front, 115, HIT_HURT), 100);
    assert_int_equal(damage_through("'damage': 100, 'pierce': 0.5", front, 180, HIT_GLANCED), 60);
    assert_int_equal(damage_through("'damage': 100, 'projectile': 'ember'", front, 180, HIT_HURT),
                     100);
    assert_int_equal(damage_through("'damage': 5000", "", 0, HIT_KILLED), 1000);
}

static void play_until_attack(struct game *game) {
    for (int tick = 0; first_of_kind(game, "foe")->state != ACTOR_ATTACKING; tick++) {
        assert_true(tick < 2 * TICKS_PER_SECOND);
        game_step(game, NOTHING);
    }
}

static void assert_goes_on_alike_from_a_save(struct game *game, struct command command) {
    assert_true(save_write(NULL, game, scratch_path("fight.save"), NULL));
    struct game *loaded = save_load(NULL, scratch_path("fight.save"), NULL);
    for (int tick = 0; tick < 10; tick++) {
        assert_true(game_hash(loaded) == game_hash(game));
        game_step(loaded, command);
        game_step(game, command);
    }
    game_destroy(loaded);
}

TEST(a_blow_breaks_a_wind_up_and_throws_by_weight) {
    struct game *game = range_of(
        "", "'push': 3, 'stagger': 4",
        "'weight': 2, 'wind_up': 0.5, 'attack': {}, 'armour': {'opens': true}", 180, IN_LINE);
    const struct actor *foe = first_of_kind(game, "foe");
    play_until_attack(game);
    game_step(game, FIRE);
    assert_int_equal(foe->health, 990);
    assert_goes_on_alike_from_a_save(game, NOTHING);
    play_for(game, 1.7, NOTHING);
    assert_int_equal(foe->state, ACTOR_FLINCHING);
    assert_near(foe->position.x, 8, 0.02);
    assert_int_equal(game->player.inventory.health, 100);
    play_for(game, 0.2, NOTHING);
    assert_int_not_equal(foe->state, ACTOR_FLINCHING);
    game_destroy(game);
}

static int health_after_sidestep(const char *locks) {
    struct game *game =
        range_of("", "", text_of("'wind_up': 1, 'attack': {}%s", locks), 180, IN_LINE);
    play_until_attack(game);
    play_for(game, 0.3, (struct command){.strafe = COMMAND_FULL});
    play_for(game, 0.8, NOTHING);
    int health = game->player.inventory.health;
    game_destroy(game);
    return health;
}

TEST(an_aim_follows_the_player_until_it_locks) {
    assert_int_equal(health_after_sidestep(""), 100);
    assert_int_equal(health_after_sidestep(", 'locks': 0.98"), 100);
    assert_int_equal(health_after_sidestep(", 'locks': 0.2"), 90);
}

/* The wall hides the body, and a lean to the right shows the head. */
static double seconds_until_hurt(const char *player) {
    const struct command lean = {.lean = COMMAND_FULL};
    struct game *game =
        range_of(player, "", "'tactic': 'stand', 'wind_up': 0, 'attack': {'cooldown': 0}", 180,
                 "'#P#........#', '#..........#'");
    game->player.body.position.y = 1.72;
    play_for(game, 0.3, lean);
    assert_goes_on_alike_from_a_save(game, lean);
    while (game->player.inventory.health == 100 && game->tally.ticks < 10 * TICKS_PER_SECOND) {
        game_step(game, lean);
    }
    double seconds = game->tally.ticks * TICK;
    game_destroy(game);
    return seconds;
}

TEST(a_peek_draws_fire_at_the_body_until_it_runs_out) {
    assert_true(seconds_until_hurt("") < 1.3);
    assert_near(seconds_until_hurt("'peek': 3"), 3.3, 0.3);
}

static int lights_of(struct game *game) {
    return game_view_of(game, &(struct view_options){.between = 1}).frame.light_count;
}

TEST(the_last_four_shots_that_burn_lie_and_shine_for_their_time) {
    struct game *game = range_of("", "'projectile': 'ember', 'cooldown': 0.5, 'flash': false",
                                 "'sight': 0", 0, "'#P.........#', '#..........#'");
    play_for(game, 2.9, FIRE);
    assert_goes_on_alike_from_a_save(game, NOTHING);
    play_for(game, 2, NOTHING);
    assert_int_equal(lights_of(game), 4);
    assert_near(game->projectiles[0].position.z, 0.06, 0.03);
    play_for(game, 7.3, NOTHING);
    assert_int_equal(lights_of(game), 1);
    play_for(game, 0.5, NOTHING);
    assert_int_equal(game->projectile_count, 0);
    game_destroy(game);
}

TEST(a_wound_points_to_where_it_came_from_as_the_player_turns) {
    struct game *game = range_of("", "", "'wind_up': 0, 'attack': {'cooldown': 9}", 180, IN_LINE);
    play_until_attack(game);
    turn_to(game, -70);
    assert_true(game_status_of(game).wounds[0].strength > 0.9);
    assert_near(game_status_of(game).wounds[0].bearing, 70, 0.1);
    play_for(game, 2, NOTHING);
    assert_near(game_status_of(game).wounds[0].strength, 0, 0);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(armour_stops_its_share_within_its_arc),
        cmocka_unit_test(a_blow_breaks_a_wind_up_and_throws_by_weight),
        cmocka_unit_test(an_aim_follows_the_player_until_it_locks),
        cmocka_unit_test(a_peek_draws_fire_at_the_body_until_it_runs_out),
        cmocka_unit_test(the_last_four_shots_that_burn_lie_and_shine_for_their_time),
        cmocka_unit_test(a_wound_points_to_where_it_came_from_as_the_player_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
