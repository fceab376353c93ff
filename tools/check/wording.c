#include "check/wording.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include <stb_ds.h>
#include <tiltcast/files.h>
#include <utf8proc.h>

#include "check/lua_strings.h"
#include "interface/draw/characters.h"
#include "rules/data/data_values.h"

/* ---- Characters ---- */

enum { MOST_NAMED = 8, COMPLAINT_BYTES = 400, FIRST_PRINTABLE = 0xA1 };

typedef struct complaint {
    char text[COMPLAINT_BYTES]; /* empty if there is none */
} complaint;

static void append(complaint *found, const char *words) {
    size_t used = strlen(found->text);
    snprintf(found->text + used, sizeof found->text - used, "%s", words);
}

static void append_code(complaint *found, int32_t code) {
    char letter[8] = "";
    char name[32];
    if (code >= FIRST_PRINTABLE || (code > ' ' && code <= '~')) {
        letter[utf8proc_encode_char(code, (uint8_t *)letter)] = ' ';
    }
    snprintf(name, sizeof name, "%sU+%04X", letter, (unsigned)code);
    append(found, code == CODE_NOT_UTF8 ? "a character that is not UTF-8" : name);
}

/* Names the first few different ones. */
static complaint complaint_of(const font *face, const char *text) {
    complaint found = {""};
    int32_t named[MOST_NAMED + 1];
    int count = 0;
    bool is_lost = false;
    while (text && *text && count <= MOST_NAMED) {
        character next = character_take(&text);
        for (int i = 0; i < next.count && count <= MOST_NAMED; i++) {
            font_cover cover = font_cover_of(face, next.codes[i]);
            int place = 0;
            for (named[count] = next.codes[i]; named[place] != next.codes[i];) {
                place++;
            }
            count += cover != FONT_HAS && place == count;
            is_lost |= cover == FONT_LACKS;
        }
    }
    for (int i = 0; i < count && i < MOST_NAMED; i++) {
        append(&found, i == 0 ? "the font lacks " : ", ");
        append_code(&found, named[i]);
    }
    if (count > 0) {
        append(&found, count > MOST_NAMED ? " and more" : "");
        append(&found, is_lost ? ", so players see \"?\"" : ", so the built-in font stands in");
        append(&found, "; reword this, or name a font with more in \"interface\"");
    }
    return found;
}

static bool is_among(const char *key, const char *const *names) {
    while (key && *names && strcasecmp(key, *names) != 0) {
        names++;
    }
    return key && *names;
}

/* The user's own names, of kinds and stories, are passed over: they may be anything. */
static void report_texts(const font *face, const tc_json *json, bool is_shown, bool has_names) {
    static const char *const SHOWN[] = {"title",   "ending",  "intro",   "text",    "prompt",
                                        "heading", "choices", "stories", "credits", NULL};
    static const char *const NAMED[] = {"kinds", "weapons", "stories", NULL};
    static const char *const UNSAID[] = {"sounds",  "music",  "pictures", "icons", "materials",
                                         "sprites", "models", "comment",  NULL};
    if (is_shown && tc_json_type_of(json) == TC_JSON_TEXT) {
        complaint found = complaint_of(face, tc_json_text(json, NULL));
        if (*found.text) {
            tc_json_warn(json, "%s", found.text);
        }
    }
    for (tc_json item = tc_json_first(json); item.value; tc_json_next(&item)) {
        bool holds_story = is_among(item.key, (const char *const[]){"story", NULL}) &&
                           tc_json_type_of(&item) != TC_JSON_TEXT;
        if (has_names || !item.key) {
            report_texts(face, &item, is_shown, false);
        } else if (!is_among(item.key, UNSAID)) {
            report_texts(face, &item, holds_story || is_among(item.key, SHOWN),
                         is_among(item.key, NAMED));
        }
    }
}

/* A pickup with no title is announced by its name. */
static void report_names(const font *face, const struct game_data *game, const tc_json *root) {
    tc_json kinds = tc_json_member(root, "kinds");
    for (tc_json item = tc_json_first(&kinds); game->kinds && item.value; tc_json_next(&item)) {
        const struct kind *kind = &game->kinds[item.index];
        bool is_shown =
            kind->title == kind->name && (kind->type == KIND_PICKUP || kind->type == KIND_KEY);
        complaint found = complaint_of(face, is_shown ? kind->name : NULL);
        if (*found.text) {
            tc_json_warn(&item, "%s", found.text);
        }
    }
}

/* ---- Stories with no way out ---- */

/* Lists the stories that one can go on to, and returns whether it can end by itself. */
static bool find_exits(const struct game_data *game, const struct tale *tale, int **exits) {
    for (const struct card *card = tale->cards; card < tale->cards + tale->card_count; card++) {
        bool can_go_on = false;
        for (int i = 0; i == 0 || i < card->choice_count; i++) {
            const char *chosen = card->choices[i].sequel.next;
            int next = data_find(game, NAMES_STORIES, chosen ? chosen : card->sequel.next);
            can_go_on |= next == TC_NONE;
            if (next != TC_NONE) {
                arrput(*exits, next);
            }
        }
        if (!can_go_on) {
            return false;
        }
    }
    return true;
}

static void report_endless_stories(const struct game_data *game, const tc_json *root) {
    int *exits[MAX_STORIES] = {0};
    bool ends[MAX_STORIES] = {0};
    for (int i = 0; i < game->named_tale_count; i++) {
        ends[i] = find_exits(game, &game->tales[i], &exits[i]);
    }
    for (bool grew = true; grew;) {
        grew = false;
        for (int i = game->named_tale_count - 1; i >= 0; i--) {
            for (int way = 0; !ends[i] && way < arrlen(exits[i]); way++) {
                ends[i] = ends[exits[i][way]];
                grew |= ends[i];
            }
        }
    }
    tc_json list = tc_json_member(root, "stories");
    for (int i = 0; i < game->named_tale_count; i++) {
        tc_json place = tc_json_named(&list, game->tales[i].name);
        if (!ends[i]) {
            tc_json_warn(&place, "a player can never leave this story; give it, or one that it "
                                 "leads to, a choice with no \"next\"");
        }
        arrfree(exits[i]);
    }
}

void wording_report_game(const font *face, const struct game_data *game, const tc_json *root) {
    report_texts(face, root, false, false);
    report_names(face, game, root);
    report_endless_stories(game, root);
}

/* ---- A script ---- */

struct script_file {
    const font *face;
    const char *path;
    tc_report *report;
};

static void report_literal(const char *text, int line, void *context) {
    const struct script_file *file = context;
    complaint found = complaint_of(file->face, text);
    if (*found.text) {
        tc_report_add(file->report, TC_WARNING, "%s:%d: %s", file->path, line, found.text);
    }
}

void wording_report_script(const font *face, const char *path, tc_report *report) {
    enum { LARGEST_SCRIPT = 16 << 20 };
    char *source = tc_file_read(path, LARGEST_SCRIPT, NULL, NULL);
    if (source) {
        lua_strings_visit(source, report_literal, &(struct script_file){face, path, report});
    }
    free(source);
}

/* ---- A level ---- */

static void warn_at(const tc_thing *thing, const char *path, const char *words, tc_report *report) {
    tc_vec3 at = thing->position;
    if (*words) {
        tc_report_add_at(report, TC_WARNING, at.x, at.y, "%s: at %g, %g: %s", path, at.x, at.y,
                         words);
    }
}

static complaint complaint_of_story(const struct game_data *game, const char *name) {
    complaint found = {""};
    if (name && data_find(game, NAMES_STORIES, name) == TC_NONE) {
        const char *meant = data_nearest_name(game, NAMES_STORIES, name);
        snprintf(found.text, sizeof found.text, "the game has no story \"%.100s\"; %s \"%.100s\"",
                 name, meant ? "try" : "add it to the game's", meant ? meant : "stories");
    }
    return found;
}

void wording_report_level(const font *face, const struct game_data *game, const tc_level *level,
                          const char *path, tc_report *report) {
    const tc_level_info *info = tc_level_describe(level);
    complaint of_name = complaint_of(face, info->name);
    if (*of_name.text) {
        tc_report_add(report, TC_WARNING, "%s: name: %s", path, of_name.text);
    }
    for (int number = 0; number < info->thing_count; number++) {
        const tc_thing *thing = &info->things[number];
        const complaint found[] = {complaint_of(face, thing->text),
                                   complaint_of(face, thing->prompt),
                                   complaint_of_story(game, thing->story)};
        for (size_t i = 0; i < sizeof found / sizeof *found; i++) {
            warn_at(thing, path, found[i].text, report);
        }
    }
}
