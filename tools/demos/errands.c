#include "demos/errands.h"

#include "demos/fight.h"
#include "demos/talk.h"
#include "rules/places/tags.h"
#include "rules/places/things.h"
#include "rules/player/use.h"

static const double SHOOTING_DISTANCE = 5;
static const double DETOUR_FOR_SUPPLIES = 25; /* as a cost of the survey */
static const double DETOUR_FROM_ROUTE = 6;
static const double SAME_STOREY = 0.6;
static const double SURE_SHARE = 0.6; /* of a destination's radius, that a path ends within */
static const double LOW_HEALTH = 0.45;
enum { MOST_FAILURES = 2 };

/* How much a place is worth going to. The last resort is to work a switch once more. */
enum worth { WORTH_NOTHING, WORTH_LAST_RESORT, WORTH_LEAVING, WORTH_DOING };

static bool is_guard(const struct game *game, const struct actor *actor) {
    return actor_is_mortal(actor) &&
           (actor->target != TC_NONE ||
            (actor->drop != TC_NONE && game->actors[actor->drop].kind->type == KIND_KEY));
}

static bool wants_supplies(const struct game *game, const struct actor *actor, double cost) {
    const struct kind *kind = actor->kind;
    int missing = game->data->player_health - game->player.inventory.health;
    bool urgent =
        actor->target != TC_NONE || kind->gives_weapon != TC_NONE ||
        (kind->gives_health > 0 && missing > game->data->player_health * (1 - LOW_HEALTH));
    return pickup_is_wanted(game, kind) && kind->gives_health <= missing &&
           (urgent || cost < DETOUR_FOR_SUPPLIES);
}

static enum worth worth_of_actor(const struct bot *bot, const struct actor *actor, double cost) {
    const struct game *game = bot->game;
    if (actor->kind->type == KIND_DECORATION && use_can_work(game, actor)) {
        bool has_target = actor->target != TC_NONE && actor->target < MAX_REMEMBERED &&
                          !bot->entered[actor->target];
        return has_target || talk_is_promising(bot, actor) ? WORTH_DOING : WORTH_NOTHING;
    }
    if (actor->kind->type == KIND_TRIGGER && talk_is_promising(bot, actor)) {
        return WORTH_DOING;
    }
    switch (actor->kind->type) {
    case KIND_KEY:
        return WORTH_DOING;
    case KIND_PICKUP:
        return wants_supplies(game, actor, cost) ? WORTH_DOING : WORTH_NOTHING;
    case KIND_SWITCH:
        return actor->state == ACTOR_USED ? WORTH_LAST_RESORT : WORTH_DOING;
    case KIND_TRIGGER:
        return actor->target != TC_NONE ? WORTH_DOING : WORTH_NOTHING;
    case KIND_EXIT:
    case KIND_CRAFT:
        return WORTH_LEAVING;
    default:
        return is_guard(game, actor) && !game->info->has_landscape ? WORTH_DOING : WORTH_NOTHING;
    }
}

static bool can_act_from(const struct search *survey, const struct actor *actor, tc_vec3 feet) {
    const struct game *game = survey->game;
    bool is_used = use_can_work(game, actor);
    double reach = actor->radius + (is_used ? 0.7 : game->info->body.radius);
    if (is_guard(game, actor)) {
        reach = SHOOTING_DISTANCE;
    } else if (actor->position.z > feet.z + game->info->body.height ||
               actor->position.z + actor->height < feet.z) {
        return false;
    }
    if (tc_vec3_flat_distance(actor->position, feet) > reach) {
        return false;
    }
    tc_hit hit = tc_trace(survey->level, tc_vec3_raised(feet, game->info->body.eye),
                          actor_middle(actor), TC_TRACE_SOLID);
    return !hit.hit || (is_used && tc_vec3_distance(hit.point, actor_middle(actor)) < 0.1);
}

static enum worth worth_of_place(const struct bot *bot, const struct path_node *place,
                                 struct errand *errand) {
    const struct game *game = bot->game;
    tc_region region = tc_region_of(bot->survey.level, place->position);
    *errand = (struct errand){.chosen = true, .tag = tags_find(&game->tags, region.target)};
    if (errand->tag != TC_NONE && errand->tag < MAX_REMEMBERED && !bot->entered[errand->tag]) {
        return WORTH_DOING;
    }
    enum worth best = region.exit ? WORTH_LEAVING : WORTH_NOTHING;
    errand->tag = TC_NONE;
    for (int i = 0; i < game->actor_count && i < MAX_REMEMBERED; i++) {
        const struct actor *actor = &game->actors[i];
        if (actor_is_present(actor) && !actor->locked && bot->failures[i] < MOST_FAILURES &&
            can_act_from(&bot->survey, actor, place->position) &&
            worth_of_actor(bot, actor, place->cost) > best) {
            best = worth_of_actor(bot, actor, place->cost);
            errand->actor = actor;
        }
    }
    return best;
}

static void note_path(struct bot *bot, int last) {
    const struct path_node *places = bot->survey.lattice.nodes;
    int length = last == TC_NONE ? 0 : places[last].steps + 1;
    bot->errand.length = length < MAX_PATH_LENGTH ? length : MAX_PATH_LENGTH;
    for (int place = last; length > 0; place = places[place].next) {
        if (--length < MAX_PATH_LENGTH) {
            bot->path[length] = places[place];
        }
    }
}

/* It takes the nearest of the worthiest. */
bool errand_choose(struct bot *bot) {
    enum worth enough = bot->thorough ? WORTH_DOING : WORTH_LEAVING;
    enum worth best = WORTH_NOTHING;
    int goal = TC_NONE;
    survey_begin(&bot->survey);
    for (int place = search_next(&bot->survey); place != TC_NONE && best < enough;
         place = search_next(&bot->survey)) {
        struct errand errand;
        enum worth worth = worth_of_place(bot, &bot->survey.lattice.nodes[place], &errand);
        if (worth > best) {
            best = worth;
            goal = place;
            bot->errand = errand;
        }
    }
    note_path(bot, goal);
    return goal != TC_NONE;
}

bool destination_holds(const struct game *game, const struct destination *goal, tc_vec3 feet) {
    struct player there = {.body = {.size = game->info->body, .position = feet}};
    if (tc_vec3_flat_distance(feet, goal->place) > goal->within) {
        return false;
    }
    if (goal->quarry) {
        return fight_can_shoot(game, player_eye(&there), goal->quarry);
    }
    if (goal->thing) {
        return use_is_within_reach(game->level, &there, goal->thing);
    }
    return !goal->has_height || fabs(feet.z - goal->place.z) < SAME_STOREY;
}

static bool has_supplies_on_the_way(struct bot *bot, const struct path_node *place,
                                    struct errand *errand) {
    const tc_body *body = &bot->game->player.body;
    return bot->manner != MANNER_IGNORE && place->cost < DETOUR_FROM_ROUTE &&
           fabs(place->position.z - body->position.z) <= body->size.step &&
           worth_of_place(bot, place, errand) == WORTH_DOING && errand->actor &&
           errand->actor->kind->type == KIND_PICKUP;
}

bool errand_head_for(struct bot *bot, const struct destination *goal) {
    struct destination inner = *goal;
    inner.within = tc_max(goal->within * SURE_SHARE, goal->within - bot->survey.lattice.spacing);
    int found = TC_NONE;
    double nearest = INFINITY;
    survey_begin(&bot->survey);
    for (int i = search_next(&bot->survey); i != TC_NONE && found == TC_NONE;
         i = search_next(&bot->survey)) {
        const struct path_node *place = &bot->survey.lattice.nodes[i];
        tc_vec3 off = tc_vec3_minus(place->position, goal->place);
        double distance = tc_vec3_length(goal->has_height ? off : tc_vec3_flat(off));
        if (distance < nearest) {
            nearest = distance;
            bot->progress.nearest = place->position;
        }
        if (has_supplies_on_the_way(bot, place, &bot->errand)) {
            found = i;
        } else if (destination_holds(bot->game, &inner, place->position)) {
            bot->errand = (struct errand){.chosen = true, .tag = TC_NONE};
            found = i;
        }
    }
    if (found == TC_NONE) {
        bot->errand = (struct errand){0};
    }
    note_path(bot, found);
    return found != TC_NONE;
}

bool errand_is_done(const struct bot *bot) {
    const struct actor *actor = bot->errand.actor;
    if (!actor) {
        return bot->errand.tag != TC_NONE && bot->entered[bot->errand.tag];
    }
    return !actor_is_present(actor) || (actor->state == ACTOR_USED && actor->age < 2) ||
           (actor->kind->type == KIND_PICKUP && !pickup_is_wanted(bot->game, actor->kind));
}
