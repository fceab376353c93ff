/* Tasks, and the shipped levels played through: their tasks, their secrets and saves on the way. */
#include "playing.h"
#include "rules/saves/recording.h"
#include "rules/saves/save.h"

static const char *const LEVELS[] = {"tidegate", "halls", "deep", "island"};

static struct game *open_game(const char *game_path, const char *map_path) {
    struct game *game =
        game_open(NULL, &(struct game_setup){game_path, map_path, DIFFICULTY_EASY, NULL}, NULL);
    assert_non_null(game);
    return game;
}

static struct game *corridor_with(const char *things) {
    const char *data = "{'kinds': {'task': {'type': 'task'}, 'trigger': {'type': 'trigger'},"
                       "'post': {'health': 1, 'solid': true}},"
                       "'weapons': {'gun': {'start': true, 'attack': {'cooldown': 0.1}}}}";
    const char *map = grid_map("'P.......'", text_of(", 'things': [%s]", things));
    return open_game(scratch_write_text("own/game.json", json_of(data)),
                     scratch_write_text("own/map.json", map));
}

static struct objective objective_in(const struct game *game) {
    return game_status_of(game).objective;
}

TEST(a_task_points_at_its_nearest_foe_and_gives_way_when_the_last_falls) {
    struct game *game =
        corridor_with("{'kind': 'task', 'x': 1, 'y': 0.5, 'tag': 'a', 'text': 'Shoot'},"
                      "{'kind': 'task', 'x': 7, 'y': 0.5, 'text': 'Leave'},"
                      "{'kind': 'post', 'x': 5, 'y': 0.5, 'target': 'a'},"
                      "{'kind': 'post', 'x': 3, 'y': 0.5, 'target': 'a'}");
    for (int shots = 0; shots < 2; shots++) {
        assert_string_equal(objective_in(game).task, "Shoot");
        assert_int_equal(objective_in(game).foes_left, 2 - shots);
        assert_near(objective_in(game).place.x, 3 + 2 * shots, 0);
        game_step(game, FIRE);
        play_for(game, 0.5, NOTHING);
    }
    assert_string_equal(objective_in(game).task, "Leave");
    assert_near(objective_in(game).place.x, 7, 0);
    game_restart(game);
    assert_string_equal(objective_in(game).task, "Shoot");
    game_destroy(game);
}

TEST(a_task_that_was_skipped_is_dropped) {
    struct game *game =
        corridor_with("{'kind': 'task', 'x': 1, 'y': 0.5, 'tag': 'a', 'text': 'First'},"
                      "{'kind': 'task', 'x': 2, 'y': 0.5, 'tag': 'b', 'text': 'Second'},"
                      "{'kind': 'trigger', 'x': 2, 'y': 0.5, 'target': 'b'}");
    assert_string_equal(objective_in(game).task, "First");
    play_for(game, 1, FORWARD);
    assert_false(objective_in(game).exists);
    game_destroy(game);
}

static struct game *saved_and_loaded(struct game *game) {
    const char *path = scratch_path("checkpoint.save");
    assert_true(save_write(NULL, game, path, NULL));
    game_destroy(game);
    struct game *loaded = save_load(NULL, path, NULL);
    assert_non_null(loaded);
    return loaded;
}

TEST(each_recording_always_has_a_task_and_survives_a_save_on_the_way) {
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        struct game *game = NULL;
        struct recording *tape = recording_load(
            NULL, source_path(text_of("maps/first-release/demos/%s.demo", LEVELS[i])), &game, NULL);
        assert_non_null(tape);
        for (int tick = 0; tick < recording_length(tape); tick++) {
            game_step(game, recording_command(tape, tick));
            assert_non_null(objective_in(game).task);
            if (tick == recording_length(tape) * 3 / 4) {
                game = saved_and_loaded(game);
            }
        }
        assert_true(recording_matches(tape, game));
        recording_destroy(tape);
        game_destroy(game);
    }
}

/* From just outside a secret, it presses the use button and walks in as far as the reward. */
static void assert_secret_opens(const char *level, tc_vec3 feet, double yaw, double seconds) {
    struct game *game = open_game(source_path("maps/first-release/game.json"),
                                  source_path(text_of("maps/first-release/%s.json", level)));
    game->player.body.position = feet;
    game->player.inventory.health = 70;
    game->player.yaw = yaw;
    game_step(game, USE);
    play_for(game, seconds, FORWARD);
    assert_int_equal(game->tally.all_secrets, 2);
    assert_int_equal(game->tally.secrets, 1);
    assert_true(tc_vec3_flat_distance(game->player.body.position, feet) > 1.5);
    game_destroy(game);
}

TEST(every_secret_of_the_first_release_can_be_entered) {
    assert_secret_opens("tidegate", (tc_vec3){16.6, 6.5, 0}, 180, 3);
    assert_secret_opens("tidegate", (tc_vec3){46.4, 38.5, 0}, 0, 3);
    assert_secret_opens("halls", (tc_vec3){-8.9, 12.7, 0}, 180, 2);
    assert_secret_opens("halls", (tc_vec3){48.5, -17.5, 0}, 0, 2);
    assert_secret_opens("deep", (tc_vec3){3.1, 16, 0.15}, 82, 1.5);
    assert_secret_opens("deep", (tc_vec3){42.6, 2, 0.15}, 185, 1.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_task_points_at_its_nearest_foe_and_gives_way_when_the_last_falls),
        cmocka_unit_test(a_task_that_was_skipped_is_dropped),
        cmocka_unit_test(each_recording_always_has_a_task_and_survives_a_save_on_the_way),
        cmocka_unit_test(every_secret_of_the_first_release_can_be_entered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
