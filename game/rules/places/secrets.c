#include "rules/places/secrets.h"

#include <stdlib.h>

#include "rules/events.h"

enum { MOST_SAMPLES_ACROSS = 512, UNNUMBERED = -1 };
static const double FINEST_SPACING = 0.5;

/* Null off the lattice. */
static int *label_at(const struct secrets *secrets, int column, int row) {
    bool inside = column >= 0 && column < secrets->width && row >= 0 && row < secrets->height;
    return inside ? &secrets->labels[row * secrets->width + column] : NULL;
}

static void mark_samples(struct secrets *secrets, const tc_level *level) {
    tc_vec3 low = tc_level_describe(level)->low;
    for (int row = 0; row < secrets->height; row++) {
        for (int column = 0; column < secrets->width; column++) {
            tc_region region = tc_region_at(level, low.x + (column + 0.5) * secrets->spacing,
                                            low.y + (row + 0.5) * secrets->spacing);
            secrets->labels[row * secrets->width + column] = region.secret ? UNNUMBERED : 0;
        }
    }
}

static void number_area(struct secrets *secrets, int first, int *stack) {
    int depth = 0;
    stack[depth++] = first;
    secrets->labels[first] = ++secrets->count;
    while (depth > 0) {
        int sample = stack[--depth];
        for (int around = 0; around < 9; around++) {
            int *label = label_at(secrets, sample % secrets->width + around % 3 - 1,
                                  sample / secrets->width + around / 3 - 1);
            if (label && *label == UNNUMBERED) {
                *label = secrets->count;
                stack[depth++] = (int)(label - secrets->labels);
            }
        }
    }
}

bool secrets_create(struct secrets *secrets, const tc_level *level) {
    const tc_level_info *info = tc_level_describe(level);
    tc_vec3 size = tc_vec3_minus(info->high, info->low);
    secrets->spacing = tc_max(FINEST_SPACING, tc_max(size.x, size.y) / MOST_SAMPLES_ACROSS);
    secrets->width = (int)tc_max(0, size.x / secrets->spacing) + 1;
    secrets->height = (int)tc_max(0, size.y / secrets->spacing) + 1;
    int samples = secrets->width * secrets->height;
    secrets->labels = calloc((size_t)samples, sizeof *secrets->labels);
    secrets->found = calloc((size_t)samples, sizeof *secrets->found);
    int *stack = calloc((size_t)samples, sizeof *stack);
    bool allocated = secrets->labels && secrets->found && stack;
    if (allocated) {
        mark_samples(secrets, level);
    }
    for (int sample = 0; allocated && sample < samples; sample++) {
        if (secrets->labels[sample] == UNNUMBERED) {
            number_area(secrets, sample, stack);
        }
    }
    free(stack);
    return allocated;
}

void secrets_destroy(struct secrets *secrets) {
    free(secrets->labels);
    free(secrets->found);
}

bool secrets_find_middles(const struct game *game, tc_vec2 *middles) {
    const struct secrets *secrets = &game->secrets;
    struct {
        double columns, rows, count;
    } *sums = calloc((size_t)secrets->count + 1, sizeof *sums);
    for (int sample = 0; sums && sample < secrets->width * secrets->height; sample++) {
        div_t place = div(sample, secrets->width);
        sums[secrets->labels[sample]].columns += place.rem + 0.5;
        sums[secrets->labels[sample]].rows += place.quot + 0.5;
        sums[secrets->labels[sample]].count++;
    }
    for (int label = 1; sums && label <= secrets->count; label++) {
        double scale = secrets->spacing / sums[label].count;
        middles[label - 1] = (tc_vec2){game->info->low.x + sums[label].columns * scale,
                                       game->info->low.y + sums[label].rows * scale};
    }
    bool found = sums != NULL;
    free(sums);
    return found;
}

void secrets_enter(struct game *game, tc_vec3 point) {
    struct secrets *secrets = &game->secrets;
    int column = (int)floor((point.x - game->info->low.x) / secrets->spacing - 0.5);
    int row = (int)floor((point.y - game->info->low.y) / secrets->spacing - 0.5);
    for (int corner = 0; corner < 4; corner++) {
        const int *label = label_at(secrets, column + corner % 2, row + corner / 2);
        if (label && *label > 0 && !secrets->found[*label - 1]) {
            secrets->found[*label - 1] = true;
            secrets_announce(game);
        }
    }
}

void secrets_announce(struct game *game) {
    game->tally.secrets++;
    message_show(game, "You found a secret");
    sound_play_named(game, "secret", NULL);
}
