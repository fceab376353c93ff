/* The inside of the scripts: one Lua state, and the parts that furnish it.
 *
 * Lua's own globals belong to the code in lua/, which makes the table that scripts have as theirs.
 * That code and the C share the table `host`. */
#ifndef SCRIPT_MACHINE_H
#define SCRIPT_MACHINE_H

#include <lauxlib.h>
#include <lua.h>

#include "rules/data/data_values.h"
#include "script/scripts.h"

enum {
    LONGEST_STRING = 1 << 16,
    FAULT_SIZE = 512,
    PLAYER = -2, /* in place of an actor's number */
};

/* Tables that are kept in Lua's registry, under these numbers. */
enum shelf {
    SHELF_HOST = LUA_RIDX_LAST + 16,
    SHELF_GLOBALS,  /* the scripts' */
    SHELF_HANDLERS, /* by event and then by name, a list of functions */
    SHELF_THINGS,   /* by actor, its handle */
    SHELF_FIELDS,   /* by handle, the fields that scripts have added */
};

/* In the last two no script's code runs, unless a damaged file has put some in the way. */
enum task { TASK_LOADING, TASK_PLAYING, TASK_KEEPING, TASK_RESTORING };

struct budget {
    enum task task;
    int64_t steps, most_steps, next_look;
    double began; /* seconds, or 0 until the task has done some work */
    size_t bytes;
    bool has_long_string;
    bool is_spent;
};

struct scripts {
    struct game *game;
    lua_State *lua;
    struct budget budget;
    char message[FAULT_SIZE]; /* of the last task that failed */
    char fault[FAULT_SIZE];
    bool is_loaded;
    bool is_in_map_script; /* while its main chunk runs */
    char *root;            /* the real path of the folder that holds all that may be read */
    const char *entry;     /* the script that a map or a game named last */
    double exponent;       /* between the two halves of a `^` */
    /* Lists of stb_ds. */
    char **files;
    struct script_source *sources; /* their texts point into `files` */
    char *text;                    /* of them all, with a zero after it and no carriage returns */
    struct happening *happenings;
    uint8_t *written;
};

static inline struct scripts *scripts_of(lua_State *lua) {
    return *(struct scripts **)lua_getextraspace(lua);
}

static inline struct game *game_of(lua_State *lua) {
    return scripts_of(lua)->game;
}

static inline void shelf_push(lua_State *lua, enum shelf shelf) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, shelf);
}

static inline void shelf_add_functions(lua_State *lua, enum shelf shelf, const luaL_Reg *list) {
    shelf_push(lua, shelf);
    luaL_setfuncs(lua, list, 0);
    lua_pop(lua, 1);
}

static inline void host_push(lua_State *lua, const char *name) {
    shelf_push(lua, SHELF_HOST);
    lua_getfield(lua, -1, name);
    lua_remove(lua, -2);
}

/* The table is on top of the stack. */
static inline void table_set_number(lua_State *lua, const char *key, double number) {
    lua_pushnumber(lua, number);
    lua_setfield(lua, -2, key);
}

/* ---- budget.c ---- */

/* Null when memory runs out. */
lua_State *budget_create_state(struct scripts *scripts);
/* Calls `work` with `context` as its argument. False, with the scripts' message set, if it fails.
 */
bool budget_run(struct scripts *scripts, enum task task, lua_CFunction work, void *context);
/* Counts work that is done in C. It does not return if that was too much. */
void budget_spend(lua_State *lua, int64_t steps);
/* Adds to this task's budget, for reading so many bytes of saved variables. */
void budget_allow_for(lua_State *lua, size_t bytes);
int budget_pcall(lua_State *lua);

/* ---- sources.c ---- */

/* Runs the script that a map or a game names, in the file `owner`. */
void sources_run(lua_State *lua, const char *owner, const char *name);
/* host.load_module(name) gives the main chunk of a file that `require` asks for. */
int sources_load_module(lua_State *lua);

/* ---- language.c and numbers.c ---- */

void language_open(lua_State *lua);
void numbers_open(lua_State *lua);
double exact_power(double base, double exponent);

/* ---- things.c and members.c ---- */

struct handle {
    int actor;         /* or PLAYER; or TC_NONE once it has gone for good */
    lua_Integer order; /* no other has the same */
};

/* For each actor that a save knew, its number now or TC_NONE. */
struct renumbering {
    const int *numbers;
    int count;
};

void things_open(lua_State *lua);
/* Fills in the things' metatable, which is on top of the stack. */
void members_open(lua_State *lua);
void thing_push(lua_State *lua, int actor);
/* Null for any other value. */
struct handle *thing_test(lua_State *lua, int index);
/* Lets go of the spawned things that have gone, so that their places can be used again. */
void things_retire(lua_State *lua);

enum { THING_NAME_COUNT = 3 };
/* Its id, tag and kind. Each is null if it has none, or if an earlier one is the same. */
void thing_names(const struct game *game, int actor, const char *names[THING_NAME_COUNT]);

/* ---- events.c ---- */

void events_open(lua_State *lua);
/* Notes which events have a handler for an actor. */
void events_attend(lua_State *lua, int actor);
int events_step(lua_State *lua);

/* ---- world.c, telling.c, piloting.c, heeling.c and arguments.c ---- */

void world_open(lua_State *lua);
void telling_open(lua_State *lua);
void piloting_open(lua_State *lua);
void heeling_open(lua_State *lua);

/* The game, for a function that changes it: a main chunk may not. */
struct game *game_to_change(lua_State *lua);
double argument_number(lua_State *lua, int index, double low, double high);
double argument_number_or(lua_State *lua, int index, double low, double high, double fallback);
double argument_angle(lua_State *lua, int index);
double argument_coordinate(lua_State *lua, int index);
/* Three numbers. With no z, it is on the ground. */
tc_vec3 argument_place(lua_State *lua, int index);
/* The number of a name in one of the game's lists. */
int argument_name(lua_State *lua, int index, enum name_list list, const char *noun);

#endif
