/* The parts of Lua that would show the order of memory or the work of the collector, made anew. */
#include <stdlib.h>
#include <string.h>

#include "script/machine.h"

enum { STEPS_PER_SEARCH = 20, STEPS_PER_KEY = 4 };

/* ---- Keys, in order: numbers, strings, false and true, then things ---- */

enum rank { RANK_NUMBER, RANK_STRING, RANK_BOOLEAN, RANK_THING };

struct key {
    enum rank rank;
    double number;
    lua_Integer whole; /* tells apart what a double cannot; or a string's length */
    const char *text;
    int place;
};

static struct key key_at(lua_State *lua, int index) {
    size_t length = 0;
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER:
        return (struct key){.rank = RANK_NUMBER,
                            .number = lua_tonumber(lua, index),
                            .whole = lua_isinteger(lua, index) ? lua_tointeger(lua, index)
                                                               : LUA_MAXINTEGER};
    case LUA_TSTRING: {
        const char *text = lua_tolstring(lua, index, &length);
        return (struct key){.rank = RANK_STRING, .whole = (lua_Integer)length, .text = text};
    }
    case LUA_TBOOLEAN:
        return (struct key){.rank = RANK_BOOLEAN, .whole = lua_toboolean(lua, index)};
    default:
        break;
    }
    const struct handle *thing = thing_test(lua, index);
    if (!thing) {
        luaL_error(lua,
                   "a table has a %s as a key, so it has no order and cannot be saved; use "
                   "numbers, strings or things",
                   luaL_typename(lua, index));
    }
    return (struct key){.rank = RANK_THING, .whole = thing ? thing->order : 0};
}

static int compare_keys(const void *first, const void *second) {
    const struct key *a = first;
    const struct key *b = second;
    if (a->rank != b->rank) {
        return (int)a->rank - (int)b->rank;
    }
    int order = a->text && b->text
                    ? memcmp(a->text, b->text, (size_t)(a->whole < b->whole ? a->whole : b->whole))
                    : (a->number > b->number) - (a->number < b->number);
    return order != 0 ? order : (a->whole > b->whole) - (a->whole < b->whole);
}

/* host.keys(table) gives a list of them, and their count. */
static int sorted_keys(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    lua_newtable(lua);
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, 1); lua_rawseti(lua, 2, ++count)) {
        lua_copy(lua, -2, -1);
    }
    budget_spend(lua, STEPS_PER_SEARCH + STEPS_PER_KEY * (int64_t)count);
    struct key *keys = lua_newuserdatauv(lua, (size_t)count * sizeof *keys, 0);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, 2, i + 1);
        keys[i] = key_at(lua, -1);
        keys[i].place = i + 1;
        lua_pop(lua, 1);
    }
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, 2, keys[i].place);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_pushinteger(lua, count);
    return 2;
}

static int next_in_order(lua_State *lua) {
    enum { TABLE = 1, LAST, BEST };
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, LAST);
    lua_pushnil(lua);
    bool is_first = lua_isnil(lua, LAST);
    struct key last = is_first ? (struct key){0} : key_at(lua, LAST);
    struct key best = {0};
    int64_t count = 0;
    for (lua_pushnil(lua); lua_next(lua, TABLE); count++) {
        lua_pop(lua, 1);
        struct key key = key_at(lua, -1);
        if ((is_first || compare_keys(&key, &last) > 0) &&
            (lua_isnil(lua, BEST) || compare_keys(&key, &best) < 0)) {
            best = key;
            lua_copy(lua, -1, BEST);
        }
    }
    budget_spend(lua, STEPS_PER_SEARCH + count);
    if (lua_isnil(lua, BEST)) {
        return 1;
    }
    lua_pushvalue(lua, BEST);
    lua_rawget(lua, TABLE);
    return 2;
}

/* ---- Length and power ---- */

static bool has_item(lua_State *lua, int table, lua_Integer index) {
    bool has = lua_rawgeti(lua, table, index) != LUA_TNIL;
    lua_pop(lua, 1);
    return has;
}

/* An item that has none after it, found by a search that sees only what the table holds. */
static lua_Integer border_of(lua_State *lua, int table) {
    lua_Integer present = 0;
    lua_Integer absent = 1;
    while (absent <= LUA_MAXINTEGER / 2 && has_item(lua, table, absent)) {
        present = absent;
        absent *= 2;
    }
    while (absent - present > 1) {
        lua_Integer middle = present + (absent - present) / 2;
        *(has_item(lua, table, middle) ? &present : &absent) = middle;
    }
    return present;
}

static int raw_length(lua_State *lua) {
    luaL_argexpected(lua, lua_istable(lua, 1) || lua_type(lua, 1) == LUA_TSTRING, 1,
                     "table or string");
    lua_pushinteger(lua, lua_istable(lua, 1) ? border_of(lua, 1) : (lua_Integer)lua_rawlen(lua, 1));
    return 1;
}

static int length(lua_State *lua) {
    if (!lua_istable(lua, 1) || luaL_getmetafield(lua, 1, "__len") != LUA_TNIL) {
        lua_len(lua, 1);
        return 1;
    }
    return raw_length(lua);
}

static double operand(lua_State *lua, int index) {
    if (!lua_isnumber(lua, index)) {
        luaL_error(lua, "attempt to perform arithmetic on a %s value", luaL_typename(lua, index));
    }
    return lua_tonumber(lua, index);
}

/* What sources.c has made of `#` and `^`: true ^ list, and base ^ (false ^ exponent). */
static int on_power_of_boolean(lua_State *lua) {
    if (lua_isboolean(lua, 1) && lua_toboolean(lua, 1)) {
        lua_remove(lua, 1);
        return length(lua);
    }
    if (lua_isboolean(lua, 1)) {
        scripts_of(lua)->exponent = operand(lua, 2);
        lua_pushboolean(lua, false);
    } else {
        lua_pushnumber(lua, exact_power(operand(lua, 1), scripts_of(lua)->exponent));
    }
    return 1;
}

/* ---- Metatables ---- */

/* host.install(table, methods, shown). The table gets a copy of the methods that is out of the
 * script's reach, so that none of those that are left out can be added later. */
static int install_metatable(lua_State *lua) {
    static const char *const allowed[] = {
        "__index", "__newindex", "__call", "__tostring", "__len",  "__pairs", "__eq",  "__lt",
        "__le",    "__concat",   "__unm",  "__add",      "__sub",  "__mul",   "__div", "__idiv",
        "__mod",   "__band",     "__bor",  "__bxor",     "__bnot", "__shl",   "__shr", NULL};
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_checktype(lua, 2, LUA_TTABLE);
    lua_settop(lua, 3);
    lua_newtable(lua);
    for (const char *const *name = allowed; *name; name++) {
        lua_pushstring(lua, *name);
        lua_rawget(lua, 2);
        lua_setfield(lua, -2, *name);
    }
    /* Lua follows a chain of tables that call each other within one step, however long it is. */
    if (lua_getfield(lua, -1, "__call") != LUA_TNIL && !lua_isfunction(lua, -1)) {
        return luaL_error(lua, "__call needs a function, not %s", luaL_typename(lua, -1));
    }
    lua_pop(lua, 1);
    lua_pushvalue(lua, 3);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, 1);
    budget_spend(lua, STEPS_PER_SEARCH);
    return 0;
}

void language_open(lua_State *lua) {
    static const luaL_Reg for_host[] = {{"keys", sorted_keys},
                                        {"length", length},
                                        {"install", install_metatable},
                                        {"load_module", sources_load_module},
                                        {NULL, NULL}};
    static const luaL_Reg for_scripts[] = {
        {"next", next_in_order}, {"rawlen", raw_length}, {"pcall", budget_pcall}, {NULL, NULL}};
    shelf_add_functions(lua, SHELF_HOST, for_host);
    shelf_add_functions(lua, SHELF_GLOBALS, for_scripts);
    lua_pushboolean(lua, true);
    lua_newtable(lua);
    lua_pushcfunction(lua, on_power_of_boolean);
    lua_setfield(lua, -2, "__pow");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}
