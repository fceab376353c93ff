/* Things and the player as scripts hold them: finding them, and their handles' lives. */
#include <string.h>

#include "rules/actors/direction.h"
#include "script/machine.h"

static const char THING[] = "thing";
/* Spawned things come after those of the map, in the order of their making. */
static const lua_Integer FIRST_SPAWNED_ORDER = 1 << 24;

struct handle *thing_test(lua_State *lua, int index) {
    return lua_type(lua, index) == LUA_TUSERDATA ? lua_touserdata(lua, index) : NULL;
}

static void push_new(lua_State *lua, struct handle handle) {
    *(struct handle *)lua_newuserdatauv(lua, sizeof handle, 0) = handle;
    luaL_setmetatable(lua, THING);
}

void thing_push(lua_State *lua, int actor) {
    shelf_push(lua, SHELF_THINGS);
    if (lua_rawgeti(lua, -1, actor + 1) == LUA_TNIL) {
        int serial = actor == PLAYER ? 0 : game_of(lua)->actors[actor].direction.serial;
        lua_pop(lua, 1);
        push_new(lua, (struct handle){actor, serial ? FIRST_SPAWNED_ORDER + serial : actor});
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, actor + 1);
    }
    lua_remove(lua, -2);
}

static bool is_let_go(const struct game *game, int actor) {
    return actor >= game->placed_count && game->actors[actor].direction.serial == 0;
}

static void retire(lua_State *lua, int actor) {
    shelf_push(lua, SHELF_FIELDS);
    thing_push(lua, actor);
    thing_test(lua, -1)->actor = TC_NONE;
    lua_pushnil(lua);
    lua_rawset(lua, -3);
    shelf_push(lua, SHELF_THINGS);
    lua_pushnil(lua);
    lua_rawseti(lua, -2, actor + 1);
    lua_pop(lua, 2);
    game_of(lua)->actors[actor].direction.serial = 0;
}

/* Once half of the room is in use, old wrecks make way. */
void things_retire(lua_State *lua) {
    enum { WRECK_TICKS = 2 * TICKS_PER_SECOND };
    struct game *game = game_of(lua);
    int held = 0;
    for (int i = game->actor_count - 1; i >= game->placed_count; i--) {
        struct actor *actor = &game->actors[i];
        held += !is_let_go(game, i);
        if (held > MAX_SPAWNED / 2 && actor->state == ACTOR_DEAD && actor->age > WRECK_TICKS) {
            actor_remove(game, actor);
        }
        if (actor->state == ACTOR_GONE && !is_let_go(game, i)) {
            retire(lua, i);
        }
    }
}

void thing_names(const struct game *game, int actor, const char *names[THING_NAME_COUNT]) {
    const tc_thing *thing = actor == PLAYER ? NULL : game->actors[actor].thing;
    names[0] = thing ? thing->id : NULL;
    names[1] = thing ? thing->tag : NULL;
    names[2] = actor == PLAYER ? "player" : game->actors[actor].kind->name;
    for (int i = 1; i < THING_NAME_COUNT; i++) {
        for (int j = 0; j < i; j++) {
            names[i] = names[i] && names[j] && strcmp(names[i], names[j]) == 0 ? NULL : names[i];
        }
    }
}

/* A drop is nothing until it falls. */
static bool answers_to(const struct game *game, int number, const char *name) {
    const struct actor *actor = &game->actors[number];
    const char *names[THING_NAME_COUNT];
    thing_names(game, number, names);
    bool answers = !name;
    for (int i = 0; name && i < THING_NAME_COUNT; i++) {
        answers |= names[i] && strcmp(names[i], name) == 0;
    }
    bool is_unborn = !actor->thing && actor->state == ACTOR_ABSENT && number < game->placed_count;
    return answers && actor->state != ACTOR_GONE && !is_unborn;
}

static int find(lua_State *lua) {
    const struct game *game = game_of(lua);
    const char *name = luaL_checkstring(lua, 1);
    int number = 0;
    while (number < game->actor_count && !answers_to(game, number, name)) {
        number++;
    }
    budget_spend(lua, number);
    if (number == game->actor_count) {
        lua_pushnil(lua);
    } else {
        thing_push(lua, number);
    }
    return 1;
}

static int find_all(lua_State *lua) {
    const struct game *game = game_of(lua);
    const char *name = luaL_optstring(lua, 1, NULL);
    budget_spend(lua, game->actor_count);
    lua_newtable(lua);
    for (int i = 0, count = 0; i < game->actor_count; i++) {
        if (answers_to(game, i, name)) {
            thing_push(lua, i);
            lua_rawseti(lua, -2, ++count);
        }
    }
    return 1;
}

static int spawn(lua_State *lua) {
    struct game *game = game_to_change(lua);
    int kind = argument_name(lua, 1, NAMES_KINDS, "kind");
    enum kind_type type = game->data->kinds[kind].type;
    luaL_argcheck(lua, type != KIND_PROJECTILE, 1, "a projectile is fired, with thing:shoot");
    luaL_argcheck(lua, type <= KIND_EXIT, 1,
                  "a craft, goal, teleporter or task belongs in the map");
    tc_vec3 feet = argument_place(lua, 2);
    double yaw = lua_isnoneornil(lua, 5) ? 0 : argument_angle(lua, 5);
    struct actor *actor =
        game->direction.last_serial < MAX_AGE ? actor_spawn(game, kind, feet, yaw) : NULL;
    if (!actor) {
        return luaL_error(lua, "%d spawned things are the most at once; remove some", MAX_SPAWNED);
    }
    events_attend(lua, (int)(actor - game->actors));
    thing_push(lua, (int)(actor - game->actors));
    return 1;
}

/* host.describe_thing(thing) gives its actor and its order. */
static int describe(lua_State *lua) {
    const struct handle *thing = luaL_checkudata(lua, 1, THING);
    lua_pushinteger(lua, thing->actor);
    lua_pushinteger(lua, thing->order);
    return 2;
}

/* host.restore_thing(renumbering, actor, order). One that an edit has taken away is gone. */
static int restore(lua_State *lua) {
    const struct renumbering *actors = lua_touserdata(lua, 1);
    int old = (int)luaL_checkinteger(lua, 2);
    lua_Integer order = luaL_checkinteger(lua, 3);
    int actor = old >= 0 && old < actors->count ? actors->numbers[old] : TC_NONE;
    if (old == PLAYER || (actor != TC_NONE && !is_let_go(game_of(lua), actor))) {
        thing_push(lua, old == PLAYER ? PLAYER : actor);
    } else {
        bool was_placed = order >= 0 && order < FIRST_SPAWNED_ORDER;
        push_new(lua, (struct handle){TC_NONE, was_placed ? -FIRST_SPAWNED_ORDER - order : order});
    }
    return 1;
}

void things_open(lua_State *lua) {
    static const luaL_Reg for_scripts[] = {
        {"find", find}, {"find_all", find_all}, {"spawn", spawn}, {NULL, NULL}};
    static const luaL_Reg for_host[] = {
        {"describe_thing", describe}, {"restore_thing", restore}, {NULL, NULL}};
    shelf_add_functions(lua, SHELF_GLOBALS, for_scripts);
    shelf_add_functions(lua, SHELF_HOST, for_host);
    luaL_newmetatable(lua, THING);
    members_open(lua);
    shelf_push(lua, SHELF_GLOBALS);
    thing_push(lua, PLAYER);
    lua_setfield(lua, -2, "player");
    shelf_push(lua, SHELF_HOST);
    shelf_push(lua, SHELF_FIELDS);
    lua_setfield(lua, -2, "fields");
    lua_pop(lua, 3);
}
