/* One tick of the game. */
#include "rules/actors/actors.h"
#include "rules/actors/crowd.h"
#include "rules/combat/shots.h"
#include "rules/combat/weapons.h"
#include "rules/game.h"
#include "rules/navigation/paths.h"
#include "rules/places/heel.h"
#include "rules/places/movers.h"
#include "rules/places/tags.h"
#include "rules/player/craft.h"
#include "rules/player/use.h"
#include "rules/player/walking.h"
#include "rules/view/particles.h"
#include "rules/view/pose.h"
#include "script/scripts.h"

static void step_player(struct game *game, struct command command) {
    struct player *player = &game->player;
    bool presses_use = command.buttons & ~player->buttons & COMMAND_USE;
    player->buttons = command.buttons;
    player->yaw = angle_wrap(player->yaw + (double)command.turn / COMMAND_STEPS_PER_DEGREE);
    player->pitch = tc_clamp(player->pitch + (double)command.look / COMMAND_STEPS_PER_DEGREE,
                             -game->data->max_pitch, game->data->max_pitch);
    count_down(&player->cooldown);
    if (presses_use) {
        use_press(game);
    }
    if (!player_is_aboard(game)) {
        walking_step(game, command);
        weapons_step(game, command);
    } else if (game->phase == PHASE_PLAYING && !story_is_open(game)) {
        craft_step(game, command);
    }
}

static void answer_tags(struct game *game) {
    tags_step(&game->tags);
    if (!game->tags.any_raised) {
        return;
    }
    for (int i = 0; i < game->info->mover_count; i++) {
        if (tags_is_raised(&game->tags, game->movers[i].tag)) {
            mover_start(game, i);
        }
    }
    actors_answer_tags(game);
    for (int i = 0; i < game->tags.count; i++) {
        if (tags_is_raised(&game->tags, i)) {
            tags_switch_lamps(game, i);
        }
    }
    tags_lower_all(&game->tags);
}

void game_step(struct game *game, struct command command) {
    game->show.event_count = 0;
    bool is_reading = story_step(game, command);
    if (game->phase == PHASE_FINISHED) {
        return;
    }
    struct command obeyed =
        game->phase == PHASE_PLAYING && !is_reading ? command : (struct command){0};
    if (game->data->torch.gleam.radius > 0) {
        obeyed.buttons |= command.buttons & COMMAND_TORCH;
    }
    pose_begin_tick(&game->show);
    particles_step(game);
    count_up(&game->tally.ticks);
    count_up(&game->phase_age);
    count_down(&game->noise);
    game->footwork_searches = 0;
    crowd_update(game);
    heel_step(&game->heel);
    movers_step(game);
    step_player(game, obeyed);
    paths_step(game);
    actors_step(game);
    projectiles_step(game);
    scripts_step(game);
    answer_tags(game);
    pose_end_tick(game, obeyed);
}
