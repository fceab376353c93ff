#include "rules/view/scorches.h"

static const double FADING_SHARE = 0.25; /* of its time */

static bool can_bear_a_mark(const struct game *game, const tc_hit *hit) {
    return hit->hit && hit->fraction > 0 && hit->mover == TC_NONE && hit->scenery == TC_NONE &&
           (hit->landscape ? !tc_landscape_is_sea(game->level, hit->point.x, hit->point.y)
                           : hit->material != NULL);
}

void scorches_add(struct game *game, const tc_hit *hit, double scale) {
    struct show *show = &game->show;
    const struct effects *effects = &game->data->effects;
    int sprite = tc_level_find_sprite(game->level, effects->scorch);
    if (sprite == TC_NONE || !can_bear_a_mark(game, hit)) {
        return;
    }
    tc_mark mark = {.sprite = sprite,
                    .position = hit->point,
                    .yaw = (float)vec_yaw(hit->normal),
                    .pitch = (float)vec_pitch(hit->normal),
                    .roll = (float)(360 * random_unit(&show->random)),
                    .scale = (float)scale};
    show->scorches[show->next_scorch] =
        (struct scorch){mark, game->tally.ticks + ticks_of(effects->scorch_seconds)};
    show->next_scorch = (show->next_scorch + 1) % MAX_SCORCHES;
}

void scorches_show(struct game *game, tc_frame *frame) {
    double fading_ticks = FADING_SHARE * game->data->effects.scorch_seconds / TICK;
    frame->marks = game->stage.marks;
    for (int i = 0; i < MAX_SCORCHES; i++) {
        struct scorch scorch = game->show.scorches[(game->show.next_scorch + i) % MAX_SCORCHES];
        int left = scorch.end - game->tally.ticks;
        if (left > 0) {
            scorch.mark.clearness = (float)tc_max(0, 1 - left / fading_ticks);
            game->stage.marks[frame->mark_count++] = scorch.mark;
        }
    }
}
