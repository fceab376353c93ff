/* What scripts show the player, and let them hear. */
#include "rules/events.h"
#include "rules/soundscape.h"
#include "script/machine.h"

/* host.say(text). A main chunk may, as that changes nothing that counts. */
static int say(lua_State *lua) {
    size_t size = 0;
    const char *text = luaL_checklstring(lua, 1, &size);
    if (size > GAME_LONGEST_TEXT) {
        return luaL_error(lua, "a message has at most %d bytes; tell a note", GAME_LONGEST_TEXT);
    }
    message_show(game_of(lua), "%s", text);
    return 0;
}

/* These read a member of the table on top of the stack. What they return lasts as long as the
 * table does. */
static int push_member(lua_State *lua, const char *key) {
    lua_pushstring(lua, key);
    return lua_rawget(lua, -2);
}

static const char *take_text(lua_State *lua, const char *key) {
    if (lua_type(lua, -1) != LUA_TSTRING && !lua_isnil(lua, -1)) {
        luaL_error(lua, "a card's %s is a string, not %s", key, luaL_typename(lua, -1));
    }
    const char *text = lua_tostring(lua, -1);
    lua_pop(lua, 1);
    return text;
}

static const char *text_member(lua_State *lua, const char *key) {
    push_member(lua, key);
    return take_text(lua, key);
}

static void read_choices(lua_State *lua, struct card *card) {
    bool has_list = push_member(lua, "choices") != LUA_TNIL;
    luaL_argcheck(lua, !has_list || lua_istable(lua, -1), 1, "choices are a list of strings");
    int top = lua_gettop(lua);
    while (has_list && lua_rawgeti(lua, top, card->choice_count + 1) != LUA_TNIL) {
        luaL_argcheck(lua, card->choice_count < STORY_MAX_CHOICES, 1, "there are too many choices");
        card->choices[card->choice_count++].text = take_text(lua, "choice");
    }
    lua_settop(lua, top - 1);
}

static struct card read_card(lua_State *lua) {
    static const char *const types[] = {"line", "note", "picture", NULL};
    struct card card = {0};
    push_member(lua, "type");
    card.type = (enum card_type)luaL_checkoption(lua, lua_gettop(lua), types[0], types);
    lua_pop(lua, 1);
    push_member(lua, "seconds");
    card.ticks = ticks_of(argument_number_or(lua, lua_gettop(lua), TICK, MAX_SECONDS, 0));
    lua_pop(lua, 1);
    card.title = text_member(lua, "title");
    card.text = text_member(lua, "text");
    card.picture = text_member(lua, "picture");
    read_choices(lua, &card);
    return card;
}

/* host.tell(name or card, ticket) */
static int tell(lua_State *lua) {
    struct game *game = game_to_change(lua);
    int ticket = (int)argument_number(lua, 2, 0, MAX_AGE);
    lua_settop(lua, 1);
    const char *fault = NULL;
    if (lua_istable(lua, 1)) {
        struct card card = read_card(lua);
        card.ticket = ticket;
        fault = story_show(game, &card);
    } else {
        argument_name(lua, 1, NAMES_STORIES, "story");
        fault = story_tell(game, lua_tostring(lua, 1), ticket);
    }
    return fault ? luaL_error(lua, "%s", fault) : 0;
}

static int sound(lua_State *lua) {
    struct game *game = game_to_change(lua);
    int number = argument_name(lua, 1, NAMES_SOUNDS, "sound");
    bool is_placed = !lua_isnoneornil(lua, 2);
    tc_vec3 place = is_placed ? argument_place(lua, 2) : (tc_vec3){0};
    sound_play(game, number, is_placed ? &place : NULL);
    return 0;
}

static int start_loop(lua_State *lua) {
    struct game *game = game_to_change(lua);
    struct loop loop = {.sound = argument_name(lua, 1, NAMES_SOUNDS, "sound"),
                        .placed = !lua_isnoneornil(lua, 2),
                        .volume = 1};
    loop.position = loop.placed ? argument_place(lua, 2) : loop.position;
    int handle = loop_start(game, loop);
    if (handle == NO_LOOP) {
        return luaL_error(lua, "%d loops are the most at once; stop some", MAX_LOOPS);
    }
    lua_pushinteger(lua, handle);
    return 1;
}

static int stop_loop(lua_State *lua) {
    loop_stop(game_to_change(lua), (int)argument_number_or(lua, 1, 0, MAX_AGE, NO_LOOP));
    return 0;
}

static int music(lua_State *lua) {
    struct game *game = game_to_change(lua);
    int number = lua_toboolean(lua, 1) ? argument_name(lua, 1, NAMES_MUSIC, "music") : TC_NONE;
    music_play(game, number, argument_number_or(lua, 2, 0, MAX_SECONDS, USUAL_MUSIC_FADE));
    return 0;
}

void telling_open(lua_State *lua) {
    static const luaL_Reg for_scripts[] = {{"sound", sound},
                                           {"start_loop", start_loop},
                                           {"stop_loop", stop_loop},
                                           {"music", music},
                                           {NULL, NULL}};
    static const luaL_Reg for_host[] = {{"say", say}, {"tell", tell}, {NULL, NULL}};
    shelf_add_functions(lua, SHELF_GLOBALS, for_scripts);
    shelf_add_functions(lua, SHELF_HOST, for_host);
}
