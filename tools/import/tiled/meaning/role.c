#include "import/tiled/meaning/role.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { MAX_NAME = 256, MAX_WORDS = 12 };

/* The first row with a match wins, so "enemy spawn" is a thing and "wall collision" no wall. A word
 * after ^ must start a word of the name: "outdoor" is no door, and "background" no floor. */
static const struct {
    enum role role;
    const char *words[MAX_WORDS];
} vocabulary[] = {
    {ROLE_IGNORE, {"ignore", "collision", "^zone", "^trigger", "^navigation"}},
    {ROLE_THING, {"thing", "enem", "monster", "item", "pickup", "decor", "sprite", "entit"}},
    {ROLE_START, {"player", "start", "spawn"}},
    {ROLE_DOOR, {"^door", "^gate"}},
    {ROLE_CEILING, {"ceil", "^roof"}},
    {ROLE_WALL, {"wall", "^solid", "collide", "^north", "^south", "^east", "^west"}},
    {ROLE_FLOOR, {"floor", "^ground"}},
    {ROLE_EXIT, {"^exit"}},
    {ROLE_IGNORE, {"^light", "^height", "^shadow", "^path", "^route", "^patrol"}},
};

static bool starts_word(const char *name, size_t at) {
    return at == 0 || !isalpha((unsigned char)name[at - 1]) || isupper((unsigned char)name[at]);
}

bool role_name_contains(const char *name, const char *word) {
    bool must_start = word[0] == '^';
    word += must_start;
    for (size_t at = 0; at < MAX_NAME && name[at]; at++) {
        if (strncasecmp(name + at, word, strlen(word)) == 0 &&
            (!must_start || starts_word(name, at))) {
            return true;
        }
    }
    return false;
}

bool role_names_exit(const char *name) {
    return role_name_contains(name, "^exit");
}

enum role role_of_name(const char *name) {
    for (size_t row = 0; name[0] && row < sizeof vocabulary / sizeof *vocabulary; row++) {
        for (const char *const *word = vocabulary[row].words; *word; word++) {
            if (role_name_contains(name, *word)) {
                return vocabulary[row].role;
            }
        }
    }
    return ROLE_UNKNOWN;
}

enum role role_of_property(const char *text) {
    return role_name_contains(text, "^slab") ? ROLE_SLAB : role_of_name(text);
}
