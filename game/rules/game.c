/* Opening, restarting and closing a game. */
#define _XOPEN_SOURCE 700
#include "rules/game.h"

#include <stdlib.h>
#include <string.h>

#include "rules/actors/actors.h"
#include "rules/actors/crowd.h"
#include "rules/editions.h"
#include "rules/navigation/footwork.h"
#include "rules/navigation/paths.h"
#include "rules/places/movers.h"
#include "rules/places/secrets.h"
#include "rules/places/tags.h"
#include "rules/player/walking.h"
#include "rules/saves/names.h"
#include "rules/view/looks.h"
#include "rules/view/pose.h"
#include "script/scripts.h"

static struct inventory starting_inventory(const struct game_data *data) {
    struct inventory inventory = {.health = data->player_health, .weapon = TC_NONE};
    for (int i = 0; i < data->ammunition_count; i++) {
        inventory.ammunition[i] = data->ammunition[i].start;
    }
    for (int i = data->weapon_count - 1; i >= 0; i--) {
        if (data->weapons[i].at_start) {
            inventory.weapons |= 1 << i;
            inventory.weapon = i;
        }
    }
    return inventory;
}

/* It is held to this game's limits, which a reload may have changed. */
static struct inventory carried_inventory(const struct game_data *data,
                                          const struct inventory *carried) {
    struct inventory inventory = starting_inventory(data);
    inventory.health =
        (int)tc_clamp(carried->health, (data->player_health + 1) * 0.5, data->player_health);
    for (int i = 0; i < data->ammunition_count; i++) {
        inventory.ammunition[i] =
            (int)tc_clamp(carried->ammunition[i], 0, data->ammunition[i].most);
    }
    inventory.weapons |= carried->weapons & ((1 << data->weapon_count) - 1);
    if (carried->weapon >= 0 && carried->weapon < data->weapon_count) {
        inventory.weapon = carried->weapon;
    }
    return inventory;
}

static void reset_player(struct game *game) {
    game->player = (struct player){
        .body = {.size = game->info->body, .position = game->info->start},
        .yaw = angle_wrap(game->info->start_yaw),
        .inventory = game->brought,
        .region_target = TC_NONE,
        .region_mover = TC_NONE,
        .craft = TC_NONE,
    };
    game->flight = (struct flight){0};
    walking_place(game, game->info->start);
}

void game_restart(struct game *game) {
    tc_level_reset(game->level);
    game->phase = PHASE_PLAYING;
    game->phase_age = game->noise = game->projectile_count = 0;
    game->random = 0;
    game->tally = (struct tally){.all_secrets = game->secrets.count};
    memset(game->secrets.found, 0, (size_t)game->secrets.count * sizeof *game->secrets.found);
    paths_reset(&game->paths);
    story_drop_cards(&game->story);
    game->soundscape = (struct soundscape){0};
    memset(&game->show, 0, sizeof game->show);
    game->show.shot_age = MAX_AGE;
    tags_reset(&game->tags);
    reset_player(game);
    movers_reset(game);
    actors_reset(game);
    tags_count_guards(game);
    crowd_update(game);
    game->heel = (struct heel){0};
    game->direction = (struct level_direction){.next_level = TC_NONE};
    pose_snap(game);
    scripts_restart(game);
}

void game_restart_with(struct game *game, const struct inventory *carried) {
    game->brought = carried_inventory(game->data, carried);
    game_restart(game);
}

bool game_carry(struct game *game, struct span variables) {
    uint8_t *copy = variables.size > 0 ? malloc(variables.size) : NULL;
    free((void *)game->carried.bytes);
    game->carried =
        copy ? (struct span){memcpy(copy, variables.bytes, variables.size), variables.size}
             : (struct span){0};
    return game->carried.size == variables.size;
}

static int most_actors(const struct game *game) {
    return game->placed_count + (game->scripts ? MAX_SPAWNED : 0);
}

static bool create_parts(struct game *game, tc_report *report) {
    if (!game->map_path || !scripts_create(game) || !tags_create(&game->tags, game->info) ||
        !looks_create(game, report) || !actors_create(game, report) ||
        !crowd_create(&game->crowd, most_actors(game)) ||
        !secrets_create(&game->secrets, game->level) || !paths_create(game) ||
        !footwork_create(game)) {
        return false;
    }
    size_t most_shown = (size_t)most_actors(game) + MAX_PROJECTILES + MAX_PARTICLES;
    game->movers = calloc((size_t)game->info->mover_count + 1, sizeof *game->movers);
    game->stage.sprites = calloc(most_shown, sizeof *game->stage.sprites);
    game->stage.objects = calloc(most_shown, sizeof *game->stage.objects);
    game->stage.level = tc_level_create(tc_level_world(game->level));
    return game->movers && game->stage.level && game->stage.sprites && game->stage.objects;
}

struct game *game_create(struct game_data *data, tc_level *level, const struct game_setup *setup,
                         tc_report *report) {
    struct game *game = calloc(1, sizeof *game);
    if (game) {
        game->data = data;
        game->level = level;
        game->info = tc_level_describe(level);
        game->map_path = strdup(setup->map_path ? setup->map_path : "");
        game->level_number = game_data_find_level(data, setup->map_path);
        game->difficulty = setup->difficulty;
        game->brought =
            setup->carried ? carried_inventory(data, setup->carried) : starting_inventory(data);
    } else {
        game_data_destroy(data);
        tc_level_destroy(level);
    }
    if (!game || !create_parts(game, report)) {
        tc_report_add(report, TC_ERROR, "out of memory for the game");
        game_destroy(game);
        return NULL;
    }
    game_restart(game);
    return game;
}

void game_destroy(struct game *game) {
    if (!game) {
        return;
    }
    scripts_destroy(game->scripts);
    free((void *)game->carried.bytes);
    story_free(&game->story);
    secrets_destroy(&game->secrets);
    crowd_destroy(&game->crowd);
    search_destroy(&game->footwork);
    search_destroy(&game->paths);
    tc_level_destroy(game->stage.level);
    free(game->stage.objects);
    free(game->stage.sprites);
    tags_destroy(&game->tags);
    free(game->figures);
    free(game->movers);
    free(game->actors);
    free(game->map_path);
    tc_level_destroy(game->level);
    game_data_destroy(game->present);
    game_data_destroy(game->data);
    free(game);
}

struct game_library game_library_for_level(const struct game_library *library, const char *name) {
    struct game_library narrowed = library ? *library : (struct game_library){0};
    narrowed.level_name = name;
    return narrowed;
}

struct game *game_open(const struct game_library *library, const struct game_setup *setup,
                       tc_report *report) {
    struct game_data *data = game_data_load(setup->game_path, report);
    if (!data) {
        return NULL;
    }
    struct game_setup chosen = *setup;
    if (!chosen.map_path && data->level_count > 0) {
        chosen.map_path = data->levels[0].path;
    }
    level_opener *open_level = library && library->open_level ? library->open_level : tc_level_load;
    tc_level *level = NULL;
    if (chosen.map_path) {
        tc_load_options options = {.art_path = data->path,
                                   .art = library ? library->art : NULL,
                                   .for_format_1 = library && library->for_format_1,
                                   .level_name = library ? library->level_name : NULL,
                                   .bake = library ? library->bake : (tc_bake_options){0}};
        level = open_level(chosen.map_path, &options, report);
    } else {
        tc_report_add(report, TC_ERROR, "%s: there is no level to play; list a map in \"levels\"",
                      data->path ? data->path : "the game");
    }
    if (!level) {
        game_data_destroy(data);
        return NULL;
    }
    struct game *game = game_create(data, level, &chosen, report);
    if (game && library && library->for_format_1) {
        secrets_drop_slivers(game);
    }
    return game;
}

struct game *game_open_unseen(const struct game_library *library, const struct game_setup *setup) {
    struct game_library unlit = library ? *library : (struct game_library){0};
    unlit.bake.skip = true;
    return game_open(&unlit, setup, NULL);
}

bool game_has_next_level(const struct game *game) {
    return edition_next_level(game).level != TC_NONE;
}

/* What the player holds goes by its names into another edition. */
static struct game *open_following(const struct game_library *library, const struct game *finished,
                                   tc_report *report) {
    struct level_choice choice = edition_next_level(finished);
    bool stays = choice.data == finished->data;
    struct numbering names = names_of(finished->data);
    struct inventory held = finished->player.inventory;
    held = stays ? held : inventory_for(choice.data, &held, &names);
    struct game_setup setup = {choice.data->path, choice.data->levels[choice.level].path,
                               finished->difficulty, &held};
    struct game *next = game_open(library, &setup, report);
    if (next && stays && finished->present &&
        !edition_attach(next, finished->present->path, report)) {
        game_destroy(next);
        return NULL;
    }
    return next;
}

struct game *game_open_next_level(const struct game_library *library, const struct game *finished,
                                  tc_report *report) {
    if (!game_has_next_level(finished)) {
        tc_report_add(report, TC_ERROR, "%s: no level follows this one", finished->map_path);
        return NULL;
    }
    struct span variables;
    if (!scripts_report(finished, report) ||
        !scripts_write(finished, VARIABLES_TO_CARRY, &variables, report)) {
        return NULL;
    }
    struct game *next = open_following(library, finished, report);
    if (next && !game_carry(next, variables)) {
        tc_report_add(report, TC_ERROR, "out of memory for the game");
        game_destroy(next);
        return NULL;
    }
    if (next) {
        next->earlier = tally_plus(finished->earlier, finished->tally);
        scripts_restart(next);
        story_inherit_log(&next->story, &finished->story);
    }
    return next;
}

const struct game_data *game_data_of(const struct game *game) {
    return game->data;
}

const tc_level *game_level(const struct game *game) {
    return game->level;
}

const char *game_map_path(const struct game *game) {
    return game->map_path;
}
