#include "check/audit.h"

#include <stdlib.h>
#include <string.h>

#include <cjson/cJSON.h>
#include <stb_ds.h>
#include <tiltcast/files.h>
#include <tiltcast/json.h>

#include "check/findings.h"
#include "check/inspection.h"
#include "check/wording.h"
#include "import/art_paths.h"
#include "import/formats.h"
#include "interface/draw/skin.h"
#include "platform/sound_file.h"
#include "rules/game.h"
#include "rules/view/looks.h"
#include "script/scripts.h"

static void add_file_at(struct audit *audit, const char *path, int stage) {
    if (tc_file_exists(path) && stage <= shget(audit->files, path)) {
        shput(audit->files, path, stage);
    }
}

static void add_file(struct audit *audit, const char *path) {
    add_file_at(audit, path, audit->stage);
}

/* Moves problems into the audit's report, at no more than a severity. Each level meets the faults
 * of the game's art anew, so what an earlier step has told is left out. */
static void tell_with(struct audit *audit, tc_report *found, tc_severity most, const char *rider) {
    int unlisted[] = {[TC_WARNING] = found->warning_count, [TC_ERROR] = found->error_count};
    for (int i = 0; i < found->problem_count; i++) {
        const tc_problem *problem = &found->problems[i];
        tc_severity severity = problem->severity < most ? problem->severity : most;
        unlisted[problem->severity]--;
        if (shgeti(audit->told, problem->text) >= 0) {
            continue;
        }
        if (problem->has_point) {
            tc_report_add_at(audit->report, severity, problem->x, problem->y, "%s%s", problem->text,
                             rider);
        } else {
            tc_report_add(audit->report, severity, "%s%s", problem->text, rider);
        }
    }
    for (int i = 0; i < found->problem_count; i++) {
        shput(audit->told, found->problems[i].text, true);
    }
    audit->report->warning_count += unlisted[TC_WARNING];
    *(most == TC_ERROR ? &audit->report->error_count : &audit->report->warning_count) +=
        unlisted[TC_ERROR];
    tc_report_clear(found);
}

static void tell(struct audit *audit, tc_report *found, tc_severity most) {
    tell_with(audit, found, most, "");
}

/* ---- A level ---- */

/* As play loads it. If that fails, the game's art may be to blame, and without that the level's own
 * problems can still be found. */
static tc_level *load_level(struct audit *audit, struct import_request request,
                            const struct import *import) {
    tc_report found = {0};
    tc_level *level = import_load(&request, import, &found);
    tell(audit, &found, TC_ERROR);
    if (!level && !request.skip_unused_art) {
        request.skip_unused_art = true;
        level = import_load(&request, import, &found);
        tell(audit, &found, TC_ERROR);
    }
    return level;
}

static void summarise(struct audit *audit, const char *path, const tc_level *level) {
    const tc_level_info *info = level ? tc_level_describe(level) : &(tc_level_info){0};
    struct level_summary summary = {.path = strdup(path),
                                    .is_loaded = level != NULL,
                                    .width = info->width,
                                    .height = info->height,
                                    .wall_cells = info->wall_cells,
                                    .walls = info->walls,
                                    .sectors = info->sectors,
                                    .things = info->thing_count,
                                    .has_landscape = info->has_landscape};
    arrput(audit->levels, summary);
    for (int i = 0; i < info->file_count; i++) {
        add_file(audit, info->files[i]);
    }
}

/* A game owns its data and its level, so it gets its own of each. */
static struct game *game_at(const struct audit *audit, const tc_level *level,
                            const struct game_setup *setup) {
    struct game_data *data = game_data_load(audit->game->path, NULL);
    tc_level *state = data ? tc_level_create(tc_level_world(level)) : NULL;
    if (!state) {
        game_data_destroy(data);
    }
    return state ? game_create(data, state, setup, NULL) : NULL;
}

static bool play_at(struct audit *audit, struct playthrough *play, const tc_level *level,
                    const struct game_setup *setup) {
    bool is_shown = audit->view && setup->difficulty == DIFFICULTY_HARD;
    enum playthrough_extent extent = is_shown ? EVERYWHERE : UNTIL_AIMS_ARE_MET;
    bool ran = playthrough_run(play, game_at(audit, level, setup), extent);
    if (!ran) {
        tc_report_add(audit->report, TC_ERROR, "%s: there is not enough memory to try the level",
                      setup->map_path);
    }
    return ran;
}

/* Tells what a lower difficulty adds to the problems of those above it. */
static void play_easier(struct audit *audit, const tc_level *level,
                        const struct game_setup *setup) {
    struct playthrough play;
    if (play_at(audit, &play, level, setup)) {
        tc_report found = {0};
        findings_report(&play, &found);
        tell_with(audit, &found, TC_WARNING,
                  setup->difficulty == DIFFICULTY_EASY ? " (on easy)" : " (on normal and easy)");
    }
    playthrough_end(&play);
}

static void report_findings(struct audit *audit, const struct playthrough *hardest) {
    const struct game *game = hardest->game;
    tc_report found = {0};
    findings_report(hardest, &found);
    tell(audit, &found, TC_WARNING);
    for (int easier = DIFFICULTY_HARD - 1; easier >= 0 && !hardest->gave_up; easier--) {
        struct game_setup setup = {.map_path = game->map_path,
                                   .difficulty = (enum difficulty)easier};
        if (findings_may_differ(game->level, game->data, setup.difficulty)) {
            play_easier(audit, game->level, &setup);
        }
    }
}

static void play_level(struct audit *audit, const tc_level *level, const char *path) {
    bool has_aims = findings_need_playthrough(level, audit->game);
    if (audit->only_loads || (!has_aims && !audit->view)) {
        return;
    }
    struct playthrough play;
    bool ran = play_at(audit, &play, level,
                       &(struct game_setup){.map_path = path, .difficulty = DIFFICULTY_HARD});
    if (ran && has_aims) {
        report_findings(audit, &play);
    }
    if (ran && audit->view) {
        audit->view(audit->view_context, &play, audit->report);
    }
    playthrough_end(&play);
}

/* Runs them for a while with the player standing still, and sees that they could then be saved.
 * Returns that game, or null if there are no scripts. */
static struct game *try_scripts(struct audit *audit, const tc_level *level, const char *path) {
    enum { TRIAL_TICKS = 2 * TICKS_PER_SECOND };
    struct game_setup setup = {.map_path = path, .difficulty = DIFFICULTY_HARD};
    bool is_scripted = audit->game->script || tc_level_describe(level)->script;
    struct game *game = is_scripted ? game_at(audit, level, &setup) : NULL;
    if (!game) {
        return NULL;
    }
    for (int tick = 0; tick < TRIAL_TICKS; tick++) {
        game_step(game, (struct command){0});
    }
    tc_report found = {0};
    struct span bytes;
    if (scripts_report(game, &found) && scripts_write(game, VARIABLES_OF_LEVEL, &bytes, &found)) {
        scripts_write(game, VARIABLES_TO_CARRY, &bytes, &found);
    }
    for (int i = 0; scripts_file(game, i); i++) {
        add_file(audit, scripts_file(game, i));
        wording_report_script(&audit->face, scripts_file(game, i), &found);
    }
    tell(audit, &found, TC_ERROR);
    return game;
}

/* Then it is streamed, and may be as long as music. */
static bool is_only_looped(const struct game_data *game, int sound) {
    bool is_looped = false;
    for (int number = 0; number < game->kind_count; number++) {
        const struct kind *kind = &game->kinds[number];
        is_looped |= kind->loop.sound == sound;
        for (int cry = 0; cry < CRY_COUNT; cry++) {
            if (kind->sounds[cry] == sound) {
                return false;
            }
        }
    }
    return is_looped;
}

/* The title does not wait even for those of its own level. A loop starts whenever it comes. */
static void add_sounds_of_level(struct audit *audit, const tc_level *level,
                                const struct game *scripted, const char *path) {
    const struct game_data *game = audit->game;
    int stage = STAGE_FIRST_LEVEL + game_data_find_level(game, path);
    for (int i = 0; i < game->sound_count; i++) {
        if (!is_only_looped(game, i) && stage_needs_sound(game, level, scripted, i)) {
            add_file_at(audit, game->sounds[i].path, stage);
        }
    }
}

static void audit_level(struct audit *audit, const char *path) {
    struct import_request request = audit->request;
    request.path = path;
    struct import import = {0};
    bool is_read = import_read(&request, &import, audit->report);
    tc_level *level = is_read ? load_level(audit, request, &import) : NULL;
    summarise(audit, path, level);
    arrlast(audit->levels).layers = import.layers;
    import.layers = NULL;
    if (level && !request.skip_unused_art) {
        tc_report found = {0};
        looks_report_missing(audit->game, level, &found);
        tell(audit, &found, TC_WARNING);
    }
    if (level && audit->is_game_valid) {
        findings_report_kinds(level, audit->game, path, audit->report);
        wording_report_level(&audit->face, audit->game, level, path, audit->report);
        struct game *scripted = try_scripts(audit, level, path);
        inspection_report(level, audit->game, scripted, path, audit->report);
        if (!scripted || !scripts_mention(scripted, "finish")) {
            inspection_report_end(level, audit->game, path, import.had_exit, audit->report);
        }
        if (!audit->request.path) {
            add_sounds_of_level(audit, level, scripted, path);
        }
        game_destroy(scripted);
        play_level(audit, level, path);
    }
    tc_level_destroy(level);
    import_clear(&import);
}

/* ---- The rest of the game ---- */

/* Words each problem as one of a place in game.json. */
static void blame(const tc_json *place, tc_report *cause) {
    for (int i = 0; i < cause->problem_count; i++) {
        (cause->problems[i].severity == TC_ERROR ? tc_json_error : tc_json_warn)(
            place, "%s", cause->problems[i].text);
    }
    tc_report_clear(cause);
}

static void audit_sounds(struct audit *audit, const tc_json *root, bool is_music) {
    const struct game_data *game = audit->game;
    tc_json list = tc_json_member(root, is_music ? "music" : "sounds");
    tc_json item = tc_json_first(&list);
    for (int i = 0; i < (is_music ? game->music_count : game->sound_count);
         i++, tc_json_next(&item)) {
        const char *path = (is_music ? game->music : game->sounds)[i].path;
        tc_report cause = {0};
        if (path && !is_music && !is_only_looped(game, i)) {
            free(audio_clip_load(path, &cause).samples);
        }
        if (path && cause.error_count == 0) {
            audio_stream_check(path, &cause);
        }
        blame(&item, &cause);
        add_file_at(audit, path, STAGE_NONE);
    }
}

static void audit_pictures(struct audit *audit, const tc_json *root) {
    tc_json list = tc_json_member(root, "pictures");
    tc_json item = tc_json_first(&list);
    for (int i = 0; i < audit->game->picture_count; i++, tc_json_next(&item)) {
        const char *path = audit->game->pictures[i].path;
        tc_report cause = {0};
        tc_picture picture;
        if (path && tc_picture_load(path, &picture, &cause)) {
            tc_picture_free(&picture);
        }
        blame(&item, &cause);
        add_file_at(audit, path, STAGE_FIRST_LEVEL);
    }
}

static void audit_weapon(struct audit *audit, const struct weapon *weapon, const tc_picture *sheet,
                         tc_report *found) {
    add_file(audit, weapon->picture);
    if (sheet->width % weapon->frames != 0) {
        tc_report_add(found, TC_WARNING,
                      "%s: weapons.%s.frames: the picture is %d wide, which is not %d equal "
                      "frames; correct one of them",
                      audit->game->path, weapon->name, sheet->width, weapon->frames);
    }
}

static void audit_interface(struct audit *audit, tc_report *found) {
    skin theme;
    skin_load(&theme, audit->game, found);
    for (int i = 0; i < theme.file_count; i++) {
        add_file(audit, theme.files[i]);
    }
    for (int i = 0; i < audit->game->weapon_count; i++) {
        audit_weapon(audit, &audit->game->weapons[i], &theme.weapons[i], found);
    }
    font_free(&audit->face);
    audit->face = theme.face;
    theme.face = (font){0};
    skin_free(&theme);
}

struct spare_material {
    struct audit *audit;
    const tc_json *place;
};

static void audit_spare_picture(void *context, const char **written, enum art_type type) {
    (void)type;
    const struct spare_material *material = context;
    struct audit *audit = material->audit;
    char *path = tc_path_find_beside(audit->game->path, *written);
    tc_picture picture = {0};
    tc_report cause = {0};
    bool is_file = path && strpbrk(*written, "./\\"); /* and no built-in name */
    if (is_file && shgeti(audit->files, path) < 0 && !tc_picture_load(path, &picture, &cause)) {
        tc_json_warn(material->place, "%s; mend or remove this material",
                     tc_report_first_error(&cause));
    }
    tc_picture_free(&picture);
    tc_report_clear(&cause);
    free(path);
}

/* A material that no level uses is never loaded, and fails only on the day that one does. */
static void audit_spare_materials(struct audit *audit, const tc_json *root) {
    tc_json list = tc_json_member(root, "materials");
    tc_map game = {0};
    tc_map_load_art(&game, root->file, NULL);
    for (int i = 0; i < game.art.materials.count; i++) {
        tc_map_material *material = &game.art.materials.items[i];
        tc_json place = {
            .parent = &list, .key = material->name, .file = list.file, .report = list.report};
        struct spare_material spare = {audit, &place};
        art_paths_of_material(material, &(struct art_visitor){audit_spare_picture, &spare});
    }
    tc_map_clear(&game);
}

static void audit_list_of_levels(const struct game_data *game, const tc_json *root) {
    tc_json list = tc_json_member(root, "levels");
    tc_json item = tc_json_first(&list);
    for (int i = 0; i < game->level_count; i++, tc_json_next(&item)) {
        const char *path = game->levels[i].path;
        int first = game_data_find_level(game, path);
        if (path && first == TC_NONE) {
            tc_json_error(
                &item, "%s: there is no such file; give the path of a map, relative to this file",
                path);
        } else if (path && first != i) {
            tc_json_warn(&item,
                         "this map is also levels[%d], so play goes on from there and never "
                         "gets further; list a copy of it",
                         first);
        }
    }
}

static void audit_game_files(struct audit *audit, tc_severity most) {
    tc_report found = {0};
    tc_json root = tc_json_root(audit->game->document, audit->game->path, &found);
    audit_list_of_levels(audit->game, &root);
    audit_sounds(audit, &root, false);
    audit_sounds(audit, &root, true);
    audit_pictures(audit, &root);
    audit_interface(audit, &found);
    wording_report_game(&audit->face, audit->game, &root);
    tell(audit, &found, most);
}

/* With no level to load them, the game's sprites and models are tried in a bare one. */
static void audit_figures(struct audit *audit) {
    static const char bare[] = "[[0]]";
    const char *path = audit->game->path;
    tc_report found = {0};
    tc_level_destroy(
        tc_level_parse(bare, strlen(bare), path, &(tc_load_options){.art_path = path}, &found));
    looks_report_missing(audit->game, NULL, &found);
    tell(audit, &found, TC_ERROR);
}

static void audit_levels(struct audit *audit) {
    const struct game_data *game = audit->game;
    int loaded = 0;
    for (int i = 0; i < game->level_count; i++) {
        if (game_data_find_level(game, game->levels[i].path) == i) {
            audit->stage = stage_of_level(game, i);
            audit_level(audit, game->levels[i].path);
            loaded += arrlast(audit->levels).is_loaded;
        }
    }
    if (game->level_count == 0) {
        tc_report_add(audit->report, TC_WARNING,
                      "%s: the game has no levels; list them in \"levels\"", game->path);
    }
    if (loaded == 0) {
        audit_figures(audit);
    }
    if (loaded == arrlen(audit->levels)) { /* else it is not known which are spare */
        tc_json root = tc_json_root(game->document, game->path, audit->report);
        audit_spare_materials(audit, &root);
    }
}

/* Its levels are only opened, since nothing in them may be mended any more. */
static void audit_edition(struct audit *audit, const tc_json *place, const char *path) {
    tc_report found = {0};
    struct audit earlier = {
        .request = audit->request, .report = &found, .only_loads = true, .is_edition = true};
    earlier.request.art_path = path;
    audit_run(&earlier);
    for (int i = 0; i < shlen(earlier.files); i++) {
        bool is_awaited = earlier.files[i].value != STAGE_NONE;
        add_file_at(audit, earlier.files[i].key,
                    is_awaited ? STAGE_FIRST_LEVEL + audit->game->level_count : STAGE_NONE);
    }
    audit_end(&earlier);
    if (tc_file_is_same(path, audit->game->path)) {
        tc_json_error(place, "this is the game itself; name the game.json of a copy");
    } else if (found.error_count > 0) {
        tc_json_error(place, "%s", tc_report_first_error(&found));
    }
    tc_report_clear(&found);
}

static void audit_editions(struct audit *audit) {
    tc_json root = tc_json_root(audit->game->document, audit->game->path, audit->report);
    tc_json list = tc_json_member(&root, "editions");
    tc_json item = tc_json_first(&list);
    for (int i = 0; i < audit->game->edition_count; i++, tc_json_next(&item)) {
        if (audit->game->editions[i]) {
            audit_edition(audit, &item, audit->game->editions[i]);
        }
    }
}

/* A map that uses none of the shipped game's art is checked even where that is not installed. */
static void open_game(struct audit *audit) {
    const struct import_request *request = &audit->request;
    bool is_absent = request->skip_unused_art && !tc_file_exists(request->art_path);
    tc_report found = {0};
    audit->game = game_data_salvage(is_absent ? NULL : request->art_path, &found);
    audit->is_game_valid = found.error_count == 0;
    tell(audit, &found, TC_ERROR);
    add_file(audit, request->art_path);
}

void audit_run(struct audit *audit) {
    const char *map = audit->request.path;
    sh_new_strdup(audit->files);
    shdefault(audit->files, STAGE_NONE);
    sh_new_strdup(audit->told);
    font_load(&audit->face, NULL, FONT_USUAL_EM, audit->report);
    open_game(audit);
    if (!audit->game) {
        return;
    }
    if (!audit->request.skip_unused_art) {
        audit_game_files(audit, map ? TC_WARNING : TC_ERROR);
    }
    if (map) {
        audit_level(audit, map);
    } else {
        audit_levels(audit);
    }
    if (!map && !audit->is_edition) {
        audit_editions(audit);
    }
}

void audit_end(struct audit *audit) {
    for (int i = 0; i < arrlen(audit->levels); i++) {
        free(audit->levels[i].path);
        cJSON_Delete(audit->levels[i].layers);
    }
    arrfree(audit->levels);
    shfree(audit->files);
    shfree(audit->told);
    font_free(&audit->face);
    game_data_destroy(audit->game);
}
