#include "rules/actors/direction.h"

#include "rules/actors/actors.h"
#include "rules/actors/motion.h"
#include "rules/places/tags.h"
#include "rules/places/things.h"
#include "script/scripts.h"

static const double LONGEST_GLIDE = 1; /* units in a tick; a longer move is not shown on its way */

struct actor *actor_spawn(struct game *game, int kind, tc_vec3 feet, double yaw) {
    int number = game->placed_count;
    while (number < game->actor_count && game->actors[number].direction.serial != 0) {
        number++;
    }
    if (number == game->placed_count + MAX_SPAWNED) {
        return NULL;
    }
    struct actor *actor = actors_put(game, number, kind);
    actor_enter(actor, ACTOR_IDLE);
    actor->direction.serial = ++game->direction.last_serial;
    actor->position = feet;
    motion_settle(game, actor);
    actor->last_position = actor->position;
    actor->yaw = actor->last_yaw = yaw;
    return actor;
}

void actor_remove(struct game *game, struct actor *actor) {
    if (actor_is_mortal(actor) && actor->state < ACTOR_DEAD) {
        tags_lose_guard(&game->tags, actor->target);
        game->tally.enemies -= actor->kind->type == KIND_ENEMY;
    }
    actor_enter(actor, ACTOR_GONE);
}

void actor_place(struct game *game, struct actor *actor, tc_vec3 feet) {
    if (tc_vec3_distance(feet, actor->last_position) > LONGEST_GLIDE) {
        actor->last_position = feet;
    }
    actor->position = feet;
    motion_find_ground(game, actor);
}

void actor_note_touch(struct game *game, struct actor *actor) {
    bool is_touched = game->phase == PHASE_PLAYING && actor_is_present(actor) &&
                      thing_is_touched(game->level, &game->player, actor);
    if (is_touched && !actor->direction.is_touched) {
        scripts_tell(game, (struct happening){HAPPENING_TOUCH, actor, 0});
    }
    actor->direction.is_touched = is_touched;
}
