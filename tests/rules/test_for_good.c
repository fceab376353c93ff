/* A lift that `stays`, set off by things that act `alone`. */
#include "rules/combat/damage.h"
#include "rules/playing.h"

static struct game *game_with(const char *lift_keys, const char *thing_keys) {
    return game_of_map(
        text_of("{'legend': {'.': {'floor': '#888'}, 'L': {'floor': '#888', 'lift': {'to_z': 1, "
                "'tag': 'up', %s}},"
                " 'b': {'floor': '#888', 'thing': {'kind': 'barrel', 'target': 'up', %s}}},"
                " 'grid': ['.......b.......b.......b.L'], 'start': {'x': 0.5, 'y': 0.5}}",
                lift_keys, thing_keys));
}

static double lift_after(struct game *game, int barrel, double seconds) {
    actor_hurt(game, &game->actors[barrel], 1000, game->actors[barrel].position);
    play_for(game, seconds, NOTHING);
    return tc_mover_position(game->level, 0);
}

TEST(only_a_thing_that_acts_alone_does_not_wait_for_the_others) {
    for (int alone = 0; alone < 2; alone++) {
        struct game *game = game_with("'wait': 0", alone ? "'alone': true" : "'alone': false");
        assert_near(lift_after(game, 0, 3), alone, 0);
        game_destroy(game);
    }
}

TEST(a_lift_that_stays_outlasts_another_signal_and_the_longest_wait) {
    for (int stays = 0; stays < 2; stays++) {
        struct game *game = game_with(stays ? "'stays': true" : "'wait': 3600", "'alone': true");
        assert_near(lift_after(game, 0, 3), 1, 0);
        assert_near(lift_after(game, 1, 3605), stays, 0);
        game_destroy(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_thing_that_acts_alone_does_not_wait_for_the_others),
        cmocka_unit_test(a_lift_that_stays_outlasts_another_signal_and_the_longest_wait),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
