/* What scripts ask of the level and do to it, and the player's belongings. */
#include <stdlib.h>
#include <string.h>

#include <tiltcast/files.h>

#include "rules/combat/shots.h"
#include "rules/combat/weapons.h"
#include "rules/places/movers.h"
#include "rules/places/tags.h"
#include "rules/places/things.h"
#include "script/machine.h"

enum { STEPS_PER_TRACE = 200 };

static int now(lua_State *lua) {
    lua_pushnumber(lua, (double)game_of(lua)->tally.ticks / TICKS_PER_SECOND);
    return 1;
}

static int is_held(lua_State *lua) {
    static const char *const names[] = {"fire", "use", "run", NULL};
    static const int buttons[] = {COMMAND_FIRE, COMMAND_USE, COMMAND_RUN};
    int button = buttons[luaL_checkoption(lua, 1, NULL, names)];
    lua_pushboolean(lua, game_of(lua)->player.buttons & button);
    return 1;
}

static int tag_given(lua_State *lua) {
    const char *name = luaL_checkstring(lua, 1);
    int tag = tags_find(&game_of(lua)->tags, name);
    if (tag == TC_NONE) {
        luaL_error(lua, "nothing has the tag \"%s\"", name);
    }
    return tag;
}

static int set_off(lua_State *lua) {
    tags_raise(&game_to_change(lua)->tags, tag_given(lua));
    return 0;
}

static int mover(lua_State *lua) {
    bool is_sent = !lua_isnoneornil(lua, 2);
    struct game *game = is_sent ? game_to_change(lua) : game_of(lua);
    luaL_argexpected(lua, !is_sent || lua_isboolean(lua, 2), 2, "true or false");
    int tag = tag_given(lua);
    double position = -1;
    budget_spend(lua, game->info->mover_count);
    for (int i = 0; i < game->info->mover_count; i++) {
        if (game->movers[i].tag != tag) {
            continue;
        }
        position = tc_max(position, game->movers[i].position);
        if (is_sent) {
            mover_send(game, i, lua_toboolean(lua, 2));
        }
    }
    luaL_argcheck(lua, position >= 0, 1, "no door, lift or push-wall has that tag");
    lua_pushnumber(lua, position);
    return 1;
}

static int lamp(lua_State *lua) {
    const char *tag = luaL_checkstring(lua, 1);
    if (!lua_isnoneornil(lua, 2)) {
        double brightness = lua_isboolean(lua, 2) ? lua_toboolean(lua, 2)
                                                  : argument_number(lua, 2, -INFINITY, INFINITY);
        if (!tc_level_set_lamps(game_to_change(lua)->level, tag, tc_clamp(brightness, 0, 1))) {
            return luaL_error(lua, "no lamp has the tag \"%s\"", tag);
        }
    }
    lua_pushnumber(lua, tc_level_lamps(game_of(lua)->level, tag));
    return 1;
}

/* host.material(name, other) gives whether it could be done. */
static int material(lua_State *lua) {
    lua_pushboolean(lua,
                    tc_level_swap_material(game_to_change(lua)->level, luaL_checkstring(lua, 1),
                                           luaL_checkstring(lua, 2)));
    return 1;
}

static int trace(lua_State *lua) {
    enum { USUAL_RANGE = 64, LONGEST_RANGE = 1024 };
    const struct game *game = game_of(lua);
    tc_vec3 from = argument_place(lua, 1);
    tc_vec3 way = vec_of_angles(argument_angle(lua, 4), argument_angle(lua, 5));
    double range = argument_number_or(lua, 6, 0, LONGEST_RANGE, USUAL_RANGE);
    budget_spend(lua, STEPS_PER_TRACE);
    struct actor *actor = NULL;
    tc_hit hit = shot_trace(game, from, tc_vec3_moved(from, way, range), &actor);
    if (!hit.hit) {
        lua_pushnil(lua);
        return 1;
    }
    lua_newtable(lua);
    table_set_number(lua, "x", hit.point.x);
    table_set_number(lua, "y", hit.point.y);
    table_set_number(lua, "z", hit.point.z);
    table_set_number(lua, "distance", tc_vec3_distance(from, hit.point));
    lua_pushstring(lua, hit.material);
    lua_setfield(lua, -2, "material");
    if (actor) {
        thing_push(lua, (int)(actor - game->actors));
        lua_setfield(lua, -2, "thing");
    }
    return 1;
}

static int jolt(lua_State *lua) {
    static const double SPEED_PER_DEGREE = 13; /* which swings the view's spring about that far */
    static const double MOST = 45;
    struct show *show = &game_to_change(lua)->show;
    double speed = show->reel_speed + argument_number(lua, 1, -MOST, MOST) * SPEED_PER_DEGREE;
    double kick = show->pose.kick + argument_number_or(lua, 2, -MOST, MOST, 0);
    show->reel_speed = tc_clamp(speed, -MOST * SPEED_PER_DEGREE, MOST * SPEED_PER_DEGREE);
    show->pose.kick = tc_clamp(kick, -MOST, MOST);
    return 0;
}

static int level_given(lua_State *lua) {
    const struct game_data *data = game_of(lua)->data;
    const char *name = luaL_checkstring(lua, 1);
    char *path = data->path ? tc_path_find_beside(data->path, name) : NULL;
    int level = game_data_find_level(data, path);
    /* On a page, its file may be still to come. */
    for (int i = 0; path && level == TC_NONE && i < data->level_count; i++) {
        level = data->levels[i].path && strcmp(data->levels[i].path, path) == 0 ? i : TC_NONE;
    }
    free(path);
    if (level == TC_NONE) {
        luaL_error(lua, "\"%s\" is not in the game's \"levels\"; give its path as it is there",
                   name);
    }
    return level;
}

static int finish(lua_State *lua) {
    struct game *game = game_to_change(lua);
    if (!lua_isnoneornil(lua, 1)) {
        game->direction.next_level = lua_toboolean(lua, 1) ? level_given(lua) : MAX_LEVELS;
    }
    level_finish(game);
    return 0;
}

static int change_member(int *set, int member, int change) {
    *set = change > 0 ? *set | 1 << member : change < 0 ? *set & ~(1 << member) : *set;
    return *set >> member & 1;
}

static int change_weapon(struct game *game, int weapon, int change) {
    struct inventory *inventory = &game->player.inventory;
    int count = change_member(&inventory->weapons, weapon, change);
    if (change > 0) {
        weapon_take_up(game, weapon);
    } else if (count == 0 && inventory->weapon == weapon) {
        inventory->weapon = TC_NONE;
    }
    return count;
}

/* host.belonging(name, change) gives the player's new count of a weapon, a sort of ammunition or a
 * key; nil for any other name. */
static int belonging(lua_State *lua) {
    const char *name = luaL_checkstring(lua, 1);
    int change = (int)argument_number(lua, 2, -MAX_AMOUNT, MAX_AMOUNT);
    struct game *game = change != 0 ? game_to_change(lua) : game_of(lua);
    int ammunition = data_find(game->data, NAMES_AMMUNITION, name);
    int weapon = data_find(game->data, NAMES_WEAPONS, name);
    int kind = game_data_find_kind(game->data, name);
    if (weapon != TC_NONE) {
        lua_pushinteger(lua, change_weapon(game, weapon, change));
    } else if (ammunition != TC_NONE) {
        int *held = &game->player.inventory.ammunition[ammunition];
        *held = (int)tc_clamp(*held + change, 0, game->data->ammunition[ammunition].most);
        lua_pushinteger(lua, *held);
    } else if (kind != TC_NONE && game->data->kinds[kind].type == KIND_KEY) {
        lua_pushinteger(lua,
                        change_member(&game->player.keys, game->data->kinds[kind].key, change));
    } else {
        lua_pushnil(lua);
    }
    return 1;
}

void world_open(lua_State *lua) {
    static const luaL_Reg for_scripts[] = {
        {"now", now},     {"is_held", is_held}, {"set_off", set_off}, {"mover", mover},
        {"trace", trace}, {"jolt", jolt},       {"finish", finish},   {NULL, NULL}};
    static const luaL_Reg for_host[] = {
        {"lamp", lamp}, {"material", material}, {"belonging", belonging}, {NULL, NULL}};
    shelf_add_functions(lua, SHELF_GLOBALS, for_scripts);
    shelf_add_functions(lua, SHELF_HOST, for_host);
}
