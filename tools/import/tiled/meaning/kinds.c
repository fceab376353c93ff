#include "import/tiled/meaning/kinds.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <cglm/vec3.h>

enum { MAX_WORDS = 6 };

/* The first row with a match wins. Words are as in role.c. */
static const struct sort {
    const char *type, *gift; /* of the game's kind */
    const char *words[MAX_WORDS];
} sorts[] = {
    {"enemy", NULL, {"enem", "monster"}},
    {"key", NULL, {"^key"}},
    {"pickup", "health", {"health", "^heart", "medkit", "medikit", "potion"}},
    {"pickup", "ammunition", {"^ammo", "^ammunition"}},
};

static const struct sort linked_sort = {.type = "switch"};

static const struct sort *sort_named(const char *name) {
    for (size_t row = 0; name && row < sizeof sorts / sizeof *sorts; row++) {
        for (const char *const *word = sorts[row].words; *word; word++) {
            if (role_name_contains(name, *word)) {
                return &sorts[row];
            }
        }
    }
    return NULL;
}

static const struct sort *sort_of(const struct piece *piece) {
    if (piece->role != ROLE_THING && piece->role != ROLE_UNKNOWN) {
        return NULL;
    }
    const struct sort *sort = sort_named(piece->class);
    sort = sort ? sort : sort_named(piece->name);
    sort = sort ? sort : sort_named(piece->layer_name);
    return sort || !piece->sets_off ? sort : &linked_sort;
}

static bool is_of_sort(const tc_json *kind, const struct sort *sort) {
    tc_json gifts = tc_json_member(kind, "gives");
    return kind->key && strcmp(text_in(kind, "type"), sort->type) == 0 &&
           (!sort->gift || tc_json_member(&gifts, sort->gift).value);
}

/* The first of the game's kinds that is of a sort, or null. */
static const char *first_of_sort(const struct draft *draft, const struct sort *sort) {
    tc_json kinds = tc_json_member(&draft->conversion->game, "kinds");
    for (tc_json kind = tc_json_first(&kinds); sort && kind.value; tc_json_next(&kind)) {
        if (is_of_sort(&kind, sort)) {
            return kind.key;
        }
    }
    return NULL;
}

bool kinds_can_guess(const struct draft *draft, const struct piece *piece) {
    return first_of_sort(draft, sort_of(piece)) != NULL;
}

const char *kinds_type_of(const struct draft *draft, const struct piece *piece, const char *kind) {
    tc_json kinds = tc_json_member(&draft->conversion->game, "kinds");
    kind = kind ? kind : first_of_sort(draft, sort_of(piece));
    tc_json definition = tc_json_named(&kinds, kind ? kind : "");
    return text_in(&definition, "type");
}

/* From a property such as `keytype`, or from a name such as "door:cellar". Else "". */
static const char *lock_of(const struct piece *piece) {
    const char *stated = piece->properties.values[PROPERTY_LOCK].text;
    const char *colon = strchr(piece->name, ':');
    return stated ? stated : colon ? colon + 1 : "";
}

/* The cosine between a picture's mean colour and another, as vectors: 0 to 1. */
static double likeness(const struct cutting *picture, long colour) {
    vec3 wanted = {(float)(colour >> 16 & 255), (float)(colour >> 8 & 255), (float)(colour & 255)};
    vec3 sum = GLM_VEC3_ZERO_INIT;
    for (int i = 0; i < picture->width * picture->height; i++) {
        uint32_t pixel = cutting_pixel(picture, i % picture->width, i / picture->width);
        vec3 found = {(float)(pixel >> 16 & 255), (float)(pixel >> 8 & 255), (float)(pixel & 255)};
        glm_vec3_muladds(found, (float)(pixel >> 24), sum);
    }
    glm_vec3_normalize(sum);
    glm_vec3_normalize(wanted);
    return glm_vec3_dot(sum, wanted);
}

/* Messages name the game's key, so it should be the one that the piece is called or looks like.
 * Failing that, the least used. */
static double fitness(struct draft *draft, const struct piece *piece, const tc_json *kind) {
    const char *lock = lock_of(piece);
    if (lock[0] && role_name_contains(kind->key, lock)) {
        return INFINITY;
    }
    const char *colour = text_in(kind, "colour");
    double looks = piece->gid && colour[0]
                       ? likeness(&tilesets_find(&draft->tilesets, piece->gid)->picture,
                                  strtol(colour + 1, NULL, 16))
                       : 0;
    return looks - shget(draft->guess_counts, kind->key);
}

static const char *choose_key(struct draft *draft, const struct piece *piece,
                              const struct sort *sort) {
    tc_json kinds = tc_json_member(&draft->conversion->game, "kinds");
    const char *best = NULL;
    double most = -INFINITY;
    for (tc_json kind = tc_json_first(&kinds); kind.value; tc_json_next(&kind)) {
        double fit = is_of_sort(&kind, sort) ? fitness(draft, piece, &kind) : -INFINITY;
        best = fit > most ? kind.key : best;
        most = fmax(most, fit);
    }
    return best;
}

static const char *key_for(struct draft *draft, const struct piece *piece,
                           const struct sort *sort) {
    const char *lock = lock_of(piece);
    if (shgeti(draft->keys, lock) < 0) {
        const char *kind = choose_key(draft, piece, sort);
        shput(draft->keys, lock, kind);
    }
    return shget(draft->keys, lock);
}

const char *kinds_guess(struct draft *draft, const struct piece *piece) {
    const struct sort *sort = sort_of(piece);
    const char *first = first_of_sort(draft, sort);
    if (!first) {
        return NULL;
    }
    const char *kind = strcmp(sort->type, "key") == 0 ? key_for(draft, piece, sort) : first;
    int count = shget(draft->guess_counts, kind);
    shput(draft->guess_counts, kind, count + 1);
    if (count == 0) {
        const char *label = piece->name[0]    ? piece->name
                            : piece->class[0] ? piece->class
                                              : piece->layer_name;
        tc_json_warn(&draft->conversion->map,
                     "guessed that \"%.60s\" and its like are this game's \"%.60s\"; to choose, "
                     "give them the property kind",
                     label, kind);
    }
    return kind;
}

const char *kinds_lock_of_door(const struct piece *piece) {
    const struct property_value *locked = &piece->properties.values[PROPERTY_LOCKED];
    bool is_locked = locked->is_set ? locked->number != 0 : lock_of(piece)[0] != '\0';
    return is_locked ? lock_of(piece) : NULL;
}

void kinds_fit_locks(struct draft *draft) {
    struct conversion *conversion = draft->conversion;
    for (ptrdiff_t i = 0; i < arrlen(conversion->locks); i++) {
        const struct lock *lock = &conversion->locks[i];
        if (!lock->door->key) {
            lock->door->key = tc_map_text(conversion->native, shget(draft->keys, lock->label));
        }
    }
}
