/* Each verb's function takes one tick, and returns whether its step is done. */
#include "demos/steps.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "demos/airway.h"
#include "demos/aloft.h"
#include "demos/controls.h"
#include "demos/errands.h"
#include "demos/fight.h"
#include "demos/on_foot.h"
#include "rules/places/objectives.h"
#include "rules/player/use.h"

enum { MOST_SETBACKS = 8, REST_TICKS = 2 * TICKS_PER_SECOND, RECENT_MESSAGES = 3 };

static const double ARRIVED = 0.35;
static const double USING_DISTANCE = 0.95;
static const double GROUP_RADIUS = 3; /* round a place, of the enemies that are meant */
static const double HUNTING_DISTANCE = 9;
static const double PATIENCE = 90;       /* seconds for a step, not counting fights on the way */
static const double SHORT_PATIENCE = 12; /* for one that finds no way by itself */
static const double STRIDE_AHEAD = 0.3;  /* at which a brink or a ledge makes it jump */
static const double DUCKING_SECONDS = 0.9;
static const double LEANING_SECONDS = 2;

void steps_give_up(struct bot *bot, const char *format, ...) {
    if (!*bot->trouble) {
        va_list values;
        va_start(values, format);
        vsnprintf(bot->trouble, sizeof bot->trouble, format, values);
        va_end(values);
    }
}

bool steps_roam(struct bot *bot, struct command *command) {
    return player_is_aboard(bot->game) ? aloft_decide(bot, command) : on_foot_decide(bot, command);
}

static double or_else(double given, double usual) {
    return given > 0 ? given : usual;
}

static bool has_lasted(const struct bot *bot, double seconds) {
    return bot->progress.idle_ticks >= ticks_of(seconds);
}

/* With no height, a place is level with the eye. */
static tc_vec3 sight_of(const struct bot *bot, const struct step *step) {
    tc_vec3 place = step->place;
    place.z = step->has_height ? place.z : player_eye(&bot->game->player).z;
    return place;
}

static bool fights(struct bot *bot, struct command *command) {
    bool does = on_foot_fight(bot, command);
    bot->progress.idle_ticks -= does;
    return does;
}

static void meet_setback(struct bot *bot, bool has_way) {
    struct progress *progress = &bot->progress;
    progress->rest = has_way ? 0 : REST_TICKS;
    if (++progress->setbacks < MOST_SETBACKS) {
        return;
    }
    if (has_way) {
        steps_give_up(bot, "was stopped again and again");
    } else {
        steps_give_up(bot, "found no way nearer than (%.1f, %.1f, %.1f)", progress->nearest.x,
                      progress->nearest.y, progress->nearest.z);
    }
}

/* It waits a while for a way to open. */
static bool travel(struct bot *bot, struct destination goal, struct command *command) {
    const tc_body *body = &bot->game->player.body;
    if (body->on_ground && destination_holds(bot->game, &goal, body->position)) {
        return true;
    }
    count_down(&bot->progress.rest);
    if (bot->progress.rest == 0 && body->on_ground && on_foot_needs_plan(bot)) {
        bool was_stopped = on_foot_is_stuck(bot) && !bot->errand.actor;
        bool has_way = errand_head_for(bot, &goal);
        if (was_stopped || !has_way) {
            meet_setback(bot, has_way);
        }
    }
    on_foot_advance(bot, command);
    return false;
}

static struct destination destination_of(const struct step *step, double usual) {
    return (struct destination){step->place, step->has_height,
                                .within = or_else(step->within, usual)};
}

static bool go(struct bot *bot, const struct step *step, struct command *command) {
    return !fights(bot, command) && travel(bot, destination_of(step, ARRIVED), command);
}

/* A teleporter on the way ends it too. */
static bool walk(struct bot *bot, const struct step *step, struct command *command) {
    const struct player *player = &bot->game->player;
    struct destination goal = destination_of(step, ARRIVED);
    tc_vec3 way = tc_vec3_flat(tc_vec3_minus(step->place, player->body.position));
    bool has_leapt = bot->progress.ticks > 1 &&
                     tc_vec3_flat_distance(bot->progress.nearest, player->body.position) > 1;
    bot->progress.nearest = player->body.position;
    if (tc_vec3_length(way) > ARRIVED) {
        controls_aim(player, tc_vec3_plus(player_eye(player), way), command);
    }
    controls_move(player, tc_vec3_scaled(way, 1 / ARRIVED), command);
    return has_leapt ||
           (player->body.on_ground && destination_holds(bot->game, &goal, player->body.position));
}

static bool jump(struct bot *bot, const struct step *step, struct command *command) {
    const tc_body *body = &bot->game->player.body;
    tc_vec3 way = tc_vec3_unit(tc_vec3_flat(tc_vec3_minus(step->place, body->position)));
    tc_body probe = {.size = body->size, .position = body->position};
    tc_contact contact = search_probe(bot->game->level, &probe, tc_vec3_scaled(way, STRIDE_AHEAD));
    if (contact.hit_wall || probe.position.z < body->position.z - body->size.step) {
        command->buttons |= COMMAND_CLIMB;
    }
    command->buttons |= COMMAND_RUN;
    return walk(bot, step, command);
}

/* A thing that is there has the use, or else a door or a lift. */
static const struct actor *usable_at(const struct game *game, const struct step *step) {
    struct destination near = destination_of(step, USING_DISTANCE);
    const struct actor *found = NULL;
    for (int i = 0; i < game->actor_count; i++) {
        const struct actor *actor = &game->actors[i];
        if (actor_is_present(actor) && use_can_work(game, actor) &&
            destination_holds(game, &near, actor->position)) {
            near.within = tc_vec3_flat_distance(actor->position, step->place);
            found = actor;
        }
    }
    return found;
}

static bool use(struct bot *bot, const struct step *step, struct command *command) {
    const struct game *game = bot->game;
    if (bot->progress.phase == 1) {
        return true;
    }
    const struct actor *actor = usable_at(game, step);
    struct destination goal = destination_of(step, USING_DISTANCE);
    goal.within += actor ? actor->radius : 0;
    goal.thing = actor;
    if (!player_is_aboard(game) && (fights(bot, command) || !travel(bot, goal, command))) {
        return false;
    }
    bool faces = player_is_aboard(game) ||
                 controls_aim(&game->player, actor ? actor_middle(actor) : sight_of(bot, step),
                              command) < 10;
    if (faces && !(game->player.buttons & COMMAND_USE)) {
        if (!player_is_aboard(game) && !use_find_actor(game) && use_find_mover(game) == TC_NONE) {
            steps_give_up(bot, "found nothing to use");
        }
        command->buttons |= COMMAND_USE;
        bot->progress.phase = 1;
    }
    return false;
}

static bool look(struct bot *bot, const struct step *step, struct command *command) {
    if (!fights(bot, command)) {
        controls_aim(&bot->game->player, sight_of(bot, step), command);
    }
    return !step->until && has_lasted(bot, or_else(step->seconds, 1));
}

/* With no time given, it fires once. */
static bool shoot(struct bot *bot, const struct step *step, struct command *command) {
    const struct player *player = &bot->game->player;
    if (bot->progress.phase == 1 && !step->until && has_lasted(bot, step->seconds)) {
        return true;
    }
    int weapon = bot->weapon == TC_NONE ? player->inventory.weapon : bot->weapon;
    command->weapon = (uint8_t)(weapon + 1);
    if (controls_aim(player, fight_aim_for(bot->game, sight_of(bot, step), (tc_vec3){0}), command) <
            0.5 &&
        weapon == player->inventory.weapon && player->raising == 0 && player->cooldown == 0) {
        command->buttons |= COMMAND_FIRE;
        bot->progress.phase = 1;
    }
    return false;
}

/* The one that is nearest to the player, of those round the step's place. */
static const struct actor *enemy_at(const struct game *game, const struct step *step) {
    const struct actor *found = NULL;
    double nearest = INFINITY;
    for (int i = 0; i < game->actor_count; i++) {
        const struct actor *actor = &game->actors[i];
        tc_vec3 off = tc_vec3_minus(actor->position, step->place);
        double distance = tc_vec3_distance(actor->position, game->player.body.position);
        if (actor->kind->type == KIND_ENEMY && actor_is_present(actor) && distance < nearest &&
            tc_vec3_length(step->has_height ? off : tc_vec3_flat(off)) <
                or_else(step->within, GROUP_RADIUS)) {
            nearest = distance;
            found = actor;
        }
    }
    return found;
}

/* Out, shoot, and back before the peek has run out. */
static bool lean(struct bot *bot, const struct step *step, struct command *command) {
    const struct player *player = &bot->game->player;
    const struct actor *enemy = enemy_at(bot->game, step);
    int out = ticks_of(or_else(bot->game->data->peek, LEANING_SECONDS));
    bool is_out = enemy && bot->progress.ticks % (out + ticks_of(DUCKING_SECONDS)) < out;
    command->lean = (int8_t)(is_out ? step->side * COMMAND_FULL : 0);
    if (!fight_shoot(bot, command) && enemy) {
        controls_aim(player, actor_middle(enemy), command);
    }
    controls_move(player,
                  tc_vec3_scaled(tc_vec3_minus(bot->progress.station, player->body.position), 2),
                  command);
    return !enemy && player->lean == 0;
}

static bool hunt(struct bot *bot, const struct step *step, struct command *command) {
    const struct actor *enemy = enemy_at(bot->game, step);
    if (enemy && !fights(bot, command)) {
        struct destination goal = {enemy->position, .within = HUNTING_DISTANCE, .quarry = enemy};
        travel(bot, goal, command);
    }
    return !enemy;
}

static bool stay(struct bot *bot, const struct step *step, struct command *command) {
    if (player_is_aboard(bot->game)) {
        fight_shoot(bot, command);
    } else {
        on_foot_fight(bot, command);
    }
    return !step->until && has_lasted(bot, step->seconds);
}

static bool roam(struct bot *bot, const struct step *step, struct command *command) {
    bot->thorough = true;
    bool is_done = !steps_roam(bot, command) || has_lasted(bot, step->seconds);
    bot->thorough = false;
    if (is_done && step->until) {
        steps_give_up(bot, "was not told \"%s\"", step->until);
    }
    return is_done;
}

static bool choose(struct bot *bot, const struct step *step, struct command *command) {
    if (step->verb == VERB_TORCH) {
        bot->torch_switched = step->choice != bot->game->data->torch.starts_on;
    } else if (step->verb == VERB_WEAPON) {
        bot->weapon = step->choice;
        command->weapon = (uint8_t)(step->choice + 1);
    } else {
        bot->manner = (enum manner)step->choice;
    }
    return true;
}

static bool has_been_told(const struct game *game, const char *words) {
    int count = 0;
    const struct log_entry *log = story_log(game, &count);
    const char *task = objective_of(game).task;
    bool has = task && strstr(task, words);
    for (int i = (int)tc_max(0, count - RECENT_MESSAGES); i < count; i++) {
        has |= log[i].text && strstr(log[i].text, words);
    }
    return has;
}

static double patience_for(const struct step *step) {
    return or_else(step->seconds,
                   step->verb == VERB_WALK || step->verb == VERB_JUMP ? SHORT_PATIENCE : PATIENCE);
}

static void go_on(struct bot *bot, const struct step *step) {
    bool has_moved = step->verb <= VERB_JUMP || step->verb == VERB_FLY;
    tc_vec3 station =
        verb_has_place(step->verb) ? bot->game->player.body.position : bot->progress.station;
    bot->progress = (struct progress){.step = bot->progress.step + 1,
                                      .station = has_moved ? step->place : station};
    bot->errand = (struct errand){0};
}

void steps_decide(struct bot *bot, struct command *command) {
    static bool (*const verbs[VERB_COUNT])(struct bot *, const struct step *, struct command *) = {
        [VERB_GO] = go,          [VERB_WALK] = walk,
        [VERB_JUMP] = jump,      [VERB_USE] = use,
        [VERB_LOOK] = look,      [VERB_SHOOT] = shoot,
        [VERB_LEAN] = lean,      [VERB_HUNT] = hunt,
        [VERB_FLY] = airway_fly, [VERB_LAND] = airway_land,
        [VERB_WAIT] = stay,      [VERB_ROAM] = roam,
        [VERB_TORCH] = choose,   [VERB_WEAPON] = choose,
        [VERB_FIGHT] = choose};
    const struct step *step = &bot->route->steps[bot->progress.step];
    if ((step->verb == VERB_FLY || step->verb == VERB_LAND) && !player_is_aboard(bot->game)) {
        steps_give_up(bot, "was not in a craft");
        return;
    }
    bot->progress.ticks++;
    bot->progress.idle_ticks++;
    command->buttons |= (step->runs ? COMMAND_RUN : 0) | (step->crouches ? COMMAND_DESCEND : 0);
    if ((step->until && has_been_told(bot->game, step->until)) ||
        verbs[step->verb](bot, step, command)) {
        if (!*bot->trouble) {
            go_on(bot, step);
        }
    } else if (has_lasted(bot, patience_for(step) + 2)) {
        steps_give_up(bot, "took too long");
    }
}
