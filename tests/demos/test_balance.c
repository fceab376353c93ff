/* The shipped weapons and enemies, tried by the bot. */
#include <string.h>

#include "arena.h"

enum { TRIALS = 3 };

/* The player starts at 1.5, 5.5, facing east down a hall. A wall at x = 3 reaches from the north to
 * y = 6. */
static const char HALL[] =
    "{'legend': {'#': {'wall': '#888'}, '.': {'floor': '#444'}, 'P': {'floor': '#444', 'start': "
    "true}},"
    " 'grid': ['##################', '#..%s.............#', '#..%s.............#', "
    "'#..%s.............#',"
    " '#..%s.............#', '#P.%s.............#', '#................#', '#................#',"
    " '#................#', '#................#', '##################'], 'things': [%s]}";

struct cost {
    double seconds, health;
};

static const char *hall_with(const char *things, const char *cover) {
    return text_of(HALL, cover, cover, cover, cover, cover, things);
}

static const char *enemy(const char *kind, double x, double y) {
    return text_of("{'kind': '%s', 'x': %g, 'y': %g, 'yaw': 180}", kind, x, y);
}

/* The mean of a few trials. One that is lost costs MAX_SECONDS. */
static struct cost cost_of(const char *map, const char *steps) {
    struct cost cost = {0};
    for (int attempt = 0; attempt < TRIALS; attempt++) {
        struct bout bout = bout_play(map, steps, attempt);
        const struct game *game = bout.game;
        assert_true(*bout.trouble || game->tally.kills == game->tally.enemies);
        cost.seconds += (*bout.trouble ? MAX_SECONDS : game->tally.ticks * TICK) / TRIALS;
        cost.health += (game->data->player_health - game->player.inventory.health) / (double)TRIALS;
        game_destroy(bout.game);
    }
    print_message("%5.1f s, %5.1f health: %s\n", cost.seconds, cost.health, steps);
    return cost;
}

static struct cost cost_with(const char *weapon, const char *things) {
    return cost_of(hall_with(things, "."),
                   text_of("{'weapon': '%s'}, {'hunt': [9, 5], 'within': 20}", weapon));
}

/* A second is taken to be worth two of health. */
static double price_of(struct cost cost) {
    return 2 * cost.seconds + cost.health;
}

static void expect_best(const char *best, const char *things) {
    static const char *const weapons[] = {"riveter", "foghorn", "flare_gun"};
    double least = price_of(cost_with(best, things));
    double dearest = least;
    for (int i = 0; i < COUNT_OF(weapons); i++) {
        if (strcmp(weapons[i], best) != 0) {
            double price = price_of(cost_with(weapons[i], things));
            assert_true(least * 1.25 < price);
            dearest = tc_max(dearest, price);
        }
    }
    assert_true(price_of(cost_with("best", things)) < mix(least, dearest, 0.5));
}

TEST(the_riveter_is_best_against_far_wisps) {
    expect_best("riveter", text_of("%s, %s, %s", enemy("wisp", 13, 2), enemy("wisp", 13, 8),
                                   enemy("wisp", 14, 5)));
}

TEST(the_foghorn_is_best_against_a_swarm_close_by) {
    const char *swarm = enemy("crawler", 4, 5.5);
    for (int i = 0; i < 7; i++) {
        swarm = text_of("%s, %s", swarm, enemy("crawler", 4.2 + 0.7 * (i % 2), 4 + 0.5 * i));
    }
    expect_best("foghorn", swarm);
}

TEST(and_against_anglers) {
    expect_best("foghorn", text_of("%s, %s", enemy("angler", 5, 4), enemy("angler", 5, 7)));
}

TEST(the_flare_gun_is_best_against_stokers) {
    expect_best("flare_gun", text_of("%s, %s", enemy("brute", 10, 5), enemy("brute", 10, 6.5)));
}

/* The one who steps out goes on sidestepping, and both have only the riveter. */
static void expect_leaning_to_pay(const char *kind) {
    static const char BEGIN[] = "{'weapon': 'riveter'}, {'walk': [2.6, %g], 'within': 0.05}, %s";
    const char *map = hall_with(enemy(kind, 11, 6.1), "#");
    struct cost leaning =
        cost_of(map, text_of(BEGIN, 5.75, "{'lean': [11, 6.1], 'side': 'right'}"));
    struct cost stepping = cost_of(map, text_of(BEGIN, 6.4, "{'hunt': [11, 6.1]}"));
    assert_true(leaning.seconds < 15 && stepping.seconds < 15);
    assert_true(leaning.health + 10 < stepping.health);
}

TEST(leaning_costs_less_health_than_stepping_out) {
    expect_leaning_to_pay("limpet");
    expect_leaning_to_pay("lensman");
}

TEST(the_torch_keeps_an_angler_off) {
    const char *map = hall_with(enemy("angler", 7, 5.5), ".");
    static const char STEPS[] =
        "{'fight': 'ignore'}, {'torch': %s}, {'look': [7, 5.5], 'seconds': 4}";
    struct bout dark = bout_play(map, text_of(STEPS, "false"), 0);
    struct bout lit = bout_play(map, text_of(STEPS, "true"), 0);
    assert_true(dark.game->player.inventory.health < 100);
    assert_int_equal(lit.game->player.inventory.health, 100);
    assert_near(first_of_kind(lit.game, "angler")->position.x, 4.7, 0.5);
    game_destroy(dark.game);
    game_destroy(lit.game);
}

TEST(a_stoker_can_be_outflanked_with_the_riveter_alone) {
    struct cost cost = cost_with("riveter", enemy("brute", 9, 5.5));
    assert_true(cost.seconds < 15 && cost.health < 40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_riveter_is_best_against_far_wisps),
        cmocka_unit_test(the_foghorn_is_best_against_a_swarm_close_by),
        cmocka_unit_test(and_against_anglers),
        cmocka_unit_test(the_flare_gun_is_best_against_stokers),
        cmocka_unit_test(leaning_costs_less_health_than_stepping_out),
        cmocka_unit_test(the_torch_keeps_an_angler_off),
        cmocka_unit_test(a_stoker_can_be_outflanked_with_the_riveter_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
