#include "rules/view/particles.h"

#include "rules/places/storeys.h"
#include "rules/view/gleams.h"
#include "rules/view/scorches.h"

enum { TICKS_BETWEEN_LOOKS = 8, PARTS_OF_A_WRECK = 6, PART_LIES_TICKS = 3 * TICKS_PER_SECOND };

static const double BLAST_LIGHT_SECONDS = 0.45;
static const double BLAST_SCORCH = 0.6; /* the width of its mark, against its radius */
static const double SHOT_SCORCH = 0.1;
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
    const struct particle_style *style = &game->data->effects.particles[puff.type];
    if (show->particle_count == MAX_PARTICLES || style->size == 0 ||
        tc_vec3_distance(puff.position, game->player.body.position) > FARTHEST) {
        return;
    }
    struct particle first = {
        .position = puff.position,
        .size = style->size * puff.size,
        .ground_z = -INFINITY,
        .ceiling_z = INFINITY,
        .type = puff.type,
        .colour = puff.colour,
        .sprite = TC_NONE,
    };
    look_round(game->level, &first);
    for (int i = 0; i < puff.count && show->particle_count < MAX_PARTICLES; i++) {
        struct particle *particle = &show->particles[show->particle_count++];
        tc_vec3 scatter = tc_vec3_limited(random_vector(&show->random, 1), 1);
        *particle = first;
        particle->velocity = tc_vec3_moved(puff.velocity, scatter, style->scatter * puff.size);
        particle->life = ticks_of(style->seconds * (0.5 + random_unit(&show->random)));
    }
}

void particles_throw_parts(struct game *game, tc_vec3 position, double size) {
    struct show *show = &game->show;
    const struct effects *effects = &game->data->effects;
    int first = show->particle_count;
    particles_add(game,
                  (struct puff){PARTICLE_DEBRIS, PARTS_OF_A_WRECK, position, {0, 0, 2.6}, size, 0});
    for (int i = first; i < show->particle_count; i++) {
        struct particle *part = &show->particles[i];
        part->sprite = tc_level_find_sprite(game->level, effects->parts[i % effects->part_count]);
        part->size = part->sprite == TC_NONE ? part->size : PART_SIZE * size;
        part->life += PART_LIES_TICKS;
    }
}

/* A light that lies on a wall would leave that wall dark, so it moves towards the open. */
static tc_vec3 clear_of_walls(const tc_level *level, tc_vec3 position, double reach) {
    static const tc_vec3 ways[] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                   {0, -1, 0}, {0, 0, 1},  {0, 0, -1}};
    tc_vec3 clear = position;
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        tc_hit hit =
            tc_trace(level, position, tc_vec3_moved(position, ways[i], reach), TC_TRACE_SHOT);
        clear = tc_vec3_moved(clear, ways[i], hit.fraction * reach / 2);
    }
    return tc_trace(level, position, clear, TC_TRACE_SHOT).hit ? position : clear;
}

void particles_explode(struct game *game, tc_vec3 position, double radius, uint32_t colour) {
    double size = tc_clamp(radius * 0.7, 0.5, 4);
    particles_add(game, (struct puff){PARTICLE_FLAME, 24, position, {0, 0, 0.5}, size, 0});
    particles_add(game, (struct puff){PARTICLE_SPARK, 40, position, {0, 0, 1}, size * 1.4, 0});
    particles_add(game, (struct puff){PARTICLE_DEBRIS, 20, position, {0, 0, 2}, size, colour});
    particles_add(game, (struct puff){PARTICLE_SMOKE, 10, position, {0, 0, 0.3}, size * 1.6, 0});
    struct gleam gleam = game->data->effects.blast;
    gleam.radius *= radius;
    gleams_flash(game, gleam, clear_of_walls(game->level, position, radius * 2 / 3),
                 BLAST_LIGHT_SECONDS);
    tc_hit ground =
        tc_trace(game->level, position, tc_vec3_raised(position, -radius / 4), TC_TRACE_SHOT);
    scorches_add(game, &ground, BLAST_SCORCH * radius);
}

void particles_impact(struct game *game, const tc_hit *hit, double blast_radius) {
    scorches_add(game, hit, tc_max(SHOT_SCORCH, BLAST_SCORCH * blast_radius));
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
static void move(struct particle *particle, const struct particle_style *style) {
    tc_vec2 slope = particle->slope;
    particle->velocity = tc_vec3_scaled(particle->velocity, 1 - style->drag);
    particle->velocity.z -= style->gravity * TICK;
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
        move(&show->particles[i], &game->data->effects.particles[show->particles[i].type]);
        if (show->particles[i].age >= show->particles[i].life) {
            show->particles[i] = show->particles[--show->particle_count];
        }
    }
}

/* `fraction` runs from 0 to 1 through all of the style's colours. */
static uint32_t colour_at(const struct particle_style *style, double fraction) {
    double place = fraction * (style->colour_count - 1);
    uint32_t from = style->colours[(int)place];
    uint32_t to = style->colours[(int)ceil(place)];
    uint32_t colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        colour |= (uint32_t)mix(from >> shift & 255, to >> shift & 255, place - floor(place))
                  << shift;
    }
    return colour;
}

/* A soft one thins away as it ages. Smoke gathers first, or it would hide the fire that makes it.
 */
static double thickness_at(const struct particle_style *style, double age) {
    const double gathering = 0.2; /* of its life */
    double gathered = style->adds ? 1 : tc_min(age / gathering, 1);
    return style->is_soft ? gathered * (1 - age) : 1;
}

tc_particle particle_dot(const struct game *game, const struct particle *particle, double between) {
    const struct particle_style *style = &game->data->effects.particles[particle->type];
    double age = tc_clamp((particle->age - 1 + between) / particle->life, 0, 1);
    return (tc_particle){
        .position = tc_vec3_moved(particle->position, particle->velocity, (between - 1) * TICK),
        .size = (float)(particle->size * (1 + style->growth * age)),
        .colour = style->colour_count > 0 ? colour_at(style, age) : particle->colour,
        .shadow = particle->type == PARTICLE_DEBRIS,
        .is_soft = style->is_soft,
        .adds = style->adds,
        .is_lit = style->is_lit,
        .clearness = (float)(1 - style->opacity * thickness_at(style, age)),
    };
}
