#include "import/tiled/kinds.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <cglm/vec3.h>

enum { MAX_WORDS = 6 };

static const char lock_mark[] = "lock";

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
    return sort ? sort : sort_named(piece->layer_name);
}

static const char *text_at(const cJSON *object, const char *key) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    return text ? text : "";
}

/* The first of the game's kinds from `kind` on that is of a sort, or null. */
static const cJSON *next_of_sort(const cJSON *kind, const struct sort *sort) {
    for (; kind && sort; kind = kind->next) {
        const cJSON *gifts = cJSON_GetObjectItem(kind, "gives");
        if (strcmp(text_at(kind, "type"), sort->type) == 0 &&
            (!sort->gift || cJSON_HasObjectItem(gifts, sort->gift))) {
            return kind;
        }
    }
    return NULL;
}

static const cJSON *first_of_sort(const struct draft *draft, const struct sort *sort) {
    const cJSON *kinds = cJSON_GetObjectItem(draft->conversion->game, "kinds");
    return next_of_sort(cJSON_IsObject(kinds) ? kinds->child : NULL, sort);
}

bool kinds_can_guess(const struct draft *draft, const struct piece *piece) {
    return first_of_sort(draft, sort_of(piece)) != NULL;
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
static double fitness(struct draft *draft, const struct piece *piece, const cJSON *kind) {
    const char *lock = lock_of(piece);
    if (lock[0] && role_name_contains(kind->string, lock)) {
        return INFINITY;
    }
    const char *colour = text_at(kind, "colour");
    double looks = piece->gid && colour[0]
                       ? likeness(&tilesets_find(&draft->tilesets, piece->gid)->picture,
                                  strtol(colour + 1, NULL, 16))
                       : 0;
    return looks - shget(draft->guess_counts, kind->string);
}

static const char *choose_key(struct draft *draft, const struct piece *piece,
                              const struct sort *sort) {
    const cJSON *best = NULL;
    double most = -INFINITY;
    for (const cJSON *kind = first_of_sort(draft, sort); kind;
         kind = next_of_sort(kind->next, sort)) {
        double fit = fitness(draft, piece, kind);
        best = fit > most ? kind : best;
        most = fmax(most, fit);
    }
    return best ? best->string : NULL;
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
    const cJSON *first = first_of_sort(draft, sort);
    if (!first) {
        return NULL;
    }
    const char *kind = strcmp(sort->type, "key") == 0 ? key_for(draft, piece, sort) : first->string;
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

void kinds_mark_lock(const struct piece *piece, cJSON *door) {
    const struct property_value *locked = &piece->properties.values[PROPERTY_LOCKED];
    if (locked->is_set ? locked->number != 0 : lock_of(piece)[0] != '\0') {
        cJSON_AddStringToObject(door, lock_mark, lock_of(piece));
    }
}

static void fit_locks(struct draft *draft, const char *section) {
    cJSON *space = NULL;
    cJSON *spaces = cJSON_GetObjectItem(draft->conversion->import->document, section);
    cJSON_ArrayForEach(space, spaces) {
        cJSON *door = cJSON_GetObjectItem(space, "door");
        cJSON *mark = cJSON_DetachItemFromObject(door, lock_mark);
        const char *key = mark ? shget(draft->keys, mark->valuestring) : NULL;
        if (key && !cJSON_HasObjectItem(door, "key")) {
            cJSON_AddStringToObject(door, "key", key);
        }
        cJSON_Delete(mark);
    }
}

void kinds_fit_locks(struct draft *draft) {
    fit_locks(draft, "legend");
    fit_locks(draft, "sectors");
}
