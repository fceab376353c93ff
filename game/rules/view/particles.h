/* Exhaust, sparks, smoke and spray. They are only for show, and have their own random numbers. */
#ifndef RULES_VIEW_PARTICLES_H
#define RULES_VIEW_PARTICLES_H

#include "rules/state.h"

#define PART_SIZE 0.1 /* that of a particle which shows its sprite unscaled */

struct puff {
    enum particle_type type;
    int count;
    tc_vec3 position, velocity;
    double size;     /* scales the dots and their scatter; 1 suits a room */
    uint32_t colour; /* of debris */
};

void particles_add(struct game *game, struct puff puff);
void particles_explode(struct game *game, tc_vec3 position, double radius, uint32_t colour);
/* The sprites of the game's "parts", out of a wreck. */
void particles_throw_parts(struct game *game, tc_vec3 position, double size);
/* Where a shot met the level: sparks and a scorch, or spray on the sea. */
void particles_impact(struct game *game, const tc_hit *hit, double blast_radius);

void particles_step(struct game *game);
tc_particle particle_dot(const struct game *game, const struct particle *particle, double between);

#endif
