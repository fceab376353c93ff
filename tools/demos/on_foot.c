#include "demos/on_foot.h"

#include "demos/controls.h"
#include "demos/errands.h"
#include "demos/fight.h"
#include "rules/player/use.h"

static const double ARRIVED = 0.22;
static const double STRAYED = 0.9;
enum { GAZE_AHEAD = 6, STUCK_TICKS = 120, LIFT_PATIENCE_TICKS = 900 };

static bool stands_on(const struct game *game, int lift) {
    const tc_body *body = &game->player.body;
    return tc_body_room(game->level, &body->size, body->position).ground_mover == lift;
}

static bool must_wait_for(const struct game *game, const struct path_node *place) {
    return place->lift != TC_NONE && game->movers[place->lift].position != place->lift_position &&
           (place->ride || !stands_on(game, place->lift));
}

static void tick_off_places(struct bot *bot) {
    struct errand *errand = &bot->errand;
    while (errand->reached < errand->length &&
           !must_wait_for(bot->game, &bot->path[errand->reached]) &&
           tc_vec3_flat_distance(bot->path[errand->reached].position,
                                 bot->game->player.body.position) < ARRIVED) {
        errand->reached++;
        errand->idle_ticks = 0;
    }
}

static void gaze_at(const struct player *player, tc_vec3 feet, struct command *command) {
    feet.z = mix(player->body.position.z, feet.z, 0.3) + player->body.size.eye;
    if (tc_vec3_flat_distance(feet, player->body.position) > 0.1) {
        controls_aim(player, feet, command);
    }
}

static void follow_path(struct bot *bot, struct command *command) {
    const struct player *player = &bot->game->player;
    const struct errand *errand = &bot->errand;
    const struct path_node *next = &bot->path[errand->reached];
    int far = errand->reached + GAZE_AHEAD < errand->length ? errand->reached + GAZE_AHEAD
                                                            : errand->length - 1;
    tc_vec3 way = tc_vec3_flat(tc_vec3_minus(next->position, player->body.position));
    if (!must_wait_for(bot->game, next)) {
        gaze_at(player, bot->path[far].position, command);
        controls_move(player, tc_vec3_unit(way), command);
        return;
    }
    gaze_at(player, next->ride ? bot->path[far].position : next->position, command);
    controls_move(player, tc_vec3_scaled(way, next->ride ? 2 : 0), command);
    if (use_find_mover(bot->game) == next->lift) {
        controls_tap_use(bot->game, command);
    }
}

static void finish_errand(struct bot *bot, struct command *command) {
    const struct player *player = &bot->game->player;
    const struct actor *actor = bot->errand.actor;
    tc_vec3 goal = actor ? actor->position : bot->path[bot->errand.length - 1].position;
    gaze_at(player, goal, command);
    if (actor && use_find_actor(bot->game) == actor) {
        controls_tap_use(bot->game, command);
    } else {
        controls_move(player, tc_vec3_scaled(tc_vec3_minus(goal, player->body.position), 3),
                      command);
    }
}

static const struct path_node *next_place(const struct bot *bot) {
    return &bot->path[bot->errand.reached - (bot->errand.reached == bot->errand.length)];
}

bool on_foot_is_stuck(const struct bot *bot) {
    return bot->errand.chosen &&
           bot->errand.idle_ticks >
               (next_place(bot)->lift != TC_NONE ? LIFT_PATIENCE_TICKS : STUCK_TICKS);
}

bool on_foot_needs_plan(struct bot *bot) {
    const struct errand *errand = &bot->errand;
    if (!errand->chosen || errand_is_done(bot)) {
        return true;
    }
    bool arrived = errand->reached == errand->length;
    if (on_foot_is_stuck(bot)) {
        if (errand->actor && arrived) {
            bot->failures[errand->actor - bot->game->actors]++;
        }
        return true;
    }
    tc_vec3 off = tc_vec3_minus(next_place(bot)->position, bot->game->player.body.position);
    return tc_vec3_length(next_place(bot)->lift == TC_NONE ? off : tc_vec3_flat(off)) > STRAYED;
}

bool on_foot_fight(struct bot *bot, struct command *command) {
    const struct actor *foe = survey_is_harmful(bot->game, bot->game->player.body.position)
                                  ? NULL
                                  : fight_shoot(bot, command);
    if (foe && bot->manner == MANNER_DODGE) {
        fight_dodge(bot, foe, command);
    }
    return foe != NULL;
}

void on_foot_advance(struct bot *bot, struct command *command) {
    const struct player *player = &bot->game->player;
    if (player->region_target != TC_NONE && player->region_target < MAX_REMEMBERED) {
        bot->entered[player->region_target] = true;
    }
    bot->errand.idle_ticks++;
    tick_off_places(bot);
    if (bot->errand.reached < bot->errand.length) {
        follow_path(bot, command);
    } else if (bot->errand.chosen) {
        finish_errand(bot, command);
    }
}

bool on_foot_decide(struct bot *bot, struct command *command) {
    if (on_foot_fight(bot, command)) {
        return true;
    }
    if (on_foot_needs_plan(bot) && bot->game->player.body.on_ground && !errand_choose(bot)) {
        return false;
    }
    on_foot_advance(bot, command);
    return true;
}
