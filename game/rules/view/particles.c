#include "rules/view/particles.h"

enum { RAMP_STEPS = 4 };

static const struct behaviour {
    double seconds, scatter, gravity, size, growth, drag;
    uint32_t ramp[RAMP_STEPS]; /* from young to old; none keeps the puff's colour */
} behaviours[] = {
    [PARTICLE_EXHAUST] = {0.6, 0.5, 1.5, 0.03, 0, 0, {0xffffff, 0xffe060, 0xff8020, 0xc02010}},
    [PARTICLE_SPARK] = {0.4, 2.2, 6, 0.012, 0, 0, {0xffffff, 0xffe060, 0xff8020, 0xc02010}},
    [PARTICLE_DEBRIS] = {1.1, 1.5, 7, 0.022, 0, 0, {0}},
    [PARTICLE_SMOKE] = {1.4, 0.25, -0.6, 0.03, 0.6, 0.03, {0x505050, 0x686868, 0x808080, 0x989898}},
    [PARTICLE_SPRAY] = {0.9, 1.0, 5, 0.025, 0, 0, {0xffffff, 0xccccff, 0x8888ee, 0x8888cc}},
    [PARTICLE_FLAME] = {0.45, 2.4, -1, 0.07, -0.6, 0.1, {0xffffe0, 0xffd040, 0xff7018, 0x802010}},
};

static const double FARTHEST = 80; /* from the player, for any to be made */

void particles_add(struct game *game, struct puff puff) {
    struct show *show = &game->show;
    const struct behaviour *behaviour = &behaviours[puff.type];
    if (show->particle_count == MAX_PARTICLES ||
        tc_vec3_distance(puff.position, game->player.body.position) > FARTHEST) {
        return;
    }
    double ground_z = tc_min(tc_point_room(game->level, puff.position).ground_z, puff.position.z);
    for (int i = 0; i < puff.count && show->particle_count < MAX_PARTICLES; i++) {
        tc_vec3 scatter = tc_vec3_limited(random_vector(&show->random, 1), 1);
        show->particles[show->particle_count++] = (struct particle){
            .position = puff.position,
            .velocity = tc_vec3_moved(puff.velocity, scatter, behaviour->scatter * puff.size),
            .ground_z = ground_z,
            .size = behaviour->size * puff.size,
            .type = puff.type,
            .colour = puff.colour,
            .life = ticks_of(behaviour->seconds * (0.5 + random_unit(&show->random))),
        };
    }
}

void particles_explode(struct game *game, tc_vec3 position, double radius, uint32_t colour) {
    double size = tc_clamp(radius * 0.7, 0.5, 4);
    particles_add(game, (struct puff){PARTICLE_FLAME, 48, position, {0, 0, 0.5}, size, 0});
    particles_add(game, (struct puff){PARTICLE_SPARK, 40, position, {0, 0, 1}, size * 1.4, 0});
    particles_add(game, (struct puff){PARTICLE_DEBRIS, 20, position, {0, 0, 2}, size, colour});
    particles_add(game, (struct puff){PARTICLE_SMOKE, 20, position, {0, 0, 0.3}, size * 1.6, 0});
}

void particles_impact(struct game *game, const tc_hit *hit) {
    tc_vec3 place = tc_vec3_moved(hit->point, hit->normal, 0.03);
    double size = tc_clamp(tc_vec3_distance(place, game->player.body.position) / 6, 0.7, 3);
    if (hit->landscape && tc_landscape_is_sea(game->level, place.x, place.y)) {
        particles_add(game, (struct puff){PARTICLE_SPRAY, 16, place, {0, 0, 2.5}, size, 0});
        return;
    }
    particles_add(
        game, (struct puff){PARTICLE_SPARK, 6, place, tc_vec3_scaled(hit->normal, 1.5), size, 0});
    particles_add(
        game, (struct puff){PARTICLE_SMOKE, 1, place, tc_vec3_scaled(hit->normal, 0.2), size, 0});
}

/* Spray vanishes on the ground. The rest bounce, at half their speed. */
static void move(struct particle *particle) {
    const struct behaviour *behaviour = &behaviours[particle->type];
    particle->velocity = tc_vec3_scaled(particle->velocity, 1 - behaviour->drag);
    particle->velocity.z -= behaviour->gravity * TICK;
    particle->position = tc_vec3_moved(particle->position, particle->velocity, TICK);
    particle->age++;
    if (particle->position.z < particle->ground_z) {
        particle->position.z = particle->ground_z;
        particle->velocity = tc_vec3_scaled(particle->velocity, 0.5);
        particle->velocity.z = -particle->velocity.z;
        particle->age = particle->type == PARTICLE_SPRAY ? particle->life : particle->age;
    }
}

void particles_step(struct show *show) {
    for (int i = show->particle_count - 1; i >= 0; i--) {
        move(&show->particles[i]);
        if (show->particles[i].age >= show->particles[i].life) {
            show->particles[i] = show->particles[--show->particle_count];
        }
    }
}

tc_particle particle_dot(const struct particle *particle, double between) {
    const struct behaviour *behaviour = &behaviours[particle->type];
    uint32_t colour = behaviour->ramp[particle->age * RAMP_STEPS / particle->life];
    return (tc_particle){
        .position = tc_vec3_moved(particle->position, particle->velocity, (between - 1) * TICK),
        .size = (float)(particle->size * (1 + behaviour->growth * particle->age / particle->life)),
        .colour = colour ? colour : particle->colour,
        .shadow = particle->type == PARTICLE_EXHAUST || particle->type == PARTICLE_DEBRIS,
    };
}
