#include "rules/combat/weapons.h"

#include "rules/combat/shots.h"
#include "rules/events.h"
#include "script/scripts.h"

enum { DRY_FIRE_TICKS = 20 };

static bool is_held(const struct game *game, int weapon) {
    return weapon >= 0 && weapon < game->data->weapon_count &&
           (game->player.inventory.weapons >> weapon & 1);
}

bool weapon_is_ready(const struct game *game, int weapon) {
    if (!is_held(game, weapon)) {
        return false;
    }
    const struct weapon *held = &game->data->weapons[weapon];
    return held->ammunition == TC_NONE ||
           game->player.inventory.ammunition[held->ammunition] >= held->uses;
}

void weapon_take_up(struct game *game, int weapon) {
    if (is_held(game, weapon) && weapon != game->player.inventory.weapon) {
        game->player.inventory.weapon = weapon;
        game->player.raising = RAISING_TICKS;
        game->show.shot_age = MAX_AGE;
        sound_play_named(game, "weapon_change", NULL);
    }
}

/* Takes up the nearest weapon that can fire, going round by 1 or -1. */
static void cycle(struct game *game, int direction) {
    int held = game->player.inventory.weapon;
    int others = held == TC_NONE ? MAX_WEAPONS : MAX_WEAPONS - 1;
    for (int i = 1; i <= others; i++) {
        int weapon = (held + 2 * MAX_WEAPONS + i * direction) % MAX_WEAPONS;
        if (weapon_is_ready(game, weapon)) {
            weapon_take_up(game, weapon);
            return;
        }
    }
}

static void fire(struct game *game) {
    struct player *player = &game->player;
    const struct weapon *weapon = &game->data->weapons[player->inventory.weapon];
    if (!weapon_is_ready(game, player->inventory.weapon)) {
        player->cooldown = DRY_FIRE_TICKS;
        sound_play_named(game, "weapon_empty", NULL);
        cycle(game, -1);
        return;
    }
    if (weapon->ammunition != TC_NONE) {
        player->inventory.ammunition[weapon->ammunition] -= weapon->uses;
    }
    player->cooldown = ticks_of(weapon->attack.cooldown);
    game->show.shot_age = 0;
    scripts_tell(game, (struct happening){HAPPENING_FIRE, NULL, player->inventory.weapon});
    game->show.pose.kick += weapon->kick;
    shot_fire(game, &(struct shot){&weapon->attack, player_eye(player), player->yaw, player->pitch,
                                   false});
}

void weapons_step(struct game *game, struct command command) {
    struct player *player = &game->player;
    count_down(&player->raising);
    if (command.weapon == COMMAND_NEXT_WEAPON || command.weapon == COMMAND_PREVIOUS_WEAPON) {
        cycle(game, command.weapon == COMMAND_NEXT_WEAPON ? 1 : -1);
    } else {
        weapon_take_up(game, command.weapon - 1);
    }
    if ((command.buttons & COMMAND_FIRE) && player->inventory.weapon != TC_NONE &&
        player->cooldown == 0 && player->raising == 0) {
        fire(game);
    }
}
