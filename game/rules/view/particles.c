#include "rules/view/particles.h"

#include "rules/places/storeys.h"

enum { RAMP_STEPS = 4, TICKS_BETWEEN_LOOKS = 8 };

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
static const double OFF_THE_GROUND = 0.01;

/* In a solid it keeps to what it knew. */
static void look_round(const tc_level *level, struct particle *particle) {
    tc_room room = tc_point_room(level, tc_vec3_raised(particle->position, OFF_THE_GROUND));
    if (room.ceiling_z > particle->position.z) {
        particle->ground_z = room.ground_z;
        particle->ceiling_z = room.ceiling_z;
        particle->slope = ground_slope_of(level, &room, tc_vec2_under(particle->position));
    }
}

void particles_add(struct game *game, struct puff puff) {
    struct show *show = &game->show;
    const struct behaviour *behaviour = &behaviours[puff.type];
    if (show->particle_count == MAX_PARTICLES ||
        tc_vec3_distance(puff.position, game->player.body.position) > FARTHEST) {
        return;
    }
    struct particle first = {
        .position = puff.position,
        .size = behaviour->size * puff.size,
        .ground_z = -INFINITY,
        .ceiling_z = INFINITY,
        .type = puff.type,
        .colour = puff.colour,
    };
    look_round(game->level, &first);
    for (int i = 0; i < puff.count && show->particle_count < MAX_PARTICLES; i++) {
        struct particle *particle = &show->particles[show->particle_count++];
        tc_vec3 scatter = tc_vec3_limited(random_vector(&show->random, 1), 1);
        *particle = first;
        particle->velocity = tc_vec3_moved(puff.velocity, scatter, behaviour->scatter * puff.size);
        particle->life = ticks_of(behaviour->seconds * (0.5 + random_unit(&show->random)));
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

/* At half its speed. */
static void bounce(struct particle *particle, double z, tc_vec3 normal) {
    double closing = tc_min(tc_vec3_dot(particle->velocity, normal), 0);
    particle->position.z = z;
    particle->velocity =
        tc_vec3_scaled(tc_vec3_moved(particle->velocity, normal, -2 * closing), 0.5);
}

/* Spray vanishes on the ground. */
static void move(struct particle *particle) {
    const struct behaviour *behaviour = &behaviours[particle->type];
    tc_vec2 slope = particle->slope;
    particle->velocity = tc_vec3_scaled(particle->velocity, 1 - behaviour->drag);
    particle->velocity.z -= behaviour->gravity * TICK;
    particle->position = tc_vec3_moved(particle->position, particle->velocity, TICK);
    particle->ground_z += tc_vec2_dot(slope, tc_vec2_under(particle->velocity)) * TICK;
    particle->age++;
    if (particle->position.z < particle->ground_z) {
        bounce(particle, particle->ground_z, tc_vec3_unit((tc_vec3){-slope.x, -slope.y, 1}));
        particle->age = particle->type == PARTICLE_SPRAY ? particle->life : particle->age;
    } else if (particle->position.z > particle->ceiling_z - particle->size) {
        bounce(particle, tc_max(particle->ceiling_z - particle->size, particle->ground_z),
               (tc_vec3){0, 0, -1});
    }
}

void particles_step(struct game *game) {
    struct show *show = &game->show;
    for (int i = show->particle_count - 1; i >= 0; i--) {
        if ((game->tally.ticks + i) % TICKS_BETWEEN_LOOKS == 0) {
            look_round(game->level, &show->particles[i]);
        }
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
