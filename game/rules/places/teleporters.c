#include "rules/places/teleporters.h"

#include <string.h>

#include "rules/combat/damage.h"
#include "rules/events.h"
#include "rules/places/storeys.h"
#include "rules/player/walking.h"

/* More than one, since a wall may have slowed the player since they crossed. */
static const double TICKS_TO_NOTICE = 2;

const tc_thing *teleporter_destination(const tc_level_info *info, const tc_thing *teleporter) {
    for (int i = 0; teleporter->target && i < info->thing_count; i++) {
        const tc_thing *thing = &info->things[i];
        if (thing != teleporter && thing->tag && strcmp(thing->tag, teleporter->target) == 0) {
            return thing;
        }
    }
    return NULL;
}

static bool has_passed_through(const tc_body *body, const struct actor *gate) {
    tc_vec3 front = vec_of_yaw(gate->yaw);
    tc_vec3 offset = tc_vec3_minus(body->position, gate->position);
    double depth = -tc_vec3_dot(offset, front);
    return depth > 0 && depth < -tc_vec3_dot(body->velocity, front) * TICKS_TO_NOTICE * TICK &&
           fabs(tc_vec3_dot(offset, tc_vec3_right(front))) <= gate->radius;
}

void teleporter_meet_player(struct game *game, const struct actor *teleporter) {
    if (game->phase != PHASE_PLAYING || player_is_aboard(game) ||
        !has_passed_through(&game->player.body, teleporter) ||
        floor_lies_between(game->level, player_middle(&game->player), teleporter->position)) {
        return;
    }
    const tc_thing *destination = teleporter_destination(game->info, teleporter->thing);
    if (destination && walking_place(game, destination->position)) {
        game->player.yaw = angle_wrap(destination->yaw);
        game->show.bonus = 1;
        sound_play(game, teleporter->kind->sounds[CRY_USE], NULL);
        actor_show_text(game, teleporter);
    }
}
