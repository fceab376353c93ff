#include "rules/saves/snapshot.h"

#include <stdlib.h>

#include "rules/saves/scripted.h"

enum { MARK_BYTES = 32 };

struct snapshot *snapshot_create(struct numbering names) {
    struct snapshot *snapshot = calloc(1, sizeof *snapshot);
    if (snapshot) {
        snapshot->names = names;
    }
    return snapshot;
}

void snapshot_destroy(struct snapshot *snapshot) {
    if (!snapshot) {
        return;
    }
    free(snapshot->actor_marks.items);
    free(snapshot->mover_marks.items);
    free(snapshot->secret_marks.items);
    free(snapshot->wrecks.items);
    signals_free(&snapshot->signals);
    free(snapshot->lamps.items);
    free(snapshot->actors);
    free(snapshot->movers);
    free(snapshot->secrets_found);
    free(snapshot->paths.written);
    story_free(&snapshot->story);
    free(snapshot);
}

static void *list_for(const struct marks *marks, size_t item_size) {
    return marks->items ? calloc((size_t)marks->count + 1, item_size) : NULL;
}

bool snapshot_make_lists(struct snapshot *snapshot) {
    snapshot->actors = list_for(&snapshot->actor_marks, sizeof *snapshot->actors);
    snapshot->movers = list_for(&snapshot->mover_marks, sizeof *snapshot->movers);
    snapshot->secrets_found = list_for(&snapshot->secret_marks, sizeof *snapshot->secrets_found);
    return snapshot->actors && snapshot->movers && snapshot->secrets_found &&
           snapshot->wrecks.items;
}

static struct marks marks_of_wrecks(const struct game *game) {
    struct marks scenery = marks_of_scenery(game);
    struct marks wrecks = {scenery.items, 0};
    for (int i = 0; i < scenery.count; i++) {
        if (tc_scenery_get(game->level, i, 0, 0).destroyed) {
            wrecks.items[wrecks.count++] = scenery.items[i];
        }
    }
    return wrecks;
}

static struct saved_actor save_actor(const struct actor *actor) {
    return (struct saved_actor){
        .actor = *actor,
        .type = actor->kind->type,
        .home_z = actor->thing ? actor->thing->position.z : 0,
        .home_yaw = actor->thing ? angle_wrap(actor->thing->yaw) : 0,
        .is_hurt = actor->health < actor->kind->health,
        .has_tag = actor->tag != TC_NONE,
    };
}

static void take_lists(struct snapshot *snapshot, const struct game *game) {
    for (int i = 0; i < game->actor_count; i++) {
        snapshot->actors[i] = save_actor(&game->actors[i]);
        snapshot->actors[i].spawned_kind =
            i < game->placed_count ? 0 : name_hash(game->actors[i].kind->name);
    }
    for (int i = 0; i < game->info->mover_count; i++) {
        snapshot->movers[i] = game->movers[i];
    }
    for (int i = 0; i < game->secrets.count; i++) {
        snapshot->secrets_found[i] = game->secrets.found[i];
    }
    for (int i = 0; i < game->projectile_count; i++) {
        const struct projectile *shot = &game->projectiles[i];
        snapshot->shots[snapshot->shot_count++] =
            (struct saved_shot){*shot, name_hash(game->data->kinds[shot->kind].name)};
    }
}

struct snapshot *snapshot_take(const struct game *game) {
    struct snapshot *snapshot = snapshot_create(names_of(game->data));
    if (!snapshot) {
        return NULL;
    }
    snapshot->actor_marks = marks_of_actors(game);
    snapshot->mover_marks = marks_of_movers(game);
    snapshot->secret_marks = marks_of_secrets(game);
    snapshot->wrecks = marks_of_wrecks(game);
    snapshot->lamps = marks_of_switched_lamps(game);
    paths_code(&snapshot->paths, (struct search *)&game->paths, game->info->mover_count);
    if (snapshot->paths.fault || !snapshot->lamps.items || !snapshot_make_lists(snapshot)) {
        snapshot_destroy(snapshot);
        return NULL;
    }
    int target = game->player.region_target;
    snapshot->region_target = target == TC_NONE ? 0 : name_hash(game->tags.list[target].name);
    snapshot->course = course_of(game);
    snapshot->earlier = game->earlier;
    snapshot->player = game->player;
    snapshot->flight = game->flight;
    snapshot->soundscape = game->soundscape;
    snapshot->signals = signals_of(&game->tags);
    take_lists(snapshot, game);
    story_copy(&snapshot->story, &game->story);
    return snapshot;
}

static void code_marks(struct codec *codec, const char *name, struct marks *marks) {
    codec_count(codec, name, &marks->count, MARK_BYTES);
    if (codec->mode == CODEC_READ) {
        *marks = marks_create(marks->count);
    }
    for (int i = 0; i < marks->count; i++) {
        struct mark *mark = &marks->items[i];
        codec_word(codec, name, &mark->identity);
        codec_word(codec, name, &mark->sort);
        codec_real(codec, name, &mark->place.x, -FARTHEST, FARTHEST);
        codec_real(codec, name, &mark->place.y, -FARTHEST, FARTHEST);
    }
}

static void code_totals(struct codec *codec, struct tally *totals) {
    int *const counts[] = {
        &totals->kills,   &totals->enemies,     &totals->items, &totals->all_items,
        &totals->secrets, &totals->all_secrets, &totals->ticks, NULL};
    for (int *const *count = counts; *count; count++) {
        codec_int(codec, "total of earlier levels", *count, 0, MAX_AGE);
    }
}

static void code_course(struct codec *codec, struct snapshot *snapshot) {
    size_t record = codec_begin_record(codec);
    course_code(codec, &snapshot->course);
    if (codec_has_more(codec)) {
        code_totals(codec, &snapshot->earlier);
    }
    codec_end_record(codec, record);
}

static void code_actor(struct codec *codec, struct saved_actor *saved) {
    size_t record = codec_begin_record(codec);
    saved->type =
        (enum kind_type)codec_choice(codec, "thing's type", (int)saved->type, KIND_TYPE_COUNT - 1);
    actor_code(codec, &saved->actor, saved->type);
    codec_real(codec, "thing's home", &saved->home_z, -FARTHEST, FARTHEST);
    codec_real(codec, "thing's home", &saved->home_yaw, -FARTHEST, FARTHEST);
    codec_bool(codec, "thing's health", &saved->is_hurt);
    codec_bool(codec, "thing's tag", &saved->has_tag);
    if (codec_has_more(codec)) {
        codec_int(codec, "enemy's stagger", &saved->actor.stagger, 0, MAX_AGE);
    }
    codec_end_record(codec, record);
}

static bool is_craft(const struct snapshot *snapshot, int actor) {
    return actor < snapshot->actor_marks.count && snapshot->actors[actor].type == KIND_CRAFT;
}

static void code_player(struct codec *codec, struct snapshot *snapshot) {
    struct player *player = &snapshot->player;
    size_t record = codec_begin_record(codec);
    player_code(codec, player, &snapshot->flight);
    codec_require(codec, "weapon", player->inventory.weapon < snapshot->names.weapons.count);
    codec_require(codec, "craft", player->craft == TC_NONE || is_craft(snapshot, player->craft));
    codec_word(codec, "player's region", &snapshot->region_target);
    if (codec_has_more(codec)) {
        codec_real(codec, "player's crouch", &player->crouch, 0, 1);
    }
    if (codec_has_more(codec)) {
        codec_int(codec, "player's peek", &player->peek, 0, MAX_AGE);
    }
    if (codec_has_more(codec)) {
        wings_code(codec, &snapshot->flight);
    }
    codec_end_record(codec, record);
}

static void code_shot(struct codec *codec, struct saved_shot *shot) {
    size_t record = codec_begin_record(codec);
    projectile_code(codec, &shot->projectile);
    codec_word(codec, "shot's kind", &shot->kind);
    if (codec_has_more(codec)) {
        codec_bool(codec, "shot's burning", &shot->projectile.is_spent);
    }
    codec_end_record(codec, record);
}

static void code_mover(struct codec *codec, struct mover_state *mover) {
    size_t record = codec_begin_record(codec);
    mover_code(codec, mover);
    codec_end_record(codec, record);
}

static void code_paths(struct codec *codec, struct codec *paths) {
    int size = (int)paths->at;
    codec_count(codec, "path search", &size, 1);
    if (codec->mode == CODEC_READ) {
        codec_copy(codec, paths, (size_t)size);
    } else {
        struct codec source = codec_read_back(paths);
        codec_copy(&source, codec, (size_t)size);
    }
}

static void code_lists(struct codec *codec, struct snapshot *snapshot) {
    for (int i = 0; i < snapshot->actor_marks.count; i++) {
        code_actor(codec, &snapshot->actors[i]);
    }
    for (int i = 0; i < snapshot->mover_marks.count; i++) {
        code_mover(codec, &snapshot->movers[i]);
    }
    for (int i = 0; i < snapshot->secret_marks.count; i++) {
        codec_bool(codec, "list of secrets", &snapshot->secrets_found[i]);
    }
    codec_int(codec, "count of shots", &snapshot->shot_count, 0, MAX_PROJECTILES);
    for (int i = 0; i < snapshot->shot_count; i++) {
        code_shot(codec, &snapshot->shots[i]);
    }
}

bool snapshot_code(struct codec *codec, struct snapshot *snapshot) {
    size_t record = codec_begin_record(codec);
    code_marks(codec, "list of things", &snapshot->actor_marks);
    code_marks(codec, "list of movers", &snapshot->mover_marks);
    code_marks(codec, "list of secrets", &snapshot->secret_marks);
    code_marks(codec, "list of scenery", &snapshot->wrecks);
    if (codec->mode == CODEC_READ && !snapshot_make_lists(snapshot)) {
        return false;
    }
    code_course(codec, snapshot);
    code_lists(codec, snapshot);
    code_player(codec, snapshot);
    code_paths(codec, &snapshot->paths);
    if (codec_has_more(codec)) {
        soundscape_code(codec, &snapshot->soundscape);
    }
    if (codec_has_more(codec)) {
        story_code(codec, &snapshot->story);
    }
    if (codec_has_more(codec)) {
        signals_code(codec, &snapshot->signals);
    }
    bool has_lamps = codec_has_more(codec);
    if (has_lamps) {
        code_marks(codec, "list of lamps", &snapshot->lamps);
    }
    if (codec_has_more(codec)) {
        scripted_code(codec, snapshot);
    }
    codec_end_record(codec, record);
    return !has_lamps || snapshot->lamps.items;
}
