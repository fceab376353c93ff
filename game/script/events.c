/* Calling the scripts' handlers, at the end of each tick. */
#include <string.h>

#include <stb_ds.h>

#include "rules/actors/direction.h"
#include "rules/data/data_values.h"
#include "rules/places/tags.h"
#include "script/machine.h"

/* In the order of enum happening_type. */
static const char *const EVENT_NAMES[] = {"tick", "use",   "touch", "hurt",  "death", "pickup",
                                          "fire", "enter", "leave", "start", NULL};
static const char ANY[] = ""; /* in place of a name */

enum { STEPS_PER_CALL = 10 };

/* Pushes the lists of an event's handlers by name, and returns where. */
static int push_handlers(lua_State *lua, enum happening_type type) {
    shelf_push(lua, SHELF_HANDLERS);
    lua_getfield(lua, -1, EVENT_NAMES[type]);
    lua_remove(lua, -2);
    return lua_gettop(lua);
}

/* The arguments are all that follows the handlers on the stack, and they stay there. */
static void call_named(lua_State *lua, int handlers, const char *name) {
    int top = lua_gettop(lua);
    if (name && lua_getfield(lua, handlers, name) == LUA_TTABLE) {
        for (int i = 1; lua_rawgeti(lua, top + 1, i) != LUA_TNIL; i++) {
            for (int argument = handlers + 1; argument <= top; argument++) {
                lua_pushvalue(lua, argument);
            }
            budget_spend(lua, STEPS_PER_CALL);
            lua_call(lua, top - handlers, 0);
        }
    }
    lua_settop(lua, top);
}

static void call_for_thing(lua_State *lua, int handlers, int actor) {
    const char *names[THING_NAME_COUNT];
    thing_names(game_of(lua), actor, names);
    for (int i = 0; i < THING_NAME_COUNT; i++) {
        call_named(lua, handlers, names[i]);
    }
}

static bool has_handler(lua_State *lua, int handlers, const char *name) {
    if (!name) {
        return false;
    }
    bool has = lua_getfield(lua, handlers, name) != LUA_TNIL;
    lua_pop(lua, 1);
    return has;
}

void events_attend(lua_State *lua, int actor) {
    const char *names[THING_NAME_COUNT];
    thing_names(game_of(lua), actor, names);
    int hears = 0;
    for (int type = HAPPENING_TICK; type <= HAPPENING_TOUCH; type++) {
        int handlers = push_handlers(lua, type);
        hears |= (type == HAPPENING_TOUCH && has_handler(lua, handlers, ANY)) << type;
        for (int i = 0; i < THING_NAME_COUNT; i++) {
            hears |= has_handler(lua, handlers, names[i]) << type;
        }
        lua_pop(lua, 1);
    }
    game_of(lua)->actors[actor].hears = hears;
}

static void tell_name(lua_State *lua, enum happening_type type, const char *name) {
    int handlers = push_handlers(lua, type);
    if (name) {
        lua_pushstring(lua, name);
    }
    call_named(lua, handlers, name);
    call_named(lua, handlers, ANY);
    lua_settop(lua, handlers - 1);
}

static void tell(lua_State *lua, struct happening happening) {
    const struct game *game = game_of(lua);
    if (happening.type == HAPPENING_FIRE) {
        tell_name(lua, happening.type, game->data->weapons[happening.amount].name);
        return;
    }
    int handlers = push_handlers(lua, happening.type);
    int actor = happening.actor ? (int)(happening.actor - game->actors) : PLAYER;
    thing_push(lua, actor);
    if (happening.type == HAPPENING_HURT) {
        lua_pushinteger(lua, happening.amount);
    }
    call_for_thing(lua, handlers, actor);
    call_named(lua, handlers, ANY);
    lua_settop(lua, handlers - 1);
}

/* A handler may add to the list. */
static void tell_happenings(lua_State *lua) {
    struct scripts *scripts = scripts_of(lua);
    for (int i = 0; i < arrlen(scripts->happenings); i++) {
        budget_spend(lua, STEPS_PER_CALL);
        tell(lua, scripts->happenings[i]);
    }
    arrfree(scripts->happenings);
}

static void tell_region(lua_State *lua, enum happening_type type, const char *target) {
    const struct tags *tags = &game_of(lua)->tags;
    int tag = tags_find(tags, target);
    if (target && tag == TC_NONE) {
        tell_name(lua, type, target);
    }
    for (int i = 0; tag != TC_NONE && i < tags->list[tag].part_count; i++) {
        tell_name(lua, type, tags->list[tags->list[tag].parts[i]].name);
    }
}

static void follow_regions(lua_State *lua) {
    const struct game *game = game_of(lua);
    const char *target = tc_region_of(game->level, game->player.body.position).target;
    host_push(lua, "status");
    lua_getfield(lua, -1, "region");
    const char *last = lua_tostring(lua, -1);
    if (target && last ? strcmp(target, last) != 0 : target != last) {
        lua_pushstring(lua, target);
        lua_setfield(lua, -3, "region");
        tell_region(lua, HAPPENING_LEAVE, last);
        tell_region(lua, HAPPENING_ENTER, target);
    }
    lua_pop(lua, 2);
}

/* Enemies wait while the player reads. */
static void tell_ticks(lua_State *lua) {
    const struct game *game = game_of(lua);
    int handlers = push_handlers(lua, HAPPENING_TICK);
    call_named(lua, handlers, ANY);
    for (int i = PLAYER, count = game->actor_count; i < count; i = i == PLAYER ? 0 : i + 1) {
        const struct actor *actor = i == PLAYER ? NULL : &game->actors[i];
        if (!actor || (actor_hears(actor, HAPPENING_TICK) && actor_is_present(actor) &&
                       !(actor->kind->type == KIND_ENEMY && story_is_open(game)))) {
            thing_push(lua, i);
            call_for_thing(lua, handlers, i);
            lua_pop(lua, 1);
        }
    }
    lua_pop(lua, 1);
}

int events_step(lua_State *lua) {
    const struct game *game = game_of(lua);
    host_push(lua, "begin_tick");
    lua_call(lua, 0, 1);
    if (lua_toboolean(lua, -1)) {
        tell_name(lua, HAPPENING_START, NULL);
    }
    struct story_answer answer = story_answer(game);
    host_push(lua, "call_waiting");
    lua_pushinteger(lua, game->tally.ticks);
    lua_pushinteger(lua, answer.given ? answer.ticket : 0);
    lua_pushinteger(lua, answer.choice + 1);
    lua_call(lua, 3, 0);
    tell_happenings(lua);
    follow_regions(lua);
    tell_ticks(lua);
    tell_happenings(lua);
    things_retire(lua);
    return 0;
}

static bool is_same(const char *name, const char *other) {
    return other && strcmp(name, other) == 0;
}

/* Things that only a higher difficulty has count too. */
static bool names_a_thing(const struct game *game, const char *name) {
    bool is_known = is_same(name, "player") || game_data_find_kind(game->data, name) != TC_NONE;
    for (int i = 0; i < game->info->thing_count && !is_known; i++) {
        is_known =
            is_same(name, game->info->things[i].id) || is_same(name, game->info->things[i].tag);
    }
    return is_known;
}

static bool names_a_region(const struct game *game, const char *name) {
    bool is_known = tags_find(&game->tags, name) != TC_NONE;
    for (int i = 0; i < game->info->area_count && !is_known; i++) {
        is_known = is_same(name, game->info->areas[i].region.target);
    }
    return is_known;
}

/* A game's script may name what only some of its levels have. */
static void check_name(lua_State *lua, enum happening_type type, const char *name) {
    const struct scripts *scripts = scripts_of(lua);
    bool is_of_region = type == HAPPENING_ENTER || type == HAPPENING_LEAVE;
    if (type == HAPPENING_START) {
        luaL_error(lua, "\"start\" takes no name");
    } else if (type == HAPPENING_FIRE) {
        argument_name(lua, 2, NAMES_WEAPONS, "weapon");
    } else if (scripts->is_in_map_script && is_of_region && !names_a_region(scripts->game, name)) {
        luaL_error(lua, "no space of this map has the target \"%s\"", name);
    } else if (scripts->is_in_map_script && !is_of_region && !names_a_thing(scripts->game, name)) {
        luaL_error(lua, "nothing has the id, tag or kind \"%s\"", name);
    }
}

static int on(lua_State *lua) {
    if (scripts_of(lua)->budget.task != TASK_LOADING) {
        return luaL_error(lua, "`on` belongs at the top level of a script, not in a handler");
    }
    const char *event = luaL_checkstring(lua, 1);
    const char *meant = tc_nearest_name(event, EVENT_NAMES);
    if (meant && strcmp(meant, event) != 0) {
        return luaL_error(lua, "there is no event \"%s\"; did you mean \"%s\"?", event, meant);
    }
    enum happening_type type = luaL_checkoption(lua, 1, NULL, EVENT_NAMES);
    int action = lua_gettop(lua) > 2 ? 3 : 2;
    const char *name = action == 3 ? luaL_checkstring(lua, 2) : ANY;
    luaL_checktype(lua, action, LUA_TFUNCTION);
    if (action == 3) {
        check_name(lua, type, name);
    }
    luaL_getsubtable(lua, push_handlers(lua, type), name);
    lua_pushvalue(lua, action);
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    return 0;
}

void events_open(lua_State *lua) {
    static const luaL_Reg functions[] = {{"on", on}, {NULL, NULL}};
    shelf_add_functions(lua, SHELF_GLOBALS, functions);
    shelf_push(lua, SHELF_HOST);
    shelf_push(lua, SHELF_HANDLERS);
    for (const char *const *name = EVENT_NAMES; *name; name++) {
        lua_newtable(lua);
        lua_setfield(lua, -2, *name);
    }
    lua_setfield(lua, -2, "handlers");
    lua_pop(lua, 1);
}
