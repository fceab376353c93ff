/* How scripts heel a level, and light a storm over it. */
#include "rules/places/heel.h"
#include "rules/view/gleams.h"
#include "script/machine.h"

static const double USUAL_PERIOD = 12; /* seconds */

/* The swell keeps its place in its cycle, so that a change makes no jump. */
static int heel(lua_State *lua) {
    if (lua_gettop(lua) == 0) {
        lua_pushnumber(lua, heel_angle(&game_of(lua)->heel));
        return 1;
    }
    struct heel *present = &game_to_change(lua)->heel;
    struct heel next = *present;
    next.yaw = argument_angle(lua, 1);
    next.goal_angle = argument_number(lua, 2, -STEEPEST_HEEL, STEEPEST_HEEL);
    next.goal_swell = argument_number_or(lua, 3, 0, STEEPEST_HEEL, 0);
    next.period = argument_number_or(lua, 4, 1, MAX_SECONDS, USUAL_PERIOD);
    next.ticks_left = ticks_of(argument_number_or(lua, 5, 0, MAX_SECONDS, 0));
    if (next.swell == 0) {
        next.phase = 0;
    }
    if (next.ticks_left == 0) {
        next.angle = next.goal_angle;
        next.swell = next.goal_swell;
    }
    *present = next;
    return 0;
}

static int flash_at(lua_State *lua) {
    enum { WIDEST = 256, BRIGHTEST = 16, WHITE = 0xffffff };
    static const double USUAL_SECONDS = 0.3;
    struct game *game = game_to_change(lua);
    tc_vec3 place = argument_place(lua, 1);
    struct gleam gleam;
    gleam.radius = argument_number(lua, 4, 0, WIDEST);
    gleam.colour = (uint32_t)argument_number_or(lua, 5, 0, WHITE, WHITE);
    gleam.brightness = argument_number_or(lua, 6, 0, BRIGHTEST, 1);
    gleams_flash(game, gleam, place, argument_number_or(lua, 7, 0, MAX_SECONDS, USUAL_SECONDS));
    return 0;
}

void heeling_open(lua_State *lua) {
    static const luaL_Reg functions[] = {{"heel", heel}, {"flash_at", flash_at}, {NULL, NULL}};
    shelf_add_functions(lua, SHELF_GLOBALS, functions);
}
