/* Starting and stopping the scripts, and keeping their variables. */
#include <stdlib.h>
#include <string.h>

#include <lualib.h>
#include <stb_ds.h>

#include "script/machine.h"

/* The files of lua/, in the order in which they run. */
static const unsigned char LIBRARY[] = {
#include "built_in_library.inc"
};
static const unsigned char PATTERNS[] = {
#include "built_in_patterns.inc"
};
static const unsigned char VARIABLES[] = {
#include "built_in_variables.inc"
};
static const unsigned char PLAY[] = {
#include "built_in_play.inc"
};

static void call_host(lua_State *lua, const char *name, int argument_count) {
    host_push(lua, name);
    lua_insert(lua, -1 - argument_count);
    lua_call(lua, argument_count, 0);
}

static void push_saved(lua_State *lua, struct span span) {
    budget_allow_for(lua, span.size);
    lua_pushlstring(lua, (const char *)span.bytes, span.size);
}

/* host.hash(number, key) */
static int hash_key(lua_State *lua) {
    size_t length = 0;
    uint64_t hash = (uint64_t)luaL_checkinteger(lua, 1);
    hash = hash_real(hash_real(hash, (double)(hash >> 32)), lua_type(lua, 2));
    const char *text = luaL_tolstring(lua, 2, &length);
    lua_pushinteger(lua, (lua_Integer)hash_bytes(hash, text, length));
    return 1;
}

/* host.emit(bytes) */
static int emit(lua_State *lua) {
    size_t size = 0;
    const char *bytes = luaL_checklstring(lua, 1, &size);
    memcpy(arraddnptr(scripts_of(lua)->written, size), bytes, size);
    return 0;
}

static void run_built_in(lua_State *lua, const unsigned char *text, size_t size) {
    if (luaL_loadbufferx(lua, (const char *)text, size, "=built-in", "t") != LUA_OK) {
        lua_error(lua);
    }
    shelf_push(lua, SHELF_HOST);
    shelf_push(lua, SHELF_GLOBALS);
    lua_call(lua, 2, 0);
}

static int furnish(lua_State *lua) {
    static const luaL_Reg libraries[] = {{LUA_GNAME, luaopen_base},
                                         {"string", luaopen_string},
                                         {"table", luaopen_table},
                                         {"math", luaopen_math},
                                         {"utf8", luaopen_utf8},
                                         {"debug", luaopen_debug},
                                         {NULL, NULL}};
    static const luaL_Reg for_host[] = {{"hash", hash_key}, {"emit", emit}, {NULL, NULL}};
    for (const luaL_Reg *library = libraries; library->name; library++) {
        luaL_requiref(lua, library->name, library->func, true);
    }
    for (int shelf = SHELF_HOST; shelf <= SHELF_FIELDS; shelf++) {
        lua_newtable(lua);
        lua_rawseti(lua, LUA_REGISTRYINDEX, shelf);
    }
    shelf_add_functions(lua, SHELF_HOST, for_host);
    language_open(lua);
    numbers_open(lua);
    things_open(lua);
    piloting_open(lua);
    heeling_open(lua);
    events_open(lua);
    world_open(lua);
    telling_open(lua);
    run_built_in(lua, LIBRARY, sizeof LIBRARY);
    run_built_in(lua, PATTERNS, sizeof PATTERNS);
    run_built_in(lua, VARIABLES, sizeof VARIABLES);
    run_built_in(lua, PLAY, sizeof PLAY);
    if (game_of(lua)->carried.size > 0) {
        push_saved(lua, game_of(lua)->carried);
        call_host(lua, "read_carried", 1);
    }
    return 0;
}

static int run_main_chunks(lua_State *lua) {
    struct scripts *scripts = scripts_of(lua);
    const struct game *game = scripts->game;
    if (game->data->script) {
        sources_run(lua, game->data->path, game->data->script);
    }
    if (game->info->script) {
        scripts->is_in_map_script = true;
        sources_run(lua, game->map_path, game->info->script);
    }
    return 0;
}

static void attend_to_all(lua_State *lua) {
    for (int i = 0; i < game_of(lua)->actor_count; i++) {
        events_attend(lua, i);
    }
}

static int settle(lua_State *lua) {
    call_host(lua, "settle", 0);
    attend_to_all(lua);
    return 0;
}

/* A failure stops the scripts. */
static bool run(struct scripts *scripts, enum task task, lua_CFunction work, void *context) {
    bool has_run = budget_run(scripts, task, work, context);
    if (!has_run) {
        memcpy(scripts->fault, scripts->message, FAULT_SIZE);
    }
    return has_run;
}

static bool are_named(const struct game *game) {
    return game->data->script || game->info->script;
}

static void clear(struct scripts *scripts) {
    if (scripts->lua) {
        lua_close(scripts->lua);
    }
    for (int i = 0; i < arrlen(scripts->files); i++) {
        free(scripts->files[i]);
    }
    arrfree(scripts->files);
    arrfree(scripts->sources);
    arrfree(scripts->happenings);
    arrfree(scripts->written);
    arrfree(scripts->text);
    free(scripts->root);
}

bool scripts_create(struct game *game) {
    game->scripts = are_named(game) ? calloc(1, sizeof *game->scripts) : NULL;
    return game->scripts || !are_named(game);
}

void scripts_destroy(struct scripts *scripts) {
    if (scripts) {
        clear(scripts);
        free(scripts);
    }
}

void scripts_restart(struct game *game) {
    struct scripts *scripts = game->scripts;
    if (!scripts) {
        return;
    }
    clear(scripts);
    *scripts = (struct scripts){.game = game, .entry = game->map_path};
    scripts->lua = budget_create_state(scripts);
    if (!scripts->lua) {
        snprintf(scripts->fault, FAULT_SIZE, "%s: out of memory for the scripts", game->map_path);
        return;
    }
    scripts->is_loaded = run(scripts, TASK_RESTORING, furnish, NULL) &&
                         run(scripts, TASK_LOADING, run_main_chunks, NULL) &&
                         run(scripts, TASK_KEEPING, settle, NULL);
}

void scripts_tell(struct game *game, struct happening happening) {
    if (game->scripts && !scripts_fault(game)) {
        arrput(game->scripts->happenings, happening);
    }
}

void scripts_step(struct game *game) {
    if (game->scripts && !scripts_fault(game)) {
        run(game->scripts, TASK_PLAYING, events_step, NULL);
        arrfree(game->scripts->happenings);
    }
}

const char *scripts_fault(const struct game *game) {
    return game->scripts && *game->scripts->fault ? game->scripts->fault : NULL;
}

bool scripts_report(const struct game *game, tc_report *report) {
    if (scripts_fault(game)) {
        tc_report_add(report, TC_ERROR, "%s", scripts_fault(game));
    }
    return !scripts_fault(game);
}

const char *scripts_file(const struct game *game, int number) {
    return game->scripts && number < arrlen(game->scripts->files) ? game->scripts->files[number]
                                                                  : NULL;
}

const struct script_source *scripts_source(const struct game *game, int number) {
    const struct scripts *scripts = game->scripts;
    return scripts && number < arrlen(scripts->sources) ? &scripts->sources[number] : NULL;
}

uint64_t scripts_fingerprint(const struct game *game) {
    const char *text = game->scripts ? game->scripts->text : NULL;
    return text ? hash_bytes(HASH_START, text, arrlenu(text)) : 0;
}

bool scripts_mention(const struct game *game, const char *word) {
    if (game->scripts && !game->scripts->is_loaded) {
        return true; /* what could not be read may say anything */
    }
    const char *text = game->scripts && word && *word ? game->scripts->text : NULL;
    for (const char *at = text ? strstr(text, word) : NULL; at; at = strstr(at + 1, word)) {
        if (at[strlen(word)] && strchr("\"'(),", at[strlen(word)])) {
            return true;
        }
    }
    return false;
}

struct counting {
    const char *item;
    int count;
};

static int count_item(lua_State *lua) {
    struct counting *work = lua_touserdata(lua, 1);
    host_push(lua, "roots");
    lua_getfield(lua, -1, "items");
    lua_pushstring(lua, work->item);
    lua_rawget(lua, -2);
    work->count = (int)tc_clamp(lua_tonumber(lua, -1), 0, MAX_AMOUNT);
    return 0;
}

int scripts_count(const struct game *game, const char *item) {
    struct counting work = {item, 0};
    if (game->scripts && game->scripts->is_loaded) {
        budget_run(game->scripts, TASK_KEEPING, count_item, &work);
    }
    return work.count;
}

static int write_variables(lua_State *lua) {
    call_host(lua, lua_touserdata(lua, 1), 0);
    return 0;
}

bool scripts_write(const struct game *game, enum script_variables which, struct span *bytes,
                   tc_report *report) {
    struct scripts *scripts = game->scripts;
    *bytes = which == VARIABLES_TO_CARRY ? game->carried : (struct span){0};
    if (!scripts || !scripts->is_loaded) {
        return true;
    }
    arrfree(scripts->written);
    if (!budget_run(scripts, TASK_KEEPING, write_variables,
                    which == VARIABLES_TO_CARRY ? "write_carried" : "write_level")) {
        tc_report_add(report, TC_ERROR, "%s", scripts->message);
        return false;
    }
    *bytes = (struct span){scripts->written, arrlenu(scripts->written)};
    return true;
}

struct reading {
    struct span bytes;
    struct renumbering actors;
};

static int read_variables(lua_State *lua) {
    struct reading *reading = lua_touserdata(lua, 1);
    push_saved(lua, reading->bytes);
    lua_pushlightuserdata(lua, &reading->actors);
    call_host(lua, "read_level", 2);
    attend_to_all(lua);
    return 0;
}

void scripts_read(struct game *game, struct span bytes, const int *actors, int actor_count) {
    struct reading reading = {bytes, {actors, actor_count}};
    if (game->scripts && !scripts_fault(game) &&
        !budget_run(game->scripts, TASK_RESTORING, read_variables, &reading)) {
        snprintf(game->scripts->fault, FAULT_SIZE, "%s: the scripts' saved variables are damaged",
                 game->map_path);
    }
}
