#include "rules/view/streaks.h"

enum { STREAK_TICKS = 7, WHITE = 0xffffff };

static const double MUZZLE_DROP = 0.14;      /* of the body's height */
static const double CRAFT_MUZZLE_DROP = 0.6; /* of its radius */
static const double MEETS_AIM_AT = 10; /* units from the eye; in a craft, of its radii times 3 */
static const double NEAREST = 0.35;    /* to the camera, for a dot to be shown */
static const double THICKNESS = 0.012; /* units */
static const double THINNEST = 0.005;  /* of the distance */
static const double THICKEST = 0.01;
static const double SPACING = 0.004; /* likewise, as the dots are seen */
static const double LONGEST_GAP = 0.2;
static const double BEAM_OVERSHOOT = 2;
static const double WHITE_SECONDS = 0.3; /* before the shot, for which a beam is white */

struct ruler {
    struct game *game;
    tc_frame *frame;
    int dots_left;
};

void streaks_add(struct game *game, struct streak_style style, tc_vec3 from, tc_vec3 to) {
    struct show *show = &game->show;
    if (style.is_shown) {
        show->streaks[show->next_streak] =
            (struct streak){from, to, style.colour, game->tally.ticks + STREAK_TICKS};
        show->next_streak = (show->next_streak + 1) % MAX_STREAKS;
    }
}

tc_vec3 streaks_from_muzzle(const struct game *game, tc_vec3 point) {
    const tc_body_size *size = &game->player.body.size;
    bool aboard = player_is_aboard(game);
    double drop = aboard ? CRAFT_MUZZLE_DROP * size->radius : MUZZLE_DROP * size->height;
    double meeting = MEETS_AIM_AT * (aboard ? 3 * size->radius : 1);
    double gone = tc_vec3_distance(point, player_eye(&game->player)) / meeting;
    return tc_vec3_raised(point, -drop * tc_max(0, 1 - gone));
}

/* The dots are evenly spaced as they are seen, so a line that points at the eye takes few. */
static void rule(struct ruler *ruler, struct streak line, double strength, bool adds) {
    tc_vec3 way = tc_vec3_unit(tc_vec3_minus(line.to, line.from));
    double length = tc_vec3_distance(line.from, line.to);
    for (double gone = 0; gone < length && ruler->dots_left > 0; ruler->dots_left--) {
        tc_vec3 point = tc_vec3_moved(line.from, way, gone);
        tc_vec3 sight = tc_vec3_minus(point, ruler->frame->camera.position);
        double distance = tc_max(tc_vec3_length(sight), NEAREST);
        double along = tc_vec3_dot(tc_vec3_unit(sight), way);
        double across = sqrt(tc_max(1 - along * along, 1e-6));
        if (distance > NEAREST) {
            ruler->game->stage.particles[ruler->frame->particle_count++] = (tc_particle){
                .position = point,
                .size = (float)tc_clamp(THICKNESS, THINNEST * distance, THICKEST * distance),
                .colour = line.colour,
                .adds = adds,
                .clearness = (float)(1 - strength)};
        }
        gone +=
            distance * (distance > NEAREST ? tc_min(SPACING / across, LONGEST_GAP) : LONGEST_GAP);
    }
}

static void show_beam(struct ruler *ruler, const struct actor *enemy) {
    double left = enemy->kind->wind_up - enemy->age * TICK;
    if (left < 0) {
        return;
    }
    tc_vec3 from = actor_eye(enemy);
    tc_vec3 past =
        tc_vec3_moved(enemy->aim, tc_vec3_unit(tc_vec3_minus(enemy->aim, from)), BEAM_OVERSHOOT);
    tc_vec3 to =
        tc_vec3_mixed(from, past, tc_trace(ruler->game->level, from, past, TC_TRACE_SHOT).fraction);
    rule(ruler,
         (struct streak){from, to, left < WHITE_SECONDS ? WHITE : enemy->kind->beam.colour, 0},
         mix(1, 0.6, left / tc_max(enemy->kind->wind_up, TICK)), false);
}

void streaks_show(struct game *game, tc_frame *frame) {
    struct ruler ruler = {game, frame, MAX_STREAK_DOTS};
    for (int i = 0; i < game->actor_count; i++) {
        const struct actor *actor = &game->actors[i];
        if (actor->state == ACTOR_ATTACKING && actor->kind->beam.is_shown) {
            show_beam(&ruler, actor);
        }
    }
    for (int i = 0; i < MAX_STREAKS; i++) {
        struct streak line = game->show.streaks[i];
        double left = (double)(line.end - game->tally.ticks) / STREAK_TICKS;
        if (left > 0) {
            rule(&ruler, line, 0.7 * left, true);
        }
    }
}
