#include "rules/view/hits.h"

#include "rules/events.h"
#include "rules/view/gleams.h"
#include "rules/view/particles.h"
#include "rules/view/streaks.h"

enum { FLASH_TICKS = 5, GLANCE_COLOUR = 0xa8d0ff };

static const struct gleam HURT_GLEAM = {0xfff0d0, 1.4, 0.7};
static const struct gleam KILL_GLEAM = {0xffb060, 3, 0.8};
static const double GLEAM_SECONDS = 0.1;
static const double KILL_GLEAM_SECONDS = 0.3;
static const double GLEAM_STANDS_OFF = 0.3; /* towards the eye, or it would light only the inside */
static const double GLANCE_LENGTH = 1.2;
static const double UNDERFOOT = 0.01; /* harm from nearer has no direction */
static const double SAME_SIDE = 0.95; /* the cosine of 18 degrees */

/* Whether it is the first of this tick, in which pellets come together. The greatest is marked. */
static bool mark(struct show *show, enum hit_sort sort) {
    bool is_first = show->hit_marker < 1;
    show->hit = is_first || sort > show->hit ? sort : show->hit;
    show->hit_marker = 1;
    return is_first;
}

static tc_vec3 before(const struct game *game, tc_vec3 point) {
    tc_vec3 to_eye = tc_vec3_minus(player_eye(&game->player), point);
    return tc_vec3_plus(point, tc_vec3_limited(to_eye, GLEAM_STANDS_OFF));
}

void hits_show_hurt(struct game *game, struct actor *actor, tc_vec3 point) {
    double size = tc_clamp(actor->radius * 3, 0.8, 3);
    particles_add(game, (struct puff){PARTICLE_SPARK, 7, point, {0, 0, 0.5}, size, 0});
    if (!actor_is_mortal(actor) || !actor_is_present(actor)) {
        return;
    }
    particles_add(game,
                  (struct puff){PARTICLE_DEBRIS, 3, point, {0, 0, 1}, size, actor->kind->colour});
    actor->flash_end = game->tally.ticks + FLASH_TICKS;
    if (mark(&game->show, HIT_HURT)) {
        gleams_flash(game, HURT_GLEAM, before(game, point), GLEAM_SECONDS);
        sound_play_named(game, "hit_marker", NULL);
    }
}

void hits_show_glance(struct game *game, tc_vec3 point, tc_vec3 way) {
    tc_vec3 stray = random_vector(&game->show.random, 1);
    tc_vec3 aside =
        tc_vec3_moved(tc_vec3_scaled(tc_vec3_right(way), stray.x > 0 ? 1 : -1), way, -0.4);
    tc_vec3 off = tc_vec3_unit(tc_vec3_raised(aside, 0.2 + fabs(stray.z)));
    streaks_add(game, (struct streak_style){true, GLANCE_COLOUR}, point,
                tc_vec3_moved(point, off, GLANCE_LENGTH));
    particles_add(game, (struct puff){PARTICLE_SPARK, 3, point, tc_vec3_scaled(off, 4), 0.8, 0});
    if (mark(&game->show, HIT_GLANCED)) {
        sound_play_named(game, "glance", &point);
    }
}

void hits_show_kill(struct game *game, const struct actor *actor) {
    double size = tc_clamp(actor->radius * 4, 0.8, 4);
    tc_vec3 middle = actor_middle(actor);
    mark(&game->show, HIT_KILLED);
    particles_add(
        game, (struct puff){PARTICLE_DEBRIS, 18, middle, {0, 0, 1.5}, size, actor->kind->colour});
    particles_add(game, (struct puff){PARTICLE_SPARK, 24, middle, {0, 0, 1}, size, 0});
    if (actor->kind->type == KIND_ENEMY && game->data->effects.part_count > 0) {
        struct gleam gleam = KILL_GLEAM;
        gleam.radius *= size;
        particles_throw_parts(game, middle, size);
        particles_add(game, (struct puff){PARTICLE_FLAME, 5, middle, {0, 0, 0.5}, size * 0.6, 0});
        gleams_flash(game, gleam, before(game, middle), KILL_GLEAM_SECONDS);
    }
}

void hits_show_wound(struct game *game, tc_vec3 from) {
    struct show *show = &game->show;
    tc_vec3 feet = game->player.body.position;
    if (tc_vec3_flat_distance(from, feet) < UNDERFOOT) {
        return;
    }
    int last = (show->next_wound + MAX_WOUNDS - 1) % MAX_WOUNDS;
    bool is_same_side =
        tc_vec3_dot(tc_vec3_unit(tc_vec3_minus(from, feet)),
                    tc_vec3_unit(tc_vec3_minus(show->wounds[last].from, feet))) > SAME_SIDE;
    int place = is_same_side ? last : show->next_wound;
    show->wounds[place] = (struct wound){from, game->tally.ticks + WOUND_TICKS};
    show->next_wound = (place + 1) % MAX_WOUNDS;
}
