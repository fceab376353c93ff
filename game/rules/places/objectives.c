/* Nothing is stored for a task: like a switch, it is locked until its tag is set off, and that is
 * what marks it as done. */
#include "rules/places/objectives.h"

#include "rules/places/tags.h"

static bool is_done(const struct actor *task) {
    return task->tag != TC_NONE && !task->locked;
}

/* The one after the last that is done, so that a short cut leaves no stale task behind. */
static const struct actor *current_task(const struct game *game) {
    const struct actor *current = NULL;
    for (int i = game->actor_count - 1; i >= 0; i--) {
        const struct actor *actor = &game->actors[i];
        if (actor->kind->type != KIND_TASK) {
            continue;
        }
        if (is_done(actor)) {
            break;
        }
        current = actor;
    }
    return current;
}

static const struct actor *first_goal(const struct game *game) {
    for (int i = 0; i < game->actor_count; i++) {
        if (game->actors[i].kind->type == KIND_GOAL) {
            return &game->actors[i];
        }
    }
    return NULL;
}

/* The nearest thing that would set off the aim's tag, or else the aim itself. */
static struct objective objective_towards(const struct game *game, const struct actor *aim) {
    struct objective objective = {.exists = true, .place = actor_middle(aim)};
    double least = INFINITY;
    for (int i = 0; aim->locked && i < game->actor_count; i++) {
        const struct actor *actor = &game->actors[i];
        if (!tags_lead_to(&game->tags, actor->target, aim->tag) || !actor_is_present(actor)) {
            continue;
        }
        double distance = tc_vec3_distance(actor->position, game->player.body.position);
        objective.foes_left += actor_is_mortal(actor);
        if (distance < least) {
            objective.place = actor_middle(actor);
            least = distance;
        }
    }
    return objective;
}

struct objective objective_of(const struct game *game) {
    const struct actor *task = current_task(game);
    const struct actor *aim = task || !player_is_aboard(game) ? task : first_goal(game);
    if (!aim) {
        return (struct objective){0};
    }
    struct objective objective = objective_towards(game, aim);
    objective.task = task ? actor_text(task) : NULL;
    return objective;
}
