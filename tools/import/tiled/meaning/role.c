#include "import/tiled/meaning/role.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { MAX_NAME = 256, MAX_WORDS = 9, FIRST_WEAK_ROW = 8 };

/* The first row with a whole word wins, so "enemy spawn" is a thing and "decorated walls" are not.
 * Failing that, a part of a word counts, as in "stonewall". The weak rows come after both. A word
 * after ^ must start one of the name's, so that "outdoor" is no door; and so must one after ~,
 * except for format 1, where any part counts and the rows are in the order of `old_place`. */
static const struct row {
    enum role role;
    int old_place;
    const char *words[MAX_WORDS];
} vocabulary[] = {
    {ROLE_IGNORE, 0, {"ignore", "collision", "^zone", "^trigger", "^navigation"}},
    {ROLE_THING, 1, {"~thing", "enem", "monster", "item", "pickup", "decor", "sprite", "~entit"}},
    {ROLE_START, 2, {"player", "start", "spawn"}},
    {ROLE_DOOR, 3, {"^door", "^gate"}},
    {ROLE_CEILING, 4, {"ceil", "^roof"}},
    {ROLE_WALL, 5, {"wall"}},
    {ROLE_FLOOR, 6, {"floor", "^ground"}},
    {ROLE_EXIT, 7, {"^exit"}},
    {ROLE_WALL, 5, {"^solid", "collide"}},
    {ROLE_IGNORE, 8, {"^light", "^height", "^shadow", "^patrol", "^path", "^route"}},
    {ROLE_WALL, 5, {"^north", "^south", "^east", "^west"}},
};

enum { ROW_COUNT = sizeof vocabulary / sizeof *vocabulary };

enum match { MATCH_NONE, MATCH_PART, MATCH_WHOLE, MATCH_LAST /* whole, and ends the name */ };

static const char *letters_of(const char *word) {
    return word + strspn(word, "^~");
}

static bool is_at(const char *name, size_t at, const char *letters) {
    return strncasecmp(name + at, letters, strlen(letters)) == 0;
}

bool role_name_contains(const char *name, const char *word) {
    const unsigned char *bytes = (const unsigned char *)name;
    for (size_t at = 0; at < MAX_NAME && name[at]; at++) {
        bool may_start = at == 0 || !isalpha(bytes[at - 1]) || isupper(bytes[at]);
        if (is_at(name, at, letters_of(word)) && (word[0] != '^' || may_start)) {
            return true;
        }
    }
    return false;
}

bool role_names_exit(const char *name) {
    return role_name_contains(name, "^exit");
}

/* Between words, as in "inner_walls", "innerWalls" and "NPCSpawn". */
static bool is_boundary(const char *name, size_t at) {
    const unsigned char *here = (const unsigned char *)name + at;
    return at == 0 || !isalpha(here[-1]) || !isalpha(here[0]) ||
           (isupper(here[0]) && (islower(here[-1]) || islower(here[1])));
}

/* For a word whose letters start at a boundary, and end at `end`. */
static enum match match_ending(const char *name, size_t end) {
    static const char *const endings[] = {"",     "s",     "y",      "ies", "ing",
                                          "ings", "ation", "ations", "map"};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        size_t after = end + strlen(endings[i]);
        if (is_at(name, end, endings[i]) && is_boundary(name, after)) {
            return name[after] ? MATCH_WHOLE : MATCH_LAST;
        }
    }
    return MATCH_PART;
}

static enum match match_word(const char *name, const char *word) {
    const char *letters = letters_of(word);
    enum match best = MATCH_NONE;
    for (size_t at = 0; at < MAX_NAME && name[at]; at++) {
        if (tolower((unsigned char)name[at]) == letters[0] && is_at(name, at, letters)) {
            enum match match = is_boundary(name, at) ? match_ending(name, at + strlen(letters))
                               : letters == word     ? MATCH_PART
                                                     : MATCH_NONE;
            best = match > best ? match : best;
        }
    }
    return best;
}

/* The least wins. */
static int rank_of(const struct conversion *conversion, int row, enum match match) {
    if (conversion->for_format_1) {
        return vocabulary[row].old_place;
    }
    return row + ROW_COUNT * ((match == MATCH_PART) + 2 * (row >= FIRST_WEAK_ROW));
}

static enum role rival_of(const struct naming *naming, const char *name) {
    bool is_ignored = naming->role == ROLE_IGNORE;
    if (is_ignored ? strcmp(naming->word, "ignore") == 0
                   : naming->role != ROLE_THING && naming->role != ROLE_START) {
        return ROLE_UNKNOWN;
    }
    for (const struct row *row = vocabulary; row < vocabulary + FIRST_WEAK_ROW; row++) {
        bool is_surface = row->role >= ROLE_WALL && row->role <= ROLE_CEILING;
        for (const char *const *word = row->words; is_surface && *word; word++) {
            if (match_word(name, *word) >= (is_ignored ? MATCH_WHOLE : MATCH_LAST)) {
                return row->role;
            }
        }
    }
    bool is_way = strcmp(naming->word, "path") == 0 || strcmp(naming->word, "route") == 0;
    return is_way && naming->is_whole ? ROLE_FLOOR : ROLE_UNKNOWN;
}

struct naming role_read_name(const struct conversion *conversion, const char *name) {
    struct naming naming = {0};
    int least = 0;
    int bit = 0;
    for (int row = 0; name[0] && row < ROW_COUNT; row++) {
        for (const char *const *word = vocabulary[row].words; *word; word++, bit++) {
            enum match match = !conversion->for_format_1         ? match_word(name, *word)
                               : role_name_contains(name, *word) ? MATCH_PART
                                                                 : MATCH_NONE;
            naming.words |= (uint64_t)(match != MATCH_NONE) << bit;
            if (match != MATCH_NONE && (!naming.word || rank_of(conversion, row, match) < least)) {
                least = rank_of(conversion, row, match);
                naming.role = vocabulary[row].role;
                naming.word = letters_of(*word);
                naming.is_whole = match != MATCH_PART;
            }
        }
    }
    naming.rival = naming.word ? rival_of(&naming, name) : ROLE_UNKNOWN;
    return naming;
}

enum role role_of_plain_name(const struct conversion *conversion, const char *name) {
    struct naming naming = role_read_name(conversion, name);
    bool has_one_word = (naming.words & (naming.words - 1)) == 0;
    return naming.is_whole && has_one_word ? naming.role : ROLE_UNKNOWN;
}

enum role role_of_property(const struct conversion *conversion, const char *text) {
    return role_name_contains(text, "^slab") ? ROLE_SLAB : role_of_name(conversion, text);
}
