/* A hash table of square cells, filled afresh each tick. */
#include "rules/actors/crowd.h"

#include <stdlib.h>
#include <string.h>

#include "rules/actors/cargo.h"

static const double CELL_SIZE = 1.5;
static const double SLACK = 0.15;        /* for moves since the update */
static const double PARTING_SPEED = 3.0; /* a second, for each unit of overlap */
enum { MOST_NEIGHBOURS = 24 };           /* so that a heap of actors costs no more than a throng */

bool crowd_create(struct crowd *crowd, int actor_count) {
    crowd->bucket_count = 16;
    while (crowd->bucket_count < 2 * actor_count) {
        crowd->bucket_count *= 2;
    }
    crowd->heads = calloc((size_t)crowd->bucket_count, sizeof *crowd->heads);
    crowd->links = calloc((size_t)actor_count + 1, sizeof *crowd->links);
    crowd->cells = calloc((size_t)actor_count + 1, sizeof *crowd->cells);
    return crowd->heads && crowd->links && crowd->cells;
}

void crowd_destroy(struct crowd *crowd) {
    free(crowd->heads);
    free(crowd->links);
    free(crowd->cells);
}

static int cell_of(double coordinate) {
    return (int)floor(coordinate / CELL_SIZE);
}

static int *bucket_of(const struct crowd *crowd, const int cell[2]) {
    uint32_t mixed = (uint32_t)cell[0] * 73856093U + (uint32_t)cell[1] * 19349663U;
    return &crowd->heads[(mixed >> 4) & (uint32_t)(crowd->bucket_count - 1)];
}

static bool is_member(const struct game *game, const struct actor *actor) {
    return actor_is_present(actor) && (actor->kind->solid || actor_is_mortal(actor)) &&
           actor != player_craft(game);
}

void crowd_update(struct game *game) {
    struct crowd *crowd = &game->crowd;
    memset(crowd->heads, TC_NONE, (size_t)crowd->bucket_count * sizeof *crowd->heads);
    crowd->widest = 0;
    for (int i = 0; i < game->actor_count; i++) {
        const struct actor *actor = &game->actors[i];
        if (is_member(game, actor)) {
            crowd->cells[i][0] = cell_of(actor->position.x);
            crowd->cells[i][1] = cell_of(actor->position.y);
            int *head = bucket_of(crowd, crowd->cells[i]);
            crowd->links[i] = *head;
            *head = i;
            crowd->widest = tc_max(crowd->widest, actor->radius);
        }
    }
}

struct crowd_search crowd_search(const struct game *game, tc_vec3 centre, double reach) {
    double half = reach + game->crowd.widest + SLACK;
    double across = 2 * half / CELL_SIZE + 1;
    if (across * across > game->actor_count) {
        return (struct crowd_search){.game = game, .everyone = true};
    }
    struct crowd_search search = {
        .game = game,
        .low = {cell_of(centre.x - half), cell_of(centre.y - half)},
        .high = {cell_of(centre.x + half), cell_of(centre.y + half)},
    };
    memcpy(search.cell, search.low, sizeof search.cell);
    search.next = *bucket_of(&game->crowd, search.cell);
    return search;
}

static bool enter_next_cell(struct crowd_search *search) {
    if (++search->cell[0] > search->high[0]) {
        search->cell[0] = search->low[0];
        search->cell[1]++;
    }
    search->next = *bucket_of(&search->game->crowd, search->cell);
    return search->cell[1] <= search->high[1];
}

static int next_candidate(struct crowd_search *search) {
    const struct crowd *crowd = &search->game->crowd;
    if (search->everyone) {
        return search->next < search->game->actor_count ? search->next++ : TC_NONE;
    }
    do {
        while (search->next != TC_NONE) {
            int index = search->next;
            search->next = crowd->links[index];
            if (memcmp(crowd->cells[index], search->cell, sizeof search->cell) == 0) {
                return index;
            }
        }
    } while (enter_next_cell(search));
    return TC_NONE;
}

struct actor *crowd_next(struct crowd_search *search) {
    for (int index = next_candidate(search); index != TC_NONE; index = next_candidate(search)) {
        if (is_member(search->game, &search->game->actors[index])) {
            return &search->game->actors[index];
        }
    }
    return NULL;
}

/* The speed towards the obstacle is held to what closes the gap in one tick. */
tc_vec3 body_avoid(const tc_body *body, tc_vec3 position, double radius, double height) {
    tc_vec3 away = tc_vec3_flat(tc_vec3_minus(body->position, position));
    double gap = tc_vec3_length(away) - body->size.radius - radius;
    if (gap > 1 || body->position.z >= position.z + height ||
        position.z >= body->position.z + body->size.height) {
        return body->velocity;
    }
    away = tc_vec3_unit(away);
    double least = gap > 0 ? -gap / TICK : tc_min(-gap, 1) * PARTING_SPEED;
    return tc_vec3_moved(body->velocity, away,
                         tc_max(0, least - tc_vec3_dot(body->velocity, away)));
}

tc_vec3 crowd_avoid(const struct game *game, const tc_body *body, const struct actor *self) {
    tc_body steered = *body;
    struct crowd_search search = crowd_search(game, body->position, body->size.radius);
    const struct actor *other;
    for (int seen = 0; (search.everyone || seen < MOST_NEIGHBOURS) && (other = crowd_next(&search));
         seen++) {
        bool is_step = !self && cargo_is_step(game, other, body->position);
        if (other != self && other->kind->solid && !is_step) {
            steered.velocity = body_avoid(&steered, other->position, other->radius, other->height);
        }
    }
    return steered.velocity;
}
