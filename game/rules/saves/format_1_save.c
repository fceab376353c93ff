/* A save of format 1 does not say how many secrets it lists, nor which of its things are enemies or
 * craft, whose records are longer. The level as it is now gives the first guess. Failing that, the
 * layout is the one with which every field is in its range, up to the file's last byte. */
#include <stdlib.h>

#include "rules/navigation/paths.h"
#include "rules/places/secrets.h"
#include "rules/saves/format_1.h"

enum {
    LEAST_ACTOR_BYTES = 79,
    MOVER_BYTES = 14,
    MOST_SECRETS_REMOVED = 64,
    MOST_FALSE_ENDS = 256, /* before the file is taken to be damaged */
};

/* One type for each length of record. */
static const enum kind_type LAYOUTS[] = {KIND_ENEMY, KIND_DECORATION, KIND_CRAFT};
enum { LAYOUT_COUNT = sizeof LAYOUTS / sizeof *LAYOUTS };

static enum kind_type layout_of(enum kind_type type) {
    return type == KIND_ENEMY || type == KIND_CRAFT ? type : KIND_DECORATION;
}

/* Where the parts of the file begin, and how long its lists are. */
struct survey {
    struct game *game;
    struct snapshot *snapshot; /* it gets the player and the shots on the way */
    struct codec secrets, movers, paths, scenery;
    int secret_count, actor_count, mover_count, scenery_count;
    struct step {
        size_t at;
        int tries;
        enum kind_type layout;
    } * steps;      /* for each thing, and one more */
    bool *is_tried; /* for each byte: that a thing's record begins there */
    int false_ends;
};

/* Reads all that follows the things. */
static bool is_the_end(struct survey *survey, struct codec codec) {
    struct snapshot *snapshot = survey->snapshot;
    codec_int(&codec, "count of shots", &snapshot->shot_count, 0, MAX_PROJECTILES);
    for (int i = 0; i < snapshot->shot_count; i++) {
        projectile_code(&codec, &snapshot->shots[i].projectile);
    }
    codec_count(&codec, "count of movers", &survey->mover_count, MOVER_BYTES);
    survey->movers = codec;
    for (int i = 0; i < survey->mover_count; i++) {
        mover_code(&codec, &(struct mover_state){0});
    }
    survey->paths = codec;
    paths_code(&codec, &survey->game->paths, survey->mover_count);
    paths_reset(&survey->game->paths);
    survey->paths.size = codec.at;
    codec_count(&codec, "count of scenery", &survey->scenery_count, 1);
    survey->scenery = codec;
    bool is_end = !codec.fault && codec.at + (size_t)survey->scenery_count == codec.size;
    survey->false_ends += !is_end;
    return is_end;
}

/* First that of the thing which has this number now, and then each in turn. */
static enum kind_type layout_to_try(const struct game *game, int actor, int try) {
    if (try > 0) {
        return LAYOUTS[try - 1];
    }
    return actor < game->actor_count ? layout_of(game->actors[actor].kind->type) : KIND_ENEMY;
}

static bool steps_over_actor(struct survey *survey, struct codec codec, int number) {
    struct step *step = &survey->steps[number];
    struct actor actor = {0};
    step->layout = layout_to_try(survey->game, number, step->tries++);
    codec.at = step->at;
    actor_code(&codec, &actor, step->layout);
    if (codec.fault || survey->is_tried[codec.at] ||
        (step->layout == KIND_ENEMY && actor.side == 0)) {
        return false;
    }
    survey->is_tried[codec.at] = true;
    step[1] = (struct step){.at = codec.at};
    return true;
}

/* Depth first, and from no byte twice. */
static bool survey_actors(struct survey *survey, struct codec codec) {
    survey->steps[0] = (struct step){.at = codec.at};
    for (int number = 0; number >= 0 && survey->false_ends < MOST_FALSE_ENDS;) {
        if (number == survey->actor_count) {
            codec.at = survey->steps[number--].at;
            if (is_the_end(survey, codec)) {
                return true;
            }
        } else if (survey->steps[number].tries > LAYOUT_COUNT) {
            number--;
        } else {
            number += steps_over_actor(survey, codec, number);
        }
    }
    return false;
}

static bool survey_with_secrets(struct survey *survey, int secret_count) {
    struct codec codec = survey->secrets;
    struct snapshot *snapshot = survey->snapshot;
    survey->secret_count = secret_count;
    for (int i = 0; i < secret_count && !codec.fault; i++) {
        codec_bool(&codec, "list of secrets", &(bool){false});
    }
    player_code(&codec, &snapshot->player, &snapshot->flight);
    codec_count(&codec, "count of things", &survey->actor_count, LEAST_ACTOR_BYTES);
    return !codec.fault && survey_actors(survey, codec);
}

static bool survey_file(struct survey *survey) {
    int present = secrets_count_sampled(&survey->game->secrets);
    bool is_found = survey_with_secrets(survey, present);
    for (int count = 0; !is_found && count <= present + MOST_SECRETS_REMOVED; count++) {
        is_found = count != present && survey_with_secrets(survey, count);
    }
    return is_found;
}

/* Movers, secrets and scenery have only their order, which holds if none has come or gone. */
static struct marks marks_if_as_many(struct marks present, int count) {
    present.count = present.count == count ? count : 0;
    return present;
}

static void read_lists(const struct survey *survey) {
    struct snapshot *snapshot = survey->snapshot;
    struct codec codec = survey->secrets;
    for (int i = 0; i < snapshot->secret_marks.count; i++) {
        codec_bool(&codec, "list of secrets", &snapshot->secrets_found[i]);
    }
    codec.at = survey->steps[0].at;
    for (int i = 0; i < survey->actor_count; i++) {
        snapshot->actors[i].type = survey->steps[i].layout;
        actor_code(&codec, &snapshot->actors[i].actor, survey->steps[i].layout);
    }
    codec = survey->movers;
    for (int i = 0; i < snapshot->mover_marks.count; i++) {
        mover_code(&codec, &snapshot->movers[i]);
    }
    if (snapshot->mover_marks.count == survey->mover_count) {
        codec = survey->paths;
        codec_copy(&codec, &snapshot->paths, codec.size - codec.at);
    }
    int wrecks = 0;
    for (int i = 0; i < snapshot->wrecks.count; i++) {
        if (survey->scenery.source[survey->scenery.at + (size_t)i]) {
            snapshot->wrecks.items[wrecks++] = snapshot->wrecks.items[i];
        }
    }
    snapshot->wrecks.count = wrecks;
}

/* Two stretches of things, each from its first up to its end. */
struct gap {
    int old, old_end, present, present_end;
};

struct alignment {
    const struct game *game;
    struct snapshot *snapshot;
    struct marks old, present; /* by layout and by where they stand */
    int *matches;
    bool *is_taken;
};

static bool is_old_free(const struct alignment *work, int old, enum kind_type layout) {
    return work->matches[old] == TC_NONE && work->snapshot->actors[old].type == layout;
}

static bool is_present_free(const struct alignment *work, int number, enum kind_type layout) {
    return !work->is_taken[number] && work->game->actors[number].kind->type == layout;
}

/* Enemies and craft move, but keep their order among the things that have stood still. */
static void fill_gap(const struct alignment *work, struct gap gap, enum kind_type layout) {
    int surplus = 0;
    for (int old = gap.old; old < gap.old_end; old++) {
        surplus += is_old_free(work, old, layout);
    }
    for (int number = gap.present; number < gap.present_end; number++) {
        surplus -= is_present_free(work, number, layout);
    }
    for (int old = gap.old, number = gap.present; surplus == 0 && old < gap.old_end; old++) {
        if (is_old_free(work, old, layout)) {
            while (!is_present_free(work, number, layout)) {
                number++;
            }
            work->matches[old] = number++;
        }
    }
}

static void fill_gaps(const struct alignment *work) {
    struct gap gap = {0};
    for (int old = 0; old <= work->old.count; old++) {
        int number = old == work->old.count ? work->present.count : work->matches[old];
        if (number >= gap.present) {
            gap.old_end = old;
            gap.present_end = number;
            fill_gap(work, gap, KIND_ENEMY);
            fill_gap(work, gap, KIND_CRAFT);
            gap = (struct gap){.old = old + 1, .present = number + 1};
        }
    }
}

/* What a thing drops is listed straight after it. */
static void match_drops(const struct alignment *work) {
    for (int old = 0; old + 1 < work->old.count; old++) {
        int number = work->matches[old];
        int drop = number == TC_NONE ? TC_NONE : work->game->actors[number].drop;
        if (drop != TC_NONE && is_old_free(work, old + 1, KIND_DECORATION)) {
            work->matches[old + 1] = drop;
        }
    }
}

static void mark_by_place(const struct alignment *work) {
    for (int old = 0; old < work->old.count; old++) {
        const struct saved_actor *saved = &work->snapshot->actors[old];
        bool is_still_to_be_dropped = saved->actor.state == ACTOR_ABSENT && !saved->actor.locked;
        if (!is_still_to_be_dropped) {
            work->old.items[old] = mark_at(saved->type, tc_vec2_under(saved->actor.position));
        }
    }
    for (int number = 0; number < work->present.count; number++) {
        const struct actor *actor = &work->game->actors[number];
        if (actor->thing) {
            work->present.items[number] =
                mark_at(layout_of(actor->kind->type), tc_vec2_under(actor->position));
        }
    }
}

static bool has_same_layouts(const struct alignment *work) {
    bool is_same = work->old.count == work->present.count;
    for (int i = 0; is_same && i < work->old.count; i++) {
        is_same = work->snapshot->actors[i].type == layout_of(work->game->actors[i].kind->type);
    }
    return is_same;
}

static bool align(struct alignment *work, bool is_edited) {
    mark_by_place(work);
    work->matches = marks_match_identities(&work->old, &work->present);
    if (!work->matches) {
        return false;
    }
    bool keep_order = !is_edited && has_same_layouts(work);
    for (int old = 0; old < work->old.count; old++) {
        work->matches[old] = keep_order ? old : work->matches[old];
        if (work->matches[old] != TC_NONE) {
            work->is_taken[work->matches[old]] = true;
        }
    }
    fill_gaps(work);
    match_drops(work);
    bool has_memory = marks_match_neighbours(&work->old, &work->present, work->matches);
    match_drops(work);
    return has_memory;
}

/* Its home is not known. One that stands where it would start now has not left it. */
static void adopt_mark(struct snapshot *snapshot, int old, const struct actor *actor,
                       struct mark mark) {
    struct saved_actor *saved = &snapshot->actors[old];
    bool roams = saved->type != KIND_DECORATION || !actor->thing;
    snapshot->actor_marks.items[old] = mark;
    if (!roams) {
        snapshot->actor_marks.items[old].place = tc_vec2_under(saved->actor.position);
    }
    saved->type = actor->kind->type;
    saved->home_z = NAN;
    saved->is_hurt = saved->actor.health < actor->kind->health;
    saved->has_tag = actor->tag != TC_NONE;
}

static bool recognise_actors(struct snapshot *snapshot, const struct game *game, bool is_edited) {
    struct marks known = marks_of_actors(game);
    struct alignment work = {
        .game = game,
        .snapshot = snapshot,
        .old = marks_create(snapshot->actor_marks.count),
        .present = marks_create(game->actor_count),
        .is_taken = calloc((size_t)game->actor_count + 1, sizeof(bool)),
    };
    bool has_memory = known.items && work.is_taken && align(&work, is_edited);
    for (int old = 0; has_memory && old < work.old.count; old++) {
        int number = work.matches[old];
        if (number != TC_NONE) {
            adopt_mark(snapshot, old, &game->actors[number], known.items[number]);
        }
    }
    free(work.matches);
    free(work.is_taken);
    free(work.present.items);
    free(work.old.items);
    free(known.items);
    return has_memory;
}

/* Shots are left out if their kinds may have been renumbered. */
static void name_numbers(struct snapshot *snapshot, const struct game *game, bool has_same_data) {
    int tag = snapshot->player.region_target;
    if (tag != TC_NONE && tag < game->tags.count) {
        snapshot->region_target = name_hash(game->tags.list[tag].name);
    }
    for (int i = 0; has_same_data && i < snapshot->shot_count; i++) {
        struct saved_shot *shot = &snapshot->shots[i];
        if (shot->projectile.kind < game->data->kind_count) {
            shot->kind = name_hash(game->data->kinds[shot->projectile.kind].name);
        }
    }
}

static bool read_surveyed(const struct survey *survey, struct edits edits) {
    struct snapshot *snapshot = survey->snapshot;
    const struct game *game = survey->game;
    snapshot->actor_marks = marks_create(survey->actor_count);
    snapshot->mover_marks = marks_if_as_many(marks_of_movers(game), survey->mover_count);
    struct marks secrets = marks_of_secrets(game);
    secrets.count = secrets.count > 0 ? secrets_count_sampled(&game->secrets) : 0;
    snapshot->secret_marks = marks_if_as_many(secrets, survey->secret_count);
    snapshot->wrecks = marks_if_as_many(marks_of_scenery(game), survey->scenery_count);
    if (!snapshot_make_lists(snapshot)) {
        return false;
    }
    read_lists(survey);
    name_numbers(snapshot, game, !edits.to_data);
    return recognise_actors(snapshot, game, edits.to_map);
}

static bool flies_a_craft_or_none(const struct survey *survey) {
    int craft = survey->snapshot->player.craft;
    return craft == TC_NONE ||
           (craft < survey->actor_count && survey->steps[craft].layout == KIND_CRAFT);
}

bool format_1_read(struct codec *codec, struct snapshot *snapshot, struct game *game,
                   struct edits edits) {
    course_code(codec, &snapshot->course);
    struct survey survey = {
        .game = game,
        .snapshot = snapshot,
        .secrets = *codec,
        .steps = calloc(codec->size / LEAST_ACTOR_BYTES + 2, sizeof *survey.steps),
        .is_tried = calloc(codec->size + 1, sizeof(bool)),
    };
    bool has_memory = survey.steps && survey.is_tried;
    bool is_surveyed = has_memory && survey_file(&survey);
    codec_require(codec, "state of play", is_surveyed);
    codec_require(codec, "craft", is_surveyed && flies_a_craft_or_none(&survey));
    if (is_surveyed && !codec->fault) {
        has_memory = read_surveyed(&survey, edits);
        codec->at = codec->size;
    }
    free(survey.steps);
    free(survey.is_tried);
    return has_memory;
}
