#include "rules/saves/recording.h"

#include <stdlib.h>
#include <string.h>

#include <tiltcast/files.h>

#include "rules/saves/origin.h"

static const struct file_format format = {"TILTDEMO", 1, "recording"};
enum { FIRST_CAPACITY = 4096 };

struct recording {
    struct command *commands;
    int length, capacity;
    uint64_t final_hash;
};

struct recording *recording_begin(const struct game *game) {
    (void)game;
    return calloc(1, sizeof(struct recording));
}

void recording_destroy(struct recording *recording) {
    if (recording) {
        free(recording->commands);
        free(recording);
    }
}

bool recording_add(struct recording *recording, struct command command) {
    if (recording->length == MAX_RECORDING_TICKS) {
        return false;
    }
    if (recording->length == recording->capacity) {
        int capacity = 2 * recording->capacity + FIRST_CAPACITY;
        struct command *grown = realloc(recording->commands, (size_t)capacity * sizeof *grown);
        if (!grown) {
            return false;
        }
        recording->commands = grown;
        recording->capacity = capacity;
    }
    recording->commands[recording->length++] = command;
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

static void code_heading(struct codec *codec, struct origin *origin, uint64_t *final_hash,
                         int *length) {
    origin_code(codec, origin);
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
    code_heading(&codec, &origin, &(uint64_t){game_hash(game)}, &(int){recording->length});
    for (int tick = 0; tick < recording->length; tick++) {
        code_command(&codec, recording->commands[tick]);
    }
    return codec_write_file(&codec, path, report);
}

/* Null when memory runs out. */
static struct recording *read_commands(struct codec *codec, struct origin *origin) {
    struct recording *recording = calloc(1, sizeof *recording);
    int length = 0;
    if (recording) {
        code_heading(codec, origin, &recording->final_hash, &length);
    }
    for (int tick = 0; tick < length && !codec->fault; tick++) {
        if (!recording_add(recording, code_command(codec, (struct command){0}))) {
            recording_destroy(recording);
            return NULL;
        }
    }
    codec_expect_end(codec);
    return recording;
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
        *game = origin_open(&origin, library, &format, path, report);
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
    return recording->length;
}

struct command recording_command(const struct recording *recording, int tick) {
    return recording->commands[tick];
}

bool recording_matches(const struct recording *recording, const struct game *game) {
    return game_hash(game) == recording->final_hash;
}
