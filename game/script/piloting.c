/* What scripts know of flight, and the prompts and gauges by which they guide the player. */
#include <stdio.h>

#include "rules/status.h"
#include "script/machine.h"

static void table_set_flag(lua_State *lua, const char *key, bool flag) {
    lua_pushboolean(lua, flag);
    lua_setfield(lua, -2, key);
}

static int flight(lua_State *lua) {
    static const char *const THREATS[] = {
        [THREAT_AIMING] = "aiming", [THREAT_FIRED] = "fired", [THREAT_NEAR] = "near"};
    const struct game *game = game_of(lua);
    struct flight_status status = flight_status_of(game);
    if (!status.aboard) {
        lua_pushnil(lua);
        return 1;
    }
    budget_spend(lua, game->actor_count + game->projectile_count);
    lua_newtable(lua);
    table_set_flag(lua, "landed", status.landed);
    table_set_flag(lua, "boosting", status.is_boosting);
    table_set_flag(lua, "rolling", status.is_rolling);
    table_set_number(lua, "roll", status.bank);
    table_set_number(lua, "speed", status.speed);
    table_set_number(lua, "course", vec_yaw(player_craft(game)->velocity));
    table_set_number(lua, "climb", player_craft(game)->velocity.z);
    table_set_number(lua, "height", status.height);
    table_set_number(lua, "boost", status.boost);
    table_set_number(lua, "hull", status.hull);
    table_set_number(lua, "fuel", status.fuel);
    lua_pushstring(lua, THREATS[status.threat]);
    lua_setfield(lua, -2, "missile");
    return 1;
}

static int prompt(lua_State *lua) {
    struct show *show = &game_to_change(lua)->show;
    struct lesson *lesson = &show->lesson;
    size_t length = 0;
    const char *text = luaL_checklstring(lua, 1, &length);
    luaL_argcheck(lua, length < sizeof lesson->text, 1, "a prompt has up to 95 bytes");
    for (int i = 0; i < LESSON_ACTIONS; i++) {
        const char *action = luaL_optlstring(lua, 2 + i, "", &length);
        luaL_argcheck(lua, length < sizeof lesson->actions[i], 2 + i, "no action has that name");
        snprintf(lesson->actions[i], sizeof lesson->actions[i], "%s", action);
    }
    snprintf(lesson->text, sizeof lesson->text, "%s", text);
    show->lesson_ticks = LESSON_TICKS;
    return 0;
}

static int gauge(lua_State *lua) {
    struct gauge *shown = &game_to_change(lua)->show.gauge;
    size_t length = 0;
    const char *title = luaL_checklstring(lua, 1, &length);
    luaL_argcheck(lua, length < sizeof shown->title, 1, "a gauge's title has up to 95 bytes");
    shown->share = tc_clamp(argument_number(lua, 2, -INFINITY, INFINITY), 0, 1);
    snprintf(shown->title, sizeof shown->title, "%s", title);
    shown->ticks = LESSON_TICKS;
    return 0;
}

void piloting_open(lua_State *lua) {
    static const luaL_Reg functions[] = {
        {"flight", flight}, {"prompt", prompt}, {"gauge", gauge}, {NULL, NULL}};
    shelf_add_functions(lua, SHELF_GLOBALS, functions);
}
