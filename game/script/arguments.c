/* Checking what scripts pass to the game. */
#include "rules/data/data_values.h"
#include "script/machine.h"

static const double FARTHEST_PLACE = 100000;
enum { STEPS_PER_CHANGE = 20 };

struct game *game_to_change(lua_State *lua) {
    if (scripts_of(lua)->budget.task == TASK_LOADING) {
        luaL_error(lua,
                   "the level has not started yet; do this in on(\"start\", function() ... end)");
    }
    budget_spend(lua, STEPS_PER_CHANGE);
    return game_of(lua);
}

double argument_number(lua_State *lua, int index, double low, double high) {
    if (!lua_isnumber(lua, index)) {
        luaL_error(lua, "a number is needed, not %s", luaL_typename(lua, index));
    }
    double value = lua_tonumber(lua, index);
    if (isnan(value)) {
        luaL_error(lua, "a number is needed, not NaN; look for a division of 0 by 0");
    } else if (value < low || value > high) {
        luaL_error(lua, "%f is out of range; give from %f to %f", value, low, high);
    }
    return value;
}

double argument_number_or(lua_State *lua, int index, double low, double high, double fallback) {
    return lua_isnoneornil(lua, index) ? fallback : argument_number(lua, index, low, high);
}

double argument_angle(lua_State *lua, int index) {
    return angle_wrap(argument_number(lua, index, -1e12, 1e12));
}

double argument_coordinate(lua_State *lua, int index) {
    return argument_number(lua, index, -FARTHEST_PLACE, FARTHEST_PLACE);
}

tc_vec3 argument_place(lua_State *lua, int index) {
    const struct game *game = game_of(lua);
    tc_vec3 place = {argument_coordinate(lua, index), argument_coordinate(lua, index + 1), 0};
    place.z = lua_isnoneornil(lua, index + 2)
                  ? tc_ground_at(game->level, place.x, place.y, game->info->body.height)
                  : argument_coordinate(lua, index + 2);
    return place;
}

int argument_name(lua_State *lua, int index, enum name_list list, const char *noun) {
    const struct game_data *data = game_of(lua)->data;
    const char *name = luaL_checkstring(lua, index);
    int number = data_find(data, list, name);
    const char *meant = number == TC_NONE ? data_nearest_name(data, list, name) : NULL;
    if (meant) {
        luaL_error(lua, "the game has no %s \"%s\"; did you mean \"%s\"?", noun, name, meant);
    } else if (number == TC_NONE) {
        luaL_error(lua, "the game has no %s \"%s\"", noun, name);
    }
    return number;
}
