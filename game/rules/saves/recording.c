#include "rules/saves/recording.h"

#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>
#include <tiltcast/files.h>

#include "rules/saves/format_1.h"
#include "rules/saves/origin.h"
#include "rules/saves/outcome.h"

static const struct file_format format = {"TILTDEMO", 2, "recording"};
enum {
    MOST_TICKS_OF_GUESSING = 100000, /* some seconds' work */
    MOST_GUESSES = 720,
};

struct recording {
    struct command *commands; /* a list of stb_ds */
    uint64_t final_hash;

    /* Of one that was loaded. */
    int version;
    bool is_edited;                   /* its level or its game data, since */
    uint8_t weapon_keys[MAX_WEAPONS]; /* if so, what picks each weapon now; 0 if it has gone */
    struct numbering names;           /* as they were numbered then */
};

struct recording *recording_begin(const struct game *game) {
    (void)game;
    return calloc(1, sizeof(struct recording));
}

void recording_destroy(struct recording *recording) {
    if (recording) {
        arrfree(recording->commands);
        free(recording);
    }
}

bool recording_add(struct recording *recording, struct command command) {
    if (recording_length(recording) == MAX_RECORDING_TICKS) {
        return false;
    }
    arrput(recording->commands, command);
    return true;
}

static struct command code_command(struct codec *codec, struct command command) {
    command.forward = (int8_t)codec_bits(codec, "length", (uint8_t)command.forward, 1);
    command.strafe = (int8_t)codec_bits(codec, "length", (uint8_t)command.strafe, 1);
    command.lean = (int8_t)codec_bits(codec, "length", (uint8_t)command.lean, 1);
    command.buttons = (uint8_t)codec_bits(codec, "length", command.buttons, 1);
    command.weapon = (uint8_t)codec_bits(codec, "length", command.weapon, 1);
    command.turn = (int16_t)codec_bits(codec, "length", (uint16_t)command.turn, 2);
    command.look = (int16_t)codec_bits(codec, "length", (uint16_t)command.look, 2);
    return command;
}

static void code_heading(struct codec *codec, uint64_t *final_hash, int *length) {
    codec_word(codec, "hash", final_hash);
    codec_int(codec, "length", length, 0, MAX_RECORDING_TICKS);
}

static bool starts_recording(const unsigned char *start) {
    return memcmp(start, format.signature, sizeof format.signature) == 0;
}

bool recording_prepare(const char *path, tc_report *report) {
    return tc_file_prepare(path, &(tc_file_kind){format.noun, starts_recording}, report);
}

bool recording_write(const struct game_library *library, const struct recording *recording,
                     const struct game *game, const char *path, tc_report *report) {
    if (!recording_prepare(path, report)) {
        return false;
    }
    struct origin origin;
    origin_describe(&origin, library, game, path);
    struct codec codec = codec_begin_file(&format);
    origin_code(&codec, &origin);
    size_t body = codec_begin_record(&codec);
    code_heading(&codec, &(uint64_t){outcome_hash(game)}, &(int){recording_length(recording)});
    for (int tick = 0; tick < recording_length(recording); tick++) {
        code_command(&codec, recording->commands[tick]);
    }
    codec_end_record(&codec, body);
    return codec_write_file(&codec, path, report);
}

/* Null when memory runs out. */
static struct recording *read_commands(struct codec *codec, struct origin *origin) {
    struct recording *recording = calloc(1, sizeof *recording);
    if (!recording) {
        return NULL;
    }
    recording->version = codec->version;
    origin_code(codec, origin);
    size_t body = codec_begin_record(codec);
    int length = 0;
    code_heading(codec, &recording->final_hash, &length);
    for (int tick = 0; tick < length && !codec->fault; tick++) {
        if (!recording_add(recording, code_command(codec, (struct command){0}))) {
            recording_destroy(recording);
            return NULL;
        }
    }
    codec_end_record(codec, body);
    codec_expect_end(codec);
    return recording;
}

/* Plays it through as if its numbers stood for these names, and leaves the game at its start. */
static bool plays_the_same(struct recording *recording, const struct origin *origin,
                           struct numbering names, struct game *game) {
    recording->names = names;
    weapons_put_in_order(game->data, &names.weapons);
    struct numbering present = names_of(game->data);
    for (int i = 0; i < MAX_WEAPONS; i++) {
        recording->weapon_keys[i] =
            (uint8_t)(names_translate(&names.weapons, i, &present.weapons) + 1);
    }
    struct inventory brought = inventory_for(game->data, &origin->brought, &names);
    game_restart_with(game, &brought);
    for (int tick = 0; tick < recording_length(recording); tick++) {
        game_step(game, recording_command(recording, tick));
    }
    bool is_same = recording_matches(recording, game);
    game_restart(game);
    return is_same;
}

/* Format 1 does not say which weapons and ammunition its numbers meant. If they may have been put
 * in another order since, each order is tried, and the final hash tells the right one. */
static bool survives_edits(struct recording *recording, const struct origin *origin,
                           struct game *game) {
    struct numbering names = origin_names(origin, game);
    bool is_order_known = origin->has_names || origin_has_same_data(origin, game);
    int guesses = is_order_known
                      ? 0
                      : (int)tc_min(MOST_GUESSES,
                                    MOST_TICKS_OF_GUESSING / (recording_length(recording) + 1.0));
    for (int guess = 0; guess <= guesses; guess++) {
        struct numbering arranged = names;
        if (!names_rearrange(&arranged, guess)) {
            break;
        }
        if (plays_the_same(recording, origin, arranged, game)) {
            return true;
        }
    }
    return false;
}

static struct game *open_game(struct recording *recording, const struct origin *origin,
                              const struct game_library *library, const char *path,
                              tc_report *report) {
    struct game_library as_then = library ? *library : (struct game_library){0};
    as_then.for_format_1 = recording->version == 1;
    struct game *game = origin_open(origin, &as_then, &format, path, report);
    if (!game) {
        return NULL;
    }
    game->ignores_storeys = recording->version == 1;
    recording->names = origin_names(origin, game);
    recording->is_edited = !origin_matches(origin, game);
    if (!recording->is_edited || survives_edits(recording, origin, game)) {
        return game;
    }
    bool same_map = origin_has_same_map(origin, game);
    tc_report_add(
        report, TC_ERROR,
        "%s: the %s %s has changed since this recording was made, and it no longer plays the same",
        path, same_map ? "game data" : "map",
        tc_path_file_name(same_map && game->data->path ? game->data->path : game->map_path));
    game_destroy(game);
    return NULL;
}

struct recording *recording_parse(const struct game_library *library, const void *bytes,
                                  size_t size, const char *path, struct game **game,
                                  tc_report *report) {
    struct codec codec;
    struct origin origin = {0};
    *game = NULL;
    if (!codec_open_file(&codec, &format, bytes, size, path, report)) {
        return NULL;
    }
    struct recording *recording = read_commands(&codec, &origin);
    if (!recording) {
        tc_report_add(report, TC_ERROR, "%s: out of memory", path);
    } else if (codec_check(&codec, &format, path, report)) {
        *game = open_game(recording, &origin, library, path, report);
    }
    if (!*game) {
        recording_destroy(recording);
        return NULL;
    }
    return recording;
}

struct recording *recording_load(const struct game_library *library, const char *path,
                                 struct game **game, tc_report *report) {
    size_t size = 0;
    char *bytes = tc_file_read(path, CODEC_MAX_FILE, &size, report);
    *game = NULL;
    struct recording *recording =
        bytes ? recording_parse(library, bytes, size, path, game, report) : NULL;
    free(bytes);
    return recording;
}

int recording_length(const struct recording *recording) {
    return (int)arrlen(recording->commands);
}

struct command recording_command(const struct recording *recording, int tick) {
    struct command command = recording->commands[tick];
    if (recording->is_edited && command.weapon >= 1 && command.weapon <= MAX_WEAPONS) {
        command.weapon = recording->weapon_keys[command.weapon - 1];
    }
    return command;
}

uint64_t recording_hash(const struct recording *recording, const struct game *game) {
    if (recording->version != 1) {
        return outcome_hash(game);
    }
    return format_1_hash(game, &recording->names,
                         recording->is_edited ? &recording->final_hash : NULL);
}

bool recording_matches(const struct recording *recording, const struct game *game) {
    return recording_hash(recording, game) == recording->final_hash;
}
