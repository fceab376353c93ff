#include "rules/player/airframe.h"

#include "rules/combat/damage.h"
#include "rules/player/hull.h"

static const double BOUNCE = 1.25; /* 1 would slide along the surface */
static const double SKIN = 0.03;   /* units kept clear */
static const double FELLING = 0.3; /* the share of its speed at which it strikes scenery */
enum { POINT_COUNT = 9, MOST_BOUNCES = 3 };

static tc_hit trace_from_middle(const struct game *game, tc_vec3 offset) {
    tc_vec3 middle = actor_middle(player_craft(game));
    return tc_trace(game->level, middle, tc_vec3_plus(middle, offset), TC_TRACE_SOLID);
}

/* How much of its wings would be in what is built, in wings. */
static double wings_buried(const struct game *game, double bank) {
    const struct actor *craft = player_craft(game);
    struct flight rolled = {.nose = game->flight.nose, .bank = bank};
    tc_vec3 wing =
        tc_vec3_scaled(attitude_of(craft->yaw, &rolled).side, craft->kind->wings.span / 2);
    double buried = 0;
    for (int side = -1; side <= 1; side += 2) {
        tc_hit hit = trace_from_middle(game, tc_vec3_scaled(wing, side));
        buried += hit.landscape || hit.scenery != TC_NONE ? 0 : 1 - hit.fraction;
    }
    return buried;
}

void airframe_limit_roll(struct game *game, double bank_before) {
    double buried = wings_buried(game, game->flight.bank);
    if (buried > 0 && buried > wings_buried(game, bank_before)) {
        game->flight.bank = bank_before;
        game->flight.spin = 0;
    }
}

/* Its middle, nose, tail, back, belly and four points along the wings. Turning may have put one in
 * a solid, and then it is drawn in to the surface. */
static void find_points(const struct game *game, tc_vec3 points[POINT_COUNT]) {
    const struct actor *craft = player_craft(game);
    const struct wings *wings = &craft->kind->wings;
    struct attitude axes = attitude_of(craft->yaw, &game->flight);
    const tc_vec3 spars[POINT_COUNT / 2] = {
        tc_vec3_scaled(axes.nose, craft->radius), tc_vec3_scaled(axes.roof, wings->thickness / 2),
        tc_vec3_scaled(axes.side, wings->span / 2), tc_vec3_scaled(axes.side, wings->span / 4)};
    points[POINT_COUNT - 1] = actor_middle(craft);
    for (int i = 0; i < POINT_COUNT - 1; i++) {
        tc_vec3 spar = tc_vec3_scaled(spars[i / 2], i % 2 ? 1 : -1);
        tc_hit hit = trace_from_middle(game, spar);
        double clear = hit.hit ? tc_max(0, hit.fraction - SKIN / tc_vec3_length(spar)) : 1;
        points[i] = tc_vec3_moved(actor_middle(craft), spar, clear);
    }
}

static tc_hit first_hit(const struct game *game, const tc_vec3 points[POINT_COUNT],
                        tc_vec3 velocity) {
    tc_vec3 way = tc_vec3_moved(tc_vec3_scaled(velocity, TICK), tc_vec3_unit(velocity), SKIN);
    tc_hit first = {.fraction = INFINITY};
    for (int i = 0; i < POINT_COUNT; i++) {
        tc_hit hit = tc_trace(game->level, points[i], tc_vec3_plus(points[i], way), TC_TRACE_SOLID);
        if (hit.hit && hit.fraction > 0 && hit.fraction < first.fraction) {
            first = hit;
        }
    }
    return first;
}

double airframe_deflect(struct game *game) {
    struct actor *craft = player_craft(game);
    tc_vec3 before = craft->velocity;
    tc_vec3 points[POINT_COUNT];
    find_points(game, points);
    for (int bounces = 0;; bounces++) {
        tc_hit hit = first_hit(game, points, craft->velocity);
        if (!hit.hit) {
            return tc_vec3_distance(before, craft->velocity) / BOUNCE;
        }
        if (bounces == MOST_BOUNCES) { /* it is wedged */
            craft->velocity = (tc_vec3){0};
            return tc_vec3_length(before);
        }
        if (hit.scenery != TC_NONE) {
            scenery_destroy(game, hit.scenery, hit.point);
            craft->velocity = tc_vec3_scaled(craft->velocity, 1 - FELLING * BOUNCE);
        } else {
            craft->velocity = tc_vec3_moved(craft->velocity, hit.normal,
                                            -BOUNCE * tc_vec3_dot(craft->velocity, hit.normal));
        }
    }
}
