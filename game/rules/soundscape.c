#include "rules/soundscape.h"

#include <limits.h>

#include "rules/events.h"
#include "rules/saves/names.h"
#include "rules/saves/state_codec.h"

static const double FULL_VOLUME_SHARE = 0.12; /* of a sound's reach */

void music_play(struct game *game, int music, double fade_seconds) {
    struct soundscape *all = &game->soundscape;
    all->has_own_music = true;
    all->music_name = music == TC_NONE ? 0 : name_hash(game->data->music[music].name);
    all->cue = (struct music_cue){music, tc_clamp(fade_seconds, 0, MAX_SECONDS)};
}

struct music_cue game_music(const struct game *game) {
    if (game->soundscape.has_own_music) {
        return game->soundscape.cue;
    }
    int level = game->level_number;
    return (struct music_cue){level == TC_NONE ? TC_NONE : game->data->levels[level].music,
                              USUAL_MUSIC_FADE};
}

/* ---- Loops that are started and stopped ---- */

static struct started_loop *find_loop(struct game *game, int handle) {
    for (int i = 0; i < game->soundscape.loop_count; i++) {
        if (game->soundscape.loops[i].handle == handle) {
            return &game->soundscape.loops[i];
        }
    }
    return NULL;
}

static tc_vec3 within_the_world(tc_vec3 point) {
    return (tc_vec3){tc_clamp(point.x, -FARTHEST, FARTHEST), tc_clamp(point.y, -FARTHEST, FARTHEST),
                     tc_clamp(point.z, -FARTHEST, FARTHEST)};
}

int loop_start(struct game *game, struct loop loop) {
    struct soundscape *all = &game->soundscape;
    if (loop.sound == TC_NONE || all->loop_count == MAX_LOOPS || all->last_handle == INT_MAX) {
        return NO_LOOP;
    }
    loop.position = within_the_world(loop.position);
    loop.volume = tc_clamp(loop.volume, 0, 1);
    loop.reach = tc_clamp(loop.reach, 0, MAX_SOUND_REACH);
    all->loops[all->loop_count++] = (struct started_loop){
        ++all->last_handle, name_hash(game->data->sounds[loop.sound].name), loop};
    return all->last_handle;
}

bool loop_stop(struct game *game, int handle) {
    struct started_loop *started = find_loop(game, handle);
    if (started) {
        *started = game->soundscape.loops[--game->soundscape.loop_count];
    }
    return started != NULL;
}

/* ---- What is heard ---- */

/* It falls as 1 / distance, and a smooth step takes it to nothing over the last half. */
double sound_falloff(double distance, double reach) {
    double left = tc_clamp(2 * (1 - distance / reach), 0, 1);
    return left * left * (3 - 2 * left) / tc_max(1, distance / (FULL_VOLUME_SHARE * reach));
}

struct audience {
    const struct game *game;
    tc_vec3 ear;
    struct heard_loop *heard; /* the loudest first */
    int count, most;
};

static double loudness_of(const struct audience *audience, const struct loop *loop) {
    double distance = loop->placed ? tc_vec3_distance(loop->position, audience->ear) : 0;
    return loop->volume * sound_falloff(distance, loop->reach);
}

static void offer(struct audience *audience, int source, struct loop loop) {
    loop.reach = loop.reach > 0 ? loop.reach : sound_usual_reach(audience->game);
    double loudness = loudness_of(audience, &loop);
    if (loop.sound == TC_NONE || loudness <= 0) {
        return;
    }
    int at = audience->count;
    audience->count += audience->count < audience->most;
    for (; at > 0 && loudness_of(audience, &audience->heard[at - 1].loop) < loudness; at--) {
        if (at < audience->most) {
            audience->heard[at] = audience->heard[at - 1];
        }
    }
    if (at < audience->most) {
        audience->heard[at] = (struct heard_loop){source, loop};
    }
}

static void offer_things(struct audience *audience) {
    for (int i = 0; i < audience->game->actor_count; i++) {
        const struct actor *actor = &audience->game->actors[i];
        const struct kind_loop *own = &actor->kind->loop;
        if (own->sound != TC_NONE && actor_is_present(actor) && !actor->locked) {
            offer(audience, -1 - i,
                  (struct loop){own->sound, true, actor_middle(actor), own->volume, own->reach});
        }
    }
}

int game_loops(const struct game *game, struct heard_loop *heard, int most) {
    struct audience audience = {game, player_eye(&game->player), heard, 0, most};
    for (int i = 0; i < game->soundscape.loop_count; i++) {
        offer(&audience, game->soundscape.loops[i].handle, game->soundscape.loops[i].loop);
    }
    offer_things(&audience);
    for (int i = 0; i < audience.count; i++) {
        struct loop *loop = &heard[i].loop;
        loop->volume *= loop->placed ? 1 - sound_muffling(game, loop->position) : 1;
    }
    return audience.count;
}

/* ---- Saving ---- */

static void code_loop(struct codec *codec, struct started_loop *started, int last_handle) {
    codec_int(codec, "looping sound", &started->handle, 1, last_handle);
    codec_word(codec, "looping sound", &started->sound_name);
    codec_bool(codec, "sound's place", &started->loop.placed);
    codec_vector(codec, "sound's place", &started->loop.position, FARTHEST);
    codec_real(codec, "sound's volume", &started->loop.volume, 0, 1);
    codec_real(codec, "sound's reach", &started->loop.reach, 0, MAX_SOUND_REACH);
}

void soundscape_code(struct codec *codec, struct soundscape *soundscape) {
    size_t record = codec_begin_record(codec);
    codec_bool(codec, "music", &soundscape->has_own_music);
    codec_word(codec, "music", &soundscape->music_name);
    codec_int(codec, "count of sounds", &soundscape->last_handle, 0, INT_MAX);
    codec_int(codec, "count of sounds", &soundscape->loop_count, 0, MAX_LOOPS);
    for (int i = 0; i < soundscape->loop_count; i++) {
        code_loop(codec, &soundscape->loops[i], soundscape->last_handle);
    }
    codec_end_record(codec, record);
}

/* Only the handles can be told from within the game. */
void soundscape_hash(struct codec *codec, const struct soundscape *soundscape) {
    if (soundscape->last_handle != NO_LOOP) {
        codec_int(codec, "count of sounds", &(int){soundscape->last_handle}, 0, INT_MAX);
    }
    for (int i = 0; i < soundscape->loop_count; i++) {
        codec_int(codec, "looping sound", &(int){soundscape->loops[i].handle}, 0, INT_MAX);
    }
}

static int find_entry(const struct named_file *entries, int count, uint64_t name) {
    for (int i = 0; i < count; i++) {
        if (name_hash(entries[i].name) == name) {
            return i;
        }
    }
    return TC_NONE;
}

/* What the game no longer has is silent. */
void soundscape_resume(struct game *game, const struct soundscape *saved) {
    const struct game_data *data = game->data;
    struct soundscape *all = &game->soundscape;
    *all = *saved;
    all->cue = (struct music_cue){find_entry(data->music, data->music_count, all->music_name),
                                  USUAL_MUSIC_FADE};
    for (struct started_loop *each = all->loops; each < all->loops + all->loop_count; each++) {
        each->loop.sound = find_entry(data->sounds, data->sound_count, each->sound_name);
    }
}
