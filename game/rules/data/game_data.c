#define _XOPEN_SOURCE 700
#include "rules/data/game_data.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include <tiltcast/files.h>

#include "rules/data/effect_data.h"
#include "rules/data/kind_data.h"
#include "rules/data/story_data.h"
#include "rules/maths.h"

enum { DATA_VERSION = 1, MAX_WEAPON_FRAMES = 64 };

static const char A_SOUND[] = "the path of a WAV, Ogg Vorbis, MP3 or FLAC file";

/* A path that is written in game.json, ready to open; null if it is absent. */
static char *read_path(const tc_json *json) {
    const char *name = tc_json_text(json, NULL);
    char *path = name ? tc_path_find_beside(json->file, name) : NULL;
    if (name && !path) {
        tc_json_error(json, "out of memory");
    }
    return path;
}

/* Null if there are no items. */
static void *allocate_items(const tc_json *json, int count, size_t size) {
    void *items = count > 0 ? calloc((size_t)count, size) : NULL;
    if (count > 0 && !items) {
        tc_json_error(json, "out of memory");
    }
    return items;
}

static struct level_entry read_level(struct game_data *data, const tc_json *json) {
    static const char *const keys[] = {"map",          "intro",       "music",
                                       "title_screen", "first_steps", NULL};
    struct level_entry level = {.intro = "", .music = TC_NONE};
    tc_json map = *json;
    if (tc_json_type_of(json) == TC_JSON_OBJECT) {
        tc_json_object(json, keys);
        level.intro = data_message(json, "intro", "");
        level.music = data_reference(data, NAMES_MUSIC, json, "music");
        if (tc_json_get_bool(json, "title_screen", false)) {
            data->title_level = json->index;
        }
        if (tc_json_get_bool(json, "first_steps", false)) {
            data->first_steps_level = json->index;
        }
        map = tc_json_member(json, "map");
    }
    tc_json_require(&map, "the path of a map");
    level.path = read_path(&map);
    return level;
}

static void read_levels(struct game_data *data, const tc_json *root) {
    tc_json list = tc_json_member(root, "levels");
    data->levels = allocate_items(&list, tc_json_list(&list, MAX_LEVELS), sizeof *data->levels);
    for (tc_json item = tc_json_first(&list); data->levels && item.value; tc_json_next(&item)) {
        data->levels[data->level_count++] = read_level(data, &item);
    }
}

static void read_editions(struct game_data *data, const tc_json *root) {
    tc_json list = tc_json_member(root, "editions");
    bool valid = tc_json_list(&list, MAX_EDITIONS) > 0;
    for (tc_json item = tc_json_first(&list); valid && item.value; tc_json_next(&item)) {
        tc_json_require(&item, "the path of an earlier edition's game.json");
        data->editions[data->edition_count++] = read_path(&item);
    }
}

static struct named_file *read_files(const tc_json *root, const char *key, const char *what,
                                     int *count) {
    tc_json list = tc_json_member(root, key);
    struct named_file *files =
        allocate_items(&list, tc_json_names(&list, MAX_SOUNDS), sizeof *files);
    for (tc_json item = tc_json_first(&list); files && item.value; tc_json_next(&item)) {
        tc_json_require(&item, what);
        files[(*count)++] = (struct named_file){item.key, read_path(&item)};
    }
    return files;
}

static void read_ammunition(struct game_data *data, const tc_json *root) {
    static const char *const keys[] = {"most", "start", NULL};
    tc_json list = tc_json_member(root, "ammunition");
    bool valid = tc_json_names(&list, MAX_AMMUNITION) > 0;
    for (tc_json item = tc_json_first(&list); valid && item.value; tc_json_next(&item)) {
        struct ammunition *sort = &data->ammunition[data->ammunition_count++];
        tc_json_object(&item, keys);
        sort->name = item.key;
        sort->most = tc_json_get_integer(&item, "most", 1, MAX_AMOUNT, 100);
        sort->start = tc_json_get_integer(&item, "start", 0, sort->most, 0);
    }
}

static void read_weapons(struct game_data *data, const tc_json *root) {
    static const char *const keys[] = {"title", "picture", "frames", "ammunition", "uses",
                                       "start", "kick",    "attack", NULL};
    tc_json list = tc_json_member(root, "weapons");
    bool valid = tc_json_names(&list, MAX_WEAPONS) > 0;
    for (tc_json item = tc_json_first(&list); valid && item.value; tc_json_next(&item)) {
        struct weapon *weapon = &data->weapons[data->weapon_count++];
        tc_json picture = tc_json_member(&item, "picture");
        tc_json_object(&item, keys);
        weapon->name = item.key;
        weapon->title = tc_json_get_text(&item, "title", item.key);
        weapon->picture = read_path(&picture);
        weapon->frames = tc_json_get_integer(&item, "frames", 1, MAX_WEAPON_FRAMES, 1);
        weapon->ammunition = data_reference(data, NAMES_AMMUNITION, &item, "ammunition");
        weapon->uses = tc_json_get_integer(&item, "uses", 0, MAX_AMOUNT, 1);
        weapon->at_start = tc_json_get_bool(&item, "start", false);
        weapon->kick = tc_json_get_number(&item, "kick", 0, 30, 1);
        weapon->attack = attack_read(data, &item);
    }
}

static void read_kinds_and_weapons(struct game_data *data, const tc_json *root) {
    tc_json list = tc_json_member(root, "kinds");
    data->kinds = allocate_items(&list, tc_json_names(&list, MAX_KINDS), sizeof *data->kinds);
    for (tc_json item = tc_json_first(&list); data->kinds && item.value; tc_json_next(&item)) {
        kind_declare(data, &item);
    }
    read_weapons(data, root);
    struct kind *kind = data->kinds;
    for (tc_json item = tc_json_first(&list); kind && item.value; tc_json_next(&item)) {
        kind_read(data, &item, kind++);
    }
}

/* A number, or true for the usual one, or false for that which turns it off. */
static double read_ability(const tc_json *player, const char *key, double low, double high,
                           double usual, double off) {
    tc_json json = tc_json_member(player, key);
    tc_json_type type = tc_json_type_of(&json);
    if (type == TC_JSON_TRUE || type == TC_JSON_FALSE) {
        return type == TC_JSON_TRUE ? usual : off;
    }
    return tc_json_number(&json, low, high, off);
}

static void read_player(struct game_data *data, const tc_json *root) {
    static const char *const keys[] = {"health", "speed",  "max_pitch", "torch",
                                       "jump",   "crouch", "peek",      NULL};
    tc_json player = tc_json_member(root, "player");
    tc_json_object(&player, keys);
    data->player_health = tc_json_get_integer(&player, "health", 1, MAX_AMOUNT, 100);
    data->player_speed = tc_json_get_number(&player, "speed", 0.1, 50, 3);
    data->max_pitch = tc_json_get_number(&player, "max_pitch", 0, STRAIGHT_UP, 60);
    data->jump_height = read_ability(&player, "jump", 0, 16, 0.4, 0);
    data->crouch_share = read_ability(&player, "crouch", 0.2, 1, 0.5, 1);
    data->peek = tc_json_get_number(&player, "peek", 0, MAX_SECONDS, 0);
    data->torch = torch_read(&player);
}

static bool is_among(const char *key, const char *const *names) {
    while (*names && strcasecmp(key, *names) != 0) {
        names++;
    }
    return *names != NULL;
}

/* A sort of ammunition may be named as one of the later keys is, and has always counted. */
static bool is_only_for_show(const tc_json *owner, const char *key) {
    static const char *const keys[] = {"title",  "comment", "looks",  "fps",   "spin",
                                       "glow",   "colour",  "sounds", "sound", "picture",
                                       "frames", "kick",    "trail",  NULL};
    static const char *const later_keys[] = {"light",  "flash",  "torch", "story",
                                             "prompt", "streak", "beam",  "least_light",
                                             "plumb",  "shadow", NULL};
    bool is_amount = owner->key && strcasecmp(owner->key, "ammunition") == 0;
    return is_among(key, keys) || (!is_amount && is_among(key, later_keys));
}

static uint64_t hash_text(uint64_t hash, const char *text) {
    for (; text && *text; text++) {
        hash = hash_real(hash, tolower((unsigned char)*text));
    }
    return hash;
}

/* The order of an object's members does not count, unless they are the maker's own list. */
static uint64_t hash_value(const tc_json *json, bool is_list) {
    tc_json_type type = tc_json_type_of(json);
    const char *text = type == TC_JSON_TEXT ? tc_json_text(json, NULL) : NULL;
    double number = type == TC_JSON_NUMBER ? tc_json_number(json, -INFINITY, INFINITY, INFINITY)
                                           : type == TC_JSON_TRUE;
    uint64_t hash = hash_real(hash_text(hash_text(HASH_START, json->key), text), number);
    for (tc_json member = tc_json_first(json); member.value; tc_json_next(&member)) {
        if (is_list) {
            hash = hash_real(hash, 0) + hash_value(&member, false);
        } else if (!member.key || !is_only_for_show(json, member.key)) {
            hash += hash_value(&member, false);
        }
    }
    return hash;
}

/* Art and wording are left out, so that changing them is no edit to a save or a recording.
 * Files of format 1 hold this number, so it has to stay as it is. */
static uint64_t fingerprint_of(const tc_json *root) {
    static const char *const parts[] = {"player", "ammunition", "weapons", "kinds", NULL};
    uint64_t hash = 0;
    for (const char *const *key = parts; *key; key++) {
        tc_json part = tc_json_member(root, *key);
        part.report = NULL; /* its faults have been told */
        hash += part.value ? hash_value(&part, key != parts) : 0;
    }
    return hash;
}

static bool read_document(struct game_data *data, tc_report *report) {
    static const char *const keys[] = {
        "tiltcast",   "id",        "title",   "ending",  "levels",    "player",
        "ammunition", "weapons",   "kinds",   "sounds",  "materials", "sprites",
        "models",     "interface", "music",   "effects", "pictures",  "stories",
        "script",     "editions",  "credits", NULL};
    tc_report unread = {0};
    tc_json root = tc_json_root(data->document, data->path, report ? report : &unread);
    int errors_before = root.report->error_count;
    tc_json_object(&root, keys);
    tc_json_get_integer(&root, "tiltcast", DATA_VERSION, DATA_VERSION, DATA_VERSION);
    data->id = tc_json_get_text(&root, "id", "");
    data->title = tc_json_get_text(&root, "title", DEFAULT_TITLE);
    data->script = tc_json_get_text(&root, "script", NULL);
    data->ending = tc_json_get_text(&root, "ending", "");
    data->credits = tc_json_get_text(&root, "credits", "");
    data->music = read_files(&root, "music", A_SOUND, &data->music_count);
    read_levels(data, &root);
    read_editions(data, &root);
    read_player(data, &root);
    data->sounds = read_files(&root, "sounds", A_SOUND, &data->sound_count);
    data->effects = effects_read(&root);
    read_ammunition(data, &root);
    read_kinds_and_weapons(data, &root);
    data->pictures = read_files(&root, "pictures", "the path of a picture", &data->picture_count);
    tales_read(data, &root);
    data->fingerprint = fingerprint_of(&root) + tales_fingerprint(data);
    bool valid = root.report->error_count == errors_before;
    tc_report_clear(&unread);
    return valid;
}

/* Owns the document from now on. It has not been read yet. */
static struct game_data *data_create(tc_json_value *document, const char *path, tc_report *report) {
    struct game_data *data = calloc(1, sizeof *data);
    char *own_path = path ? strdup(path) : NULL;
    if (!data || (path && !own_path)) {
        tc_report_add(report, TC_ERROR, "out of memory for the game data");
        tc_json_free(document);
        free(own_path);
        free(data);
        return NULL;
    }
    data->document = document;
    data->path = own_path;
    return data;
}

static struct game_data *keep_if_valid(struct game_data *data, tc_report *report) {
    if (data && !read_document(data, report)) {
        game_data_destroy(data);
        return NULL;
    }
    return data;
}

static struct game_data *data_open(const char *path, tc_report *report) {
    tc_json_value *document = path ? tc_json_load(path, report) : NULL;
    return document || !path ? data_create(document, path, report) : NULL;
}

struct game_data *game_data_load(const char *path, tc_report *report) {
    return keep_if_valid(data_open(path, report), report);
}

struct game_data *game_data_salvage(const char *path, tc_report *report) {
    struct game_data *data = data_open(path, report);
    if (data) {
        read_document(data, report);
    }
    return data;
}

struct game_data *game_data_parse(const char *text, size_t size, const char *path,
                                  tc_report *report) {
    tc_json_value *document = tc_json_parse(text, size, path, report);
    return document ? keep_if_valid(data_create(document, path, report), report) : NULL;
}

static void free_files(struct named_file *files, int count) {
    for (int i = 0; i < count; i++) {
        free(files[i].path);
    }
    free(files);
}

void game_data_destroy(struct game_data *data) {
    if (!data) {
        return;
    }
    for (int i = 0; i < data->level_count; i++) {
        free(data->levels[i].path);
    }
    for (int i = 0; i < data->edition_count; i++) {
        free(data->editions[i]);
    }
    for (int i = 0; i < data->weapon_count; i++) {
        free(data->weapons[i].picture);
    }
    tales_free(data);
    free_files(data->pictures, data->picture_count);
    free(data->levels);
    free_files(data->music, data->music_count);
    free_files(data->sounds, data->sound_count);
    free(data->kinds);
    free(data->path);
    tc_json_free(data->document);
    free(data);
}

int game_data_find_kind(const struct game_data *data, const char *name) {
    return data_find(data, NAMES_KINDS, name);
}

int game_data_find_sound(const struct game_data *data, const char *name) {
    return data_find(data, NAMES_SOUNDS, name);
}

int game_data_find_music(const struct game_data *data, const char *name) {
    return data_find(data, NAMES_MUSIC, name);
}

int game_data_find_level(const struct game_data *data, const char *map_path) {
    for (int i = 0; map_path && i < data->level_count; i++) {
        if (tc_file_is_same(data->levels[i].path, map_path)) {
            return i;
        }
    }
    return TC_NONE;
}
