#include "rules/saves/traits.h"

#include <string.h>

#include "rules/saves/names.h"
#include "rules/saves/state_codec.h"

static const double SAMPLED_REACH =
    32; /* units round the start, so that a vast plan costs no more */

struct visitor {
    void (*visit)(void *context, uint64_t trait);
    void *context;
};

static void visit_line(void *context, const tc_line *line) {
    const struct visitor *visitor = context;
    uint64_t from = hash_real(hash_real(HASH_START, line->from[0]), line->from[1]);
    visitor->visit(visitor->context, hash_real(hash_real(from, line->to[0]), line->to[1]));
}

static void visit_traits(const struct game *game, tc_vec3 centre, struct visitor visitor) {
    const double low[2] = {centre.x - SAMPLED_REACH, centre.y - SAMPLED_REACH};
    const double high[2] = {centre.x + SAMPLED_REACH, centre.y + SAMPLED_REACH};
    tc_level_outline(game->level, low, high, visit_line, &visitor);
    for (int i = 0; i < game->info->thing_count; i++) {
        visitor.visit(visitor.context, game->info->things[i].identity);
    }
    for (int i = 0; i < game->info->mover_count; i++) {
        visitor.visit(visitor.context, game->info->movers[i].identity);
    }
}

/* The first of the sample that is no less. */
static int place_of(const struct traits *traits, uint64_t trait) {
    int place = traits->count;
    while (place > 0 && traits->sample[place - 1] >= trait) {
        place--;
    }
    return place;
}

static void keep_if_least(void *context, uint64_t trait) {
    struct traits *traits = context;
    int place = place_of(traits, trait);
    if (place == MAX_TRAITS || (place < traits->count && traits->sample[place] == trait)) {
        return;
    }
    traits->count += traits->count < MAX_TRAITS;
    memmove(traits->sample + place + 1, traits->sample + place,
            (size_t)(traits->count - 1 - place) * sizeof trait);
    traits->sample[place] = trait;
}

static uint64_t title_of(const struct game *game) {
    return strcmp(game->data->title, DEFAULT_TITLE) == 0 ? 0 : name_hash(game->data->title);
}

struct traits traits_of(const struct game *game) {
    struct traits traits = {.title = title_of(game), .centre = game->info->start};
    visit_traits(game, traits.centre, (struct visitor){keep_if_least, &traits});
    return traits;
}

void traits_code(struct codec *codec, struct traits *traits) {
    codec_word(codec, "title", &traits->title);
    codec_vector(codec, "sample of the level", &traits->centre, FARTHEST);
    codec_int(codec, "sample of the level", &traits->count, 0, MAX_TRAITS);
    for (int i = 0; i < traits->count; i++) {
        codec_word(codec, "sample of the level", &traits->sample[i]);
    }
}

bool traits_have_title_of(const struct traits *traits, const struct game *game) {
    return traits->title == title_of(game);
}

struct comparison {
    const struct traits *traits;
    bool is_seen[MAX_TRAITS];
    int seen;
};

static void note_if_sampled(void *context, uint64_t trait) {
    struct comparison *work = context;
    int place = place_of(work->traits, trait);
    if (place < work->traits->count && work->traits->sample[place] == trait) {
        work->seen += !work->is_seen[place];
        work->is_seen[place] = true;
    }
}

double traits_shared_with(const struct traits *traits, const struct game *game) {
    struct comparison work = {.traits = traits};
    visit_traits(game, traits->centre, (struct visitor){note_if_sampled, &work});
    return traits->count > 0 ? (double)work.seen / traits->count : 0;
}
