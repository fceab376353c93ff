/* Finding, reading and compiling scripts' files.
 *
 * Two of Lua's operators may give other results elsewhere: `^` is the C library's, and `#` of a
 * list with holes depends on how the table has grown. So on the way to the compiler `a ^ b` becomes
 * `a ^false^ b` and `#a` becomes `true^a`, which bind the same, and which language.c works out. */
#define _XOPEN_SOURCE 700
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>
#include <tiltcast/files.h>

#include "script/machine.h"

enum { LARGEST_FILE = 1 << 20, MOST_FILES = 1024, LONGEST_NAME = 200, LONGEST_PIECE = 1024 };

struct reading {
    const char *at, *end;
    const char *quoted_until; /* the end of the string or comment that is being passed on */
};

/* The end of [[ ]] or [=[ ]=] and so on; null if none starts here. */
static const char *past_long_bracket(const char *at, const char *end) {
    size_t level = *at == '[' ? strspn(at + 1, "=") : 0;
    if (*at != '[' || at[1 + level] != '[') {
        return NULL;
    }
    for (at = strchr(at, ']'); at; at = strchr(at + 1, ']')) {
        if (strspn(at + 1, "=") == level && at[1 + level] == ']') {
            return at + level + 2;
        }
    }
    return end;
}

static const char *past_quotes(const char *at, const char *end) {
    char quote = *at++;
    while (at < end && *at != quote) {
        at += *at == '\\' ? 2 : 1;
    }
    return at < end ? at + 1 : end;
}

/* The end of the string or comment that starts here, or else of the code up to the next sign that
 * matters. */
static const char *past_piece(const char *at, const char *end) {
    if (*at == '"' || *at == '\'') {
        return past_quotes(at, end);
    }
    bool is_comment = at[0] == '-' && at[1] == '-';
    const char *past = past_long_bracket(is_comment ? at + 2 : at, end);
    return past ? past : at + 1 + strcspn(at + 1, is_comment ? "\r\n" : "\"'-[#^");
}

/* Small pieces let the budget stop text that is slow to compile. */
static const char *read_piece(lua_State *lua, void *context, size_t *size) {
    struct reading *reading = context;
    const char *piece = reading->at;
    if (piece == reading->quoted_until && piece < reading->end) {
        if (*piece == '#' || *piece == '^') {
            const char *words = *piece == '#' ? " true^" : "^false^";
            reading->quoted_until = ++reading->at;
            *size = strlen(words);
            return words;
        }
        reading->quoted_until = past_piece(piece, reading->end);
    }
    *size = (size_t)tc_min(LONGEST_PIECE, (double)(reading->quoted_until - piece));
    reading->at += *size;
    budget_spend(lua, (int64_t)*size);
    return piece;
}

static void note_text(struct scripts *scripts, const char *text) {
    if (scripts->text) {
        arrlast(scripts->text) = '\n';
    }
    for (const char *at = text; *at; at++) {
        if (*at != '\r') {
            arrput(scripts->text, *at);
        }
    }
    arrput(scripts->text, '\0');
}

/* ---- Characters that code cannot have ---- */

struct stray {
    int line;      /* 0 if there is none */
    char bytes[5]; /* from its first on */
};

static struct stray stray_at(const char *text, const char *place) {
    struct stray stray = {.line = 1};
    for (const char *at = text; at < place; at++) {
        stray.line += *at == '\n' || (*at == '\r' && at[1] != '\n');
    }
    memcpy(stray.bytes, place, strnlen(place, sizeof stray.bytes - 1));
    return stray;
}

/* The first that is outside strings and comments. */
static struct stray find_stray(const char *text, const char *end) {
    for (const char *at = text; at < end;) {
        if ((*at < ' ' || *at > '~') && !strchr("\t\n\v\f\r", *at)) {
            return stray_at(text, at);
        }
        bool is_quoted =
            strchr("\"'", *at) || strncmp(at, "--", 2) == 0 || past_long_bracket(at, end);
        at = is_quoted ? past_piece(at, end) : at + 1;
    }
    return (struct stray){0};
}

/* Negative if it is not UTF-8. */
static int code_of(lua_State *lua, const struct stray *stray) {
    lua_getglobal(lua, "utf8");
    lua_getfield(lua, -1, "codepoint");
    lua_pushlstring(lua, stray->bytes, sizeof stray->bytes);
    return lua_pcall(lua, 1, 1, 0) == LUA_OK ? (int)lua_tointeger(lua, -1) : -1;
}

static void refuse_stray(lua_State *lua, const char *file, const struct stray *stray) {
    static const char PLAIN_SPACE[] = "type a plain space";
    static const struct {
        int first, last;
        const char *name, *advice;
    } SORTS[] = {
        {0, 0, "a NUL character", "delete it, or if the file is UTF-16, save it as UTF-8"},
        {1, 0x9F, "a control character", "delete it"},
        {0xA0, 0xA0, "a non-breaking space", PLAIN_SPACE},
        {0x2000, 0x200A, "a special space", PLAIN_SPACE},
        {0x200B, 0x200F, "an invisible character", "delete it"},
        {0x2010, 0x2015, "a dash", "type - for a minus, or -- for a comment"},
        {0x2018, 0x201F, "a curly quote", "type a straight \" or '"},
        {0x202F, 0x202F, "a narrow non-breaking space", PLAIN_SPACE},
        {0x2212, 0x2212, "a minus sign", "type -"},
        {0x3000, 0x3000, "a wide space", PLAIN_SPACE},
        {0xFEFF, 0xFEFF, "an invisible character", "delete it"},
    };
    int code = code_of(lua, stray);
    if (code < 0) {
        luaL_error(lua,
                   "%s:%d: this line has a byte that is not UTF-8; type it again in plain "
                   "ASCII, and save the file as UTF-8",
                   file, stray->line);
    }
    const char *name = lua_pushfstring(lua, "the character %U", (long)code);
    const char *advice = "outside strings and comments, type only ASCII, such as a to z";
    for (size_t i = 0; i < sizeof SORTS / sizeof *SORTS; i++) {
        if (code >= SORTS[i].first && code <= SORTS[i].last) {
            name = SORTS[i].name;
            advice = SORTS[i].advice;
        }
    }
    char number[sizeof "U+FFFFFFFF"];
    snprintf(number, sizeof number, "U+%04X", (unsigned)code);
    luaL_error(lua, "%s:%d: code cannot have %s (%s); %s", file, stray->line, name, number, advice);
}

/* ---- Files ---- */

/* Pushes the function, or else a message, unless it is a stray character that is at fault. */
static bool compile(lua_State *lua, const char *text, size_t size, const char *chunk_name,
                    struct stray *stray) {
    static const char MARK[] = "\xef\xbb\xbf";
    if (strlen(text) < size) {
        *stray = stray_at(text, text + strlen(text));
        return false;
    }
    const char *start = strncmp(text, MARK, strlen(MARK)) == 0 ? text + strlen(MARK) : text;
    note_text(scripts_of(lua), start);
    start += strncmp(start, "#!", 2) == 0 ? strcspn(start, "\r\n") : 0;
    struct reading reading = {start, text + size, start};
    int status = lua_load(lua, read_piece, &reading, chunk_name, "t");
    if (status == LUA_ERRSYNTAX && strstr(lua_tostring(lua, -1), "near '<\\")) {
        *stray = find_stray(start, text + size);
    }
    return status == LUA_OK;
}

/* The path of a file that is named in another. It is watched from now on, even if it is missing. */
static const char *note_file(lua_State *lua, const char *owner, const char *name) {
    struct scripts *scripts = scripts_of(lua);
    char *path = arrlen(scripts->files) < MOST_FILES ? tc_path_find_beside(owner, name) : NULL;
    if (!path) {
        luaL_error(lua, "there are too many script files");
    }
    arrput(scripts->files, path);
    return path;
}

/* Pushes the main chunk of a file. False, with nothing pushed, if the game holds no such file. */
static bool load_file(lua_State *lua, const char *path) {
    char chunk_name[FAULT_SIZE / 2];
    char *real = tc_path_real(path);
    const char *within = tc_path_within(scripts_of(lua)->root, real);
    bool is_allowed = within && tc_path_has_suffix(within, ".lua");
    snprintf(chunk_name, sizeof chunk_name, "@%s", is_allowed ? within : "");
    free(real);
    if (!is_allowed) {
        return false;
    }
    size_t size = 0;
    char *text = tc_file_read(path, LARGEST_FILE, &size, NULL);
    bool is_text = text && *text != *LUA_SIGNATURE;
    struct stray stray = {0};
    bool is_compiled = is_text && compile(lua, text, size, chunk_name, &stray);
    free(text);
    if (stray.line > 0) {
        refuse_stray(lua, chunk_name + 1, &stray);
    }
    if (!is_text) {
        luaL_error(lua,
                   "%s:1: this cannot be read as a script; save it as UTF-8 text, of up to 1 MB",
                   chunk_name + 1);
    }
    if (!is_compiled) {
        lua_error(lua);
    }
    shelf_push(lua, SHELF_GLOBALS);
    lua_setupvalue(lua, -2, 1);
    return true;
}

static char *real_folder_of(const char *file) {
    char *folder = file ? tc_path_beside(file, ".") : NULL;
    char *real = tc_path_real(folder);
    free(folder);
    return real;
}

/* A map that lies outside its game's folder has only its own. */
static void choose_root(struct scripts *scripts, const char *owner) {
    char *own = real_folder_of(owner);
    char *game = real_folder_of(scripts->game->data->path);
    bool is_in_game = tc_path_within(game, own) != NULL;
    free(scripts->root);
    scripts->root = is_in_game ? game : own;
    free(is_in_game ? own : game);
}

static void note_source(struct scripts *scripts, struct script_source source) {
    if (scripts->is_in_map_script) {
        arrput(scripts->sources, source);
    }
}

void sources_run(lua_State *lua, const char *owner, const char *name) {
    struct scripts *scripts = scripts_of(lua);
    choose_root(scripts, owner);
    scripts->entry = owner;
    const char *path = note_file(lua, owner, name);
    if (!load_file(lua, path)) {
        luaL_error(lua, "script: \"%s\" is not there; name a .lua file inside the game's folder",
                   name);
    }
    note_source(scripts, (struct script_source){.path = path});
    scripts->entry = path;
    lua_call(lua, 0, 0);
}

int sources_load_module(lua_State *lua) {
    struct scripts *scripts = scripts_of(lua);
    size_t length = 0;
    const char *name = luaL_checklstring(lua, 1, &length);
    luaL_argcheck(lua, length < LONGEST_NAME, 1, "the name is too long");
    const char *file = lua_pushfstring(lua, "./%s.lua", luaL_gsub(lua, name, ".", "/"));
    const char *in_root = lua_pushfstring(lua, "%s/", scripts->root ? scripts->root : ".");
    bool is_shared = !load_file(lua, note_file(lua, scripts->entry, file));
    if (is_shared && !load_file(lua, note_file(lua, in_root, file))) {
        return luaL_error(lua, "require finds no %s beside the script or in the game's folder",
                          file + strlen("./"));
    }
    const char *path = arrlast(scripts->files);
    size_t tail = (size_t)tc_min((double)strlen(path), (double)strlen(file + strlen("./")));
    note_source(scripts, (struct script_source){path, path + strlen(path) - tail, is_shared});
    return 1;
}
