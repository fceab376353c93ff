/* The level is sampled on a lattice. Samples that can see each other at about one height form an
 * area, and the start is the sample of the largest area that is furthest from its rim. */
#include "world/places/open_area.h"

#include "world/bounds.h"

enum { MIN_SIDE = 3, MAX_SIDE = 160, FINE_SIDE = 32, MAX_VISITS = 4000000, WAYS = 4 };

#define FINEST_SPACING 0.25

struct sample {
    tc_vec3 feet;
    bool open;
    int area;  /* from 1; 0 until it is reached */
    int links; /* to its neighbours */
    bool peeled;
};

struct lattice {
    const tc_level *level;
    struct sample *samples; /* with a closed border */
    int *queue;
    int width, height;
};

bool body_can_stand(const tc_level *level, const tc_body_size *size, tc_vec3 *feet) {
    feet->z = tc_ground_at(level, feet->x, feet->y, 0);
    return !tc_wall_at(level, feet->x, feet->y) && tc_body_fits(level, size, *feet);
}

static int neighbour(const struct lattice *lattice, int index, int way) {
    const int steps[WAYS] = {1, -1, lattice->width, -lattice->width};
    return index + steps[way];
}

/* Samples along the lattice: fewer where each would meet many barriers. */
static double affordable_side(const tc_level *level, double extent) {
    const struct box_tree *tree = &level->world->barrier_tree;
    double covered = 0;
    for (int i = 0; i < tree->node_count; i++) {
        const struct box_node *node = &tree->nodes[i];
        struct box box = box_grown(box_load(node->low, node->high), level->world->info.body.radius);
        covered += (box.high.x - box.low.x) * (box.high.y - box.low.y);
    }
    double visits_each = 1 + covered / tc_max(extent * extent, 1);
    return tc_clamp(sqrt(MAX_VISITS / visits_each), MIN_SIDE, MAX_SIDE);
}

/* Odd numbers of cells, so that samples fall on cells' middles and on both colours of a maze. */
static double choose_spacing(const tc_level *level, double extent) {
    double side = affordable_side(level, extent);
    double spacing = 2 * ceil((extent / side - 1) / 2) + 1;
    bool only_grid =
        level->world->grid.cells && !level->world->painted.cells && level->world->sector_count == 0;
    while (!only_grid && spacing > FINEST_SPACING &&
           extent < spacing * tc_min(FINE_SIDE, side / 2)) {
        spacing /= 2;
    }
    return tc_max(spacing, FINEST_SPACING);
}

static bool lay_samples(struct job *job, struct lattice *lattice) {
    const tc_level *level = job->level;
    struct box bounds = bounds_of_world(level->world);
    tc_vec2 size = tc_vec2_between(bounds.low, bounds.high);
    double spacing = choose_spacing(level, tc_max(size.x, size.y));
    lattice->width = (int)ceil(tc_max(size.x / spacing, 1)) + 2;
    lattice->height = (int)ceil(tc_max(size.y / spacing, 1)) + 2;
    lattice->samples = JOB_BORROW(job, struct sample, lattice->width * lattice->height);
    lattice->queue = JOB_BORROW(job, int, lattice->width * lattice->height);
    for (int j = 1; j + 1 < lattice->height && !job->failure; j++) {
        for (int i = 1; i + 1 < lattice->width; i++) {
            struct sample *sample = &lattice->samples[j * lattice->width + i];
            tc_vec2 point = tc_vec2_moved(bounds.low, (tc_vec2){i - 0.5, j - 0.5}, spacing);
            sample->feet = tc_vec3_over(point, 0);
            sample->open = body_can_stand(level, &level->world->info.body, &sample->feet) &&
                           !tc_landscape_is_sea(level, point.x, point.y);
        }
    }
    return !job->failure;
}

static bool are_linked(const tc_level *level, tc_vec3 a, tc_vec3 b) {
    const tc_body_size *body = &level->world->info.body;
    a.z += body->eye;
    b.z += body->eye;
    return fabs(a.z - b.z) <= body->height && !tc_trace(level, a, b, TC_TRACE_SOLID).hit;
}

/* Gives a number to the area that holds a sample, and returns its size. */
static int flood(struct lattice *lattice, int first, int area) {
    int count = 0;
    lattice->samples[first].area = area;
    lattice->queue[count++] = first;
    for (int done = 0; done < count; done++) {
        struct sample *sample = &lattice->samples[lattice->queue[done]];
        for (int way = 0; way < WAYS; way++) {
            int index = neighbour(lattice, lattice->queue[done], way);
            struct sample *next = &lattice->samples[index];
            if (!next->open || !are_linked(lattice->level, sample->feet, next->feet)) {
                continue;
            }
            sample->links++;
            if (next->area == 0) {
                next->area = area;
                lattice->queue[count++] = index;
            }
        }
    }
    return count;
}

/* Peels an area from its rim inwards; the last sample is the deepest. */
static tc_vec3 deepest_sample(struct lattice *lattice, int area) {
    int count = 0;
    for (int i = 0; i < lattice->width * lattice->height; i++) {
        struct sample *sample = &lattice->samples[i];
        if (sample->area == area && sample->links < WAYS) {
            sample->peeled = true;
            lattice->queue[count++] = i;
        }
    }
    for (int done = 0; done < count; done++) {
        for (int way = 0; way < WAYS; way++) {
            int index = neighbour(lattice, lattice->queue[done], way);
            if (lattice->samples[index].area == area && !lattice->samples[index].peeled) {
                lattice->samples[index].peeled = true;
                lattice->queue[count++] = index;
            }
        }
    }
    return lattice->samples[lattice->queue[count > 0 ? count - 1 : 0]].feet;
}

bool open_area_find(struct job *job, tc_vec3 *feet) {
    struct lattice lattice = {.level = job->level};
    if (!lay_samples(job, &lattice)) {
        return false;
    }
    int largest = 0;
    int largest_size = 0;
    for (int i = 0; i < lattice.width * lattice.height; i++) {
        if (lattice.samples[i].open && lattice.samples[i].area == 0) {
            int size = flood(&lattice, i, i);
            largest = size > largest_size ? i : largest;
            largest_size = size > largest_size ? size : largest_size;
        }
    }
    if (largest_size > 0) {
        *feet = deepest_sample(&lattice, largest);
    }
    return largest_size > 0;
}
