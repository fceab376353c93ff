#include "rules/places/secrets.h"

#include <stdlib.h>

#include <stb_ds.h>

#include "rules/events.h"
#include "rules/places/storeys.h"

enum { MOST_SAMPLES_ACROSS = 512, MOST_SLIVERS = 256, UNNUMBERED = -1 };
static const double FINEST_SPACING = 0.5;
static const double SLIVERS_APART = 1.5; /* units; nearer ones are one */
static const double SLIVER_REACH = 8;

/* One secret storey over a point of the lattice. */
struct secret_sample {
    int column, row;
    double floor_z;
    double low_z, high_z; /* of feet that are in it; the lowest storey has no bottom */
    int area;
};

/* ---- Sampling ---- */

static tc_vec2 point_at(const tc_level_info *info, double spacing, double column, double row) {
    return (tc_vec2){info->low.x + column * spacing, info->low.y + row * spacing};
}

/* What the level's secret spaces are like, which says how closely to look. */
struct hiding {
    bool any, upstairs, through_storeys;
};

static struct hiding hiding_of(const tc_level *level) {
    const tc_level_info *info = tc_level_describe(level);
    struct hiding hiding = {0};
    for (int i = 0; i < info->area_count; i++) {
        const tc_area *area = &info->areas[i];
        if (area->region.secret) {
            tc_region lowest = tc_region_at(level, area->middle.x, area->middle.y);
            hiding.any = true;
            hiding.upstairs |= !lowest.secret || area->region.floor_z > lowest.floor_z;
            hiding.through_storeys |= isinf(area->region.floor_z);
        }
    }
    return hiding;
}

static void sample_point(struct secrets *secrets, const tc_level *level, struct hiding hiding,
                         int column, int row) {
    const tc_level_info *info = tc_level_describe(level);
    tc_vec2 point = point_at(info, secrets->spacing, column + 0.5, row + 0.5);
    bool is_lowest_secret = tc_region_at(level, point.x, point.y).secret;
    struct storeys storeys;
    storeys.count = 0;
    storeys.floors[0] = -INFINITY;
    if (hiding.upstairs && !(is_lowest_secret && hiding.through_storeys &&
                             tc_region_of(level, tc_vec3_over(point, info->high.z)).secret)) {
        storeys_at(level, point, &storeys);
    }
    for (int i = 0; i == 0 || i < storeys.count; i++) {
        double z = storeys.floors[i];
        if ((i == 0 && is_lowest_secret) ||
            (storeys.count > 0 && tc_region_of(level, tc_vec3_over(point, z)).secret)) {
            double leeway = info->body.height / 2; /* for a slope between the sample and the feet */
            double high_z = i + 1 < storeys.count ? storeys.floors[i + 1] - leeway : INFINITY;
            double low_z = i > 0 ? z - leeway : -INFINITY;
            struct secret_sample sample = {column, row, z, low_z, high_z, UNNUMBERED};
            arrput(secrets->samples, sample);
        }
    }
}

/* ---- Areas ---- */

static bool lies_at(const struct secrets *secrets, int sample, int column, int row) {
    return sample < (int)arrlen(secrets->samples) && secrets->samples[sample].column == column &&
           secrets->samples[sample].row == row;
}

/* The first sample that is not before a point. They are in the order of rows, then columns. */
static int first_from(const struct secrets *secrets, int column, int row) {
    int low = 0;
    for (int high = (int)arrlen(secrets->samples); low < high;) {
        int middle = low + (high - low) / 2;
        const struct secret_sample *sample = &secrets->samples[middle];
        if (sample->row < row || (sample->row == row && sample->column < column)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool holds(const struct secret_sample *sample, double z) {
    return z >= sample->low_z && z < sample->high_z;
}

static bool are_one_storey(const struct secret_sample *a, const struct secret_sample *b) {
    return (isinf(a->low_z) && isinf(b->low_z)) || (holds(a, b->floor_z) && holds(b, a->floor_z));
}

static void number_area(struct secrets *secrets, int first, int *stack) {
    struct secret_sample *samples = secrets->samples;
    int depth = 0;
    stack[depth++] = first;
    samples[first].area = secrets->count++;
    while (depth > 0) {
        const struct secret_sample *sample = &samples[stack[--depth]];
        for (int around = 0; around < 9; around++) {
            int column = sample->column + around % 3 - 1;
            int row = sample->row + around / 3 - 1;
            for (int i = first_from(secrets, column, row); lies_at(secrets, i, column, row); i++) {
                if (samples[i].area == UNNUMBERED && are_one_storey(sample, &samples[i])) {
                    samples[i].area = sample->area;
                    stack[depth++] = i;
                }
            }
        }
    }
}

static bool number_areas(struct secrets *secrets) {
    int *stack = calloc(arrlenu(secrets->samples) + 1, sizeof *stack);
    for (int i = 0; stack && i < (int)arrlen(secrets->samples); i++) {
        if (secrets->samples[i].area == UNNUMBERED) {
            number_area(secrets, i, stack);
        }
    }
    bool is_numbered = stack != NULL;
    free(stack);
    return is_numbered;
}

/* ---- Slivers: secret spaces that lie between the samples ---- */

static bool has_sample_near(const struct secrets *secrets, const tc_level_info *info,
                            tc_vec3 point) {
    int column = (int)floor((point.x - info->low.x) / secrets->spacing);
    int row = (int)floor((point.y - info->low.y) / secrets->spacing);
    for (int around = 0; around < 9; around++) {
        int x = column + around % 3 - 1;
        int y = row + around / 3 - 1;
        if (lies_at(secrets, first_from(secrets, x, y), x, y)) {
            return true;
        }
    }
    return false;
}

/* TC_NONE if none is within reach. */
static int nearest_sliver(const struct secrets *secrets, tc_vec3 point, double reach) {
    int nearest = TC_NONE;
    for (int i = 0; i < (int)arrlen(secrets->slivers); i++) {
        double distance = tc_vec3_flat_distance(secrets->slivers[i], point);
        if (distance < reach) {
            reach = distance;
            nearest = i;
        }
    }
    return nearest;
}

static void find_slivers(struct secrets *secrets, const tc_level *level) {
    const tc_level_info *info = tc_level_describe(level);
    for (int i = 0; i < info->area_count && arrlen(secrets->slivers) < MOST_SLIVERS; i++) {
        tc_vec3 middle = info->areas[i].middle;
        if (info->areas[i].region.secret && !has_sample_near(secrets, info, middle) &&
            tc_region_of(level, middle).secret &&
            nearest_sliver(secrets, middle, SLIVERS_APART) == TC_NONE) {
            arrput(secrets->slivers, middle);
            secrets->count++;
        }
    }
}

int secrets_count_sampled(const struct secrets *secrets) {
    return secrets->count - (int)arrlen(secrets->slivers);
}

void secrets_drop_slivers(struct game *game) {
    game->tally.all_secrets -= (int)arrlen(game->secrets.slivers);
    game->secrets.count = secrets_count_sampled(&game->secrets);
    arrfree(game->secrets.slivers);
}

/* ---- All of them ---- */

bool secrets_create(struct secrets *secrets, const tc_level *level) {
    const tc_level_info *info = tc_level_describe(level);
    tc_vec3 size = tc_vec3_minus(info->high, info->low);
    struct hiding hiding = hiding_of(level);
    secrets->spacing = tc_max(FINEST_SPACING, tc_max(size.x, size.y) / MOST_SAMPLES_ACROSS);
    for (int row = 0; hiding.any && row <= size.y / secrets->spacing; row++) {
        for (int column = 0; column <= size.x / secrets->spacing; column++) {
            sample_point(secrets, level, hiding, column, row);
        }
    }
    if (!number_areas(secrets)) {
        return false;
    }
    find_slivers(secrets, level);
    secrets->found = calloc((size_t)secrets->count + 1, sizeof *secrets->found);
    return secrets->found != NULL;
}

void secrets_destroy(struct secrets *secrets) {
    arrfree(secrets->samples);
    arrfree(secrets->slivers);
    free(secrets->found);
}

bool secrets_find_middles(const struct game *game, tc_vec2 *middles) {
    const struct secrets *secrets = &game->secrets;
    struct {
        double columns, rows, count;
    } *sums = calloc((size_t)secrets->count + 1, sizeof *sums);
    for (int i = 0; sums && i < (int)arrlen(secrets->samples); i++) {
        const struct secret_sample *sample = &secrets->samples[i];
        sums[sample->area].columns += sample->column + 0.5;
        sums[sample->area].rows += sample->row + 0.5;
        sums[sample->area].count++;
    }
    int sampled = secrets_count_sampled(secrets);
    for (int area = sampled; area < secrets->count; area++) {
        middles[area] = tc_vec2_under(secrets->slivers[area - sampled]);
    }
    for (int area = 0; sums && area < sampled; area++) {
        middles[area] = point_at(game->info, secrets->spacing / sums[area].count,
                                 sums[area].columns, sums[area].rows);
    }
    bool found = sums != NULL;
    free(sums);
    return found;
}

/* ---- In play ---- */

static void discover(struct game *game, int area) {
    if (!game->secrets.found[area]) {
        game->secrets.found[area] = true;
        secrets_announce(game);
    }
}

void secrets_enter(struct game *game, tc_vec3 feet) {
    struct secrets *secrets = &game->secrets;
    int west = (int)floor((feet.x - game->info->low.x) / secrets->spacing - 0.5);
    int north = (int)floor((feet.y - game->info->low.y) / secrets->spacing - 0.5);
    for (int corner = 0; corner < 4; corner++) {
        int column = west + corner % 2;
        int row = north + corner / 2;
        for (int i = first_from(secrets, column, row); lies_at(secrets, i, column, row); i++) {
            const struct secret_sample *sample = &secrets->samples[i];
            if (holds(sample, feet.z)) {
                discover(game, sample->area);
            }
        }
    }
    int sliver = nearest_sliver(secrets, feet, SLIVER_REACH);
    if (sliver != TC_NONE && !has_sample_near(secrets, game->info, feet)) {
        discover(game, secrets_count_sampled(secrets) + sliver);
    }
}

void secrets_announce(struct game *game) {
    game->tally.secrets++;
    message_show(game, "You found a secret");
    sound_play_named(game, "secret", NULL);
}
