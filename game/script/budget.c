/* Holding scripts to their time and memory, and saying where they failed.
 *
 * Time is counted in steps, so that it runs out at the same place on every machine. A few single
 * steps can be made slow, such as comparing long strings, so the clock is watched too. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tiltcast/clock.h>

#include "script/machine.h"

enum {
    STEPS_PER_LOOK = 1000,
    STEPS_PER_TICK = 2000000,
    STEPS_TO_LOAD = 10000000,
    STEPS_TO_KEEP = 1000000000, /* several times what the most values take */
    STEPS_PER_SAVED_BYTE = 100,
    DEEPEST_CALL = 1000,
    MOST_MEGABYTES = 32,
    MOST_BYTES = MOST_MEGABYTES << 20,
    /* One step may go past the budget, so that the hook can say where it was. */
    LAST_BYTE = 8 * MOST_BYTES,
    STRING_OVERHEAD = 64,
};
static const struct {
    double seconds;
    int steps;
    bool minds_memory; /* else it holds both the variables and their saved form */
} ALLOWANCES[] = {
    [TASK_LOADING] = {0.5, STEPS_TO_LOAD, true},
    [TASK_PLAYING] = {0.5, STEPS_PER_TICK, true},
    [TASK_KEEPING] = {20, STEPS_TO_KEEP, false},
    [TASK_RESTORING] = {20, STEPS_TO_LOAD, false},
};
static const char BUILT_IN[] = "built-in:";

/* Puts the innermost line of a script before a cause. */
static void describe(lua_State *lua, const char *cause) {
    struct scripts *scripts = scripts_of(lua);
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame); level++) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.source[0] == '@') {
            snprintf(scripts->message, FAULT_SIZE, "%s:%d: %s", frame.source + 1, frame.currentline,
                     cause);
            return;
        }
    }
    snprintf(scripts->message, FAULT_SIZE, "%s: %s", scripts->entry, cause);
}

static void on_steps(lua_State *lua, lua_Debug *event);

/* From now on every step fails, so a script that catches the error gets nowhere. */
static int stop(lua_State *lua, const char *cause) {
    struct budget *budget = &scripts_of(lua)->budget;
    if (!budget->is_spent) {
        budget->is_spent = true;
        describe(lua, cause);
    }
    lua_sethook(lua, on_steps, LUA_MASKCOUNT, 1);
    lua_pushnil(lua);
    return lua_error(lua);
}

static bool is_out_of_time(struct budget *budget) {
    double now = tc_processor_seconds();
    budget->began = budget->began > 0 ? budget->began : now;
    return budget->steps > budget->most_steps ||
           now - budget->began > ALLOWANCES[budget->task].seconds;
}

void budget_spend(lua_State *lua, int64_t steps) {
    struct budget *budget = &scripts_of(lua)->budget;
    budget->steps += steps;
    if (budget->steps < budget->next_look) {
        return;
    }
    budget->next_look = budget->steps + STEPS_PER_LOOK;
    if (is_out_of_time(budget)) {
        stop(lua, "the script takes too long; look for a loop that never ends, or spread the work "
                  "over several ticks");
    }
}

void budget_allow_for(lua_State *lua, size_t bytes) {
    scripts_of(lua)->budget.most_steps += STEPS_PER_SAVED_BYTE * (int64_t)bytes;
}

static void check_memory(lua_State *lua, const struct budget *budget) {
    if (budget->has_long_string) {
        stop(lua, "a string is too long; the most is 65536 bytes");
    }
    if (budget->bytes > MOST_BYTES) {
        lua_gc(lua, LUA_GCCOLLECT);
    }
    if (budget->bytes > MOST_BYTES) {
        stop(lua, "the scripts use too much memory; the most is 32 MB");
    }
}

static void on_steps(lua_State *lua, lua_Debug *event) {
    (void)event;
    struct budget *budget = &scripts_of(lua)->budget;
    int steps = lua_gethookcount(lua);
    if (budget->is_spent || lua_getstack(lua, DEEPEST_CALL, &(lua_Debug){0})) {
        stop(lua, "calls go too deep; look for a function that calls itself without end");
    }
    if (ALLOWANCES[budget->task].minds_memory) {
        check_memory(lua, budget);
    }
    budget->next_look = 0;
    budget_spend(lua, steps);
    if (steps != STEPS_PER_LOOK) {
        lua_sethook(lua, on_steps, LUA_MASKCOUNT, STEPS_PER_LOOK);
    }
}

/* For a new block, Lua gives the type of what it will hold in place of the old size. */
static void *allocate(void *context, void *block, size_t old_size, size_t size) {
    struct scripts *scripts = context;
    struct budget *budget = &scripts->budget;
    bool is_long_string =
        !block && old_size == LUA_TSTRING && size > LONGEST_STRING + STRING_OVERHEAD;
    size_t others = budget->bytes - (block ? old_size : 0);
    if (size == 0) {
        free(block);
        budget->bytes = others;
        return NULL;
    }
    void *moved = size <= LAST_BYTE - others ? realloc(block, size) : NULL;
    if (!moved) {
        return NULL;
    }
    budget->bytes = others + size;
    if (ALLOWANCES[budget->task].minds_memory && (is_long_string || budget->bytes > MOST_BYTES)) {
        budget->has_long_string |= is_long_string;
        lua_sethook(scripts->lua, on_steps, LUA_MASKCOUNT, 1);
    }
    return moved;
}

lua_State *budget_create_state(struct scripts *scripts) {
    scripts->budget = (struct budget){.task = TASK_KEEPING};
    lua_State *lua = lua_newstate(allocate, scripts);
    if (lua) {
        *(struct scripts **)lua_getextraspace(lua) = scripts;
    }
    return lua;
}

static bool names_its_line(const char *message) {
    const char *colon = strchr(message, ':');
    return colon && colon - message > 4 && colon[-4] == '.' && colon[1] >= '0' && colon[1] <= '9';
}

static int on_error(lua_State *lua) {
    struct scripts *scripts = scripts_of(lua);
    if (scripts->budget.is_spent) {
        return 0;
    }
    const char *message = lua_isstring(lua, 1) ? lua_tostring(lua, 1) : "an error with no message";
    const char *rest = strchr(message, ' ');
    if (rest && strncmp(message, BUILT_IN, strlen(BUILT_IN)) == 0) {
        message = rest + 1;
    }
    if (names_its_line(message)) {
        snprintf(scripts->message, FAULT_SIZE, "%s", message);
    } else {
        describe(lua, message);
    }
    return 0;
}

bool budget_run(struct scripts *scripts, enum task task, lua_CFunction work, void *context) {
    lua_State *lua = scripts->lua;
    scripts->budget = (struct budget){.task = task,
                                      .most_steps = ALLOWANCES[task].steps,
                                      .next_look = STEPS_PER_LOOK,
                                      .bytes = scripts->budget.bytes};
    lua_sethook(lua, on_steps, LUA_MASKCOUNT, STEPS_PER_LOOK);
    lua_pushcfunction(lua, on_error);
    lua_pushcfunction(lua, work);
    lua_pushlightuserdata(lua, context);
    int status = lua_pcall(lua, 1, 0, 1);
    lua_settop(lua, 0);
    if (status != LUA_OK && status != LUA_ERRRUN && !scripts->budget.is_spent) {
        describe(lua, "the scripts use too much memory");
    }
    scripts->budget.task = TASK_KEEPING;
    return status == LUA_OK && !scripts->budget.is_spent;
}

/* Lua's own limits differ between platforms, so running into them cannot be caught either. */
int budget_pcall(lua_State *lua) {
    luaL_checkany(lua, 1);
    int status = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0);
    bool has_message = status == LUA_ERRRUN && lua_type(lua, -1) == LUA_TSTRING;
    if (scripts_of(lua)->budget.is_spent || status == LUA_ERRMEM) {
        return stop(lua, "the scripts use too much memory");
    }
    if (status == LUA_ERRERR || (has_message && strstr(lua_tostring(lua, -1), "stack overflow"))) {
        return stop(lua, "calls go too deep; look for a function that calls itself without end");
    }
    luaL_checkstack(lua, 1, NULL);
    lua_pushboolean(lua, status == LUA_OK);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}
