#include "import/tiled/placing/links.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "import/tiled/meaning/kinds.h"

enum { MAX_LINKS = 20000, MAX_TAGS_LENGTH = 4096 };

struct link {
    int from, to;
    const char *name; /* of the property */
};

struct linking {
    struct draft *draft;
    struct link *links;    /* a list */
    struct link_end *ends; /* a table */
};

/* ---- Finding them ---- */

static int id_in(const tc_json *json, const char *key) {
    tc_json id = tc_json_member(json, key);
    long number = tc_json_type_of(&id) == TC_JSON_TEXT ? strtol(tc_json_text(&id, ""), NULL, 10)
                  : tc_json_type_of(&id) == TC_JSON_NUMBER
                      ? (long)tc_clamp(tc_json_number(&id, -INFINITY, INFINITY, 0), 0, INT_MAX)
                      : 0;
    return number > 0 && number <= INT_MAX ? (int)number : 0;
}

/* Also among the members of a class, and the items of a list. Parsing has limited their depth. */
// NOLINTNEXTLINE(misc-no-recursion)
static void find_links(struct linking *linking, int from, const tc_json *list,
                       const char *list_name) {
    for (tc_json item = tc_json_first(list); item.value; tc_json_next(&item)) {
        const char *name = text_in(&item, "name")[0] ? text_in(&item, "name") : list_name;
        struct link link = {from, property_is_link(&item) ? id_in(&item, "value") : 0, name};
        if (link.to && arrlen(linking->links) <= MAX_LINKS) {
            arrput(linking->links, link);
            hmputs(linking->ends, ((struct link_end){.key = link.from}));
            hmputs(linking->ends, ((struct link_end){.key = link.to}));
        }
        tc_json members = tc_json_member(&item, "properties");
        members = members.value ? members : tc_json_member(&item, "value");
        find_links(linking, from, &members, name);
    }
}

static void note_links(void *linking, const struct layer *layer, const tc_json *json) {
    (void)layer;
    tc_json list = tc_json_member(json, "properties");
    if (id_in(json, "id")) {
        find_links(linking, id_in(json, "id"), &list, "");
    }
}

static bool is_called(const struct piece *piece, const char *word) {
    return role_name_contains(piece->class, word) || role_name_contains(piece->name, word);
}

/* Such an object is nothing, until it is linked. */
static bool is_trigger(const struct piece *piece) {
    return piece->properties.role != ROLE_IGNORE &&
           !role_name_contains(piece->layer_name, "ignore") &&
           (is_called(piece, "^trigger") || role_name_contains(piece->layer_name, "^trigger"));
}

static void note_end(void *context, const struct layer *layer, const tc_json *json) {
    struct linking *linking = context;
    int id = id_in(json, "id");
    struct link_end *end = hmgetp_null(linking->ends, id);
    if (!end) {
        return;
    }
    struct piece piece = map_object_read(linking->draft, layer, json).piece;
    const struct property_value *values = piece.properties.values;
    end->is_found = true;
    end->kind = draft_kind(linking->draft, &piece);
    const char *type = kinds_type_of(linking->draft, &piece, end->kind);
    bool is_lamp = keys_have_lamp(&piece.properties);
    end->tag =
        values[PROPERTY_TAG].text ? values[PROPERTY_TAG].text : values[PROPERTY_LAMP_TAG].text;
    end->is_mover = !end->kind && (piece.role == ROLE_DOOR || values[PROPERTY_DOOR].number != 0 ||
                                   properties_any(&piece.properties, PROPERTY_LIFT, PROPERTY_PUSH));
    end->is_key = strcmp(type, "key") == 0;
    end->is_switch = strcmp(type, "switch") == 0 || is_trigger(&piece) ||
                     is_called(&piece, "^switch") || is_called(&piece, "^lever") ||
                     is_called(&piece, "^button");
    end->is_ignored = piece.role == ROLE_IGNORE && !is_trigger(&piece) && !is_lamp;
}

/* ---- What they mean ---- */

/* Adds to a list with commas between. Past its room, it has too many tags to be accepted anyway. */
static void add_name(struct conversion *conversion, struct property_value *list, const char *name) {
    size_t size = (list->text ? strlen(list->text) + 1 : 0) + strlen(name) + 1;
    char *text = size < MAX_TAGS_LENGTH ? conversion_keep(conversion, malloc(size)) : NULL;
    if (text) {
        (void)snprintf(text, size, "%s%s%s", list->text ? list->text : "", list->text ? "," : "",
                       name);
        *list = property_of_text(text);
    }
}

static const char *label_of(struct conversion *conversion, const struct link_end *end,
                            const char *state) {
    return conversion_format(conversion, "object %d%s", end->key, state);
}

static void set_off(struct conversion *conversion, struct link_end *from, struct link_end *to) {
    const char *tag = to->tag ? to->tag : label_of(conversion, to, "");
    to->given_tag = tag;
    from->sets_off = true;
    add_name(conversion, &from->targets, tag);
}

static void wait_for(struct conversion *conversion, struct link_end *waiter,
                     struct link_end *cause) {
    const char *tag = label_of(conversion, cause, " done");
    cause->sets_off = true;
    add_name(conversion, &cause->targets, tag);
    add_name(conversion, &waiter->when_all, tag);
}

static void lock_with(struct conversion *conversion, struct link_end *door, struct link_end *key) {
    door->key_kind = key->kind;
    door->lock = label_of(conversion, key, "");
    key->lock = door->lock;
}

static bool starts_with(const char *name, const char *start) {
    return strncasecmp(name, start, strlen(start)) == 0;
}

static void join(struct linking *linking, const struct link *link) {
    struct conversion *conversion = linking->draft->conversion;
    struct link_end *from = hmgetp(linking->ends, link->from);
    struct link_end *to = hmgetp(linking->ends, link->to);
    struct link_end *mover = to->is_mover ? to : from;
    struct link_end *other = to->is_mover ? from : to;
    if (from->is_ignored) {
        return;
    }
    if (!to->is_found || to->is_ignored) {
        tc_json_warn(&conversion->map,
                     "the property \"%.60s\" of object %d refers to object %d, which is not in the "
                     "level; choose another",
                     link->name, link->from, link->to);
    } else if (starts_with(link->name, "target")) {
        set_off(conversion, from, to);
    } else if (starts_with(link->name, "when_all")) {
        wait_for(conversion, from, to);
    } else if (mover->is_mover && other->is_key) {
        lock_with(conversion, mover, other);
    } else if (mover->is_mover && other->is_switch) {
        set_off(conversion, other, mover);
    } else if (mover->is_mover) {
        tc_json_warn(&conversion->map,
                     "the property \"%.60s\" of object %d links nothing; to set off object %d, "
                     "call it \"target\"",
                     link->name, link->from, link->to);
    }
}

struct link_end *links_read(struct draft *draft, const struct layers *layers) {
    struct linking linking = {.draft = draft};
    if (!draft->conversion->for_format_1) {
        map_objects_preview(layers, note_links, &linking);
    }
    if (arrlen(linking.links) > MAX_LINKS) {
        tc_json_error(&draft->conversion->map, "too many links between objects: the limit is %d",
                      MAX_LINKS);
    } else if (linking.links) {
        map_objects_preview(layers, note_end, &linking);
        for (ptrdiff_t i = 0; i < arrlen(linking.links); i++) {
            join(&linking, &linking.links[i]);
        }
    }
    arrfree(linking.links);
    return linking.ends;
}

static void set_text(struct property_value *value, const char *text) {
    *value = text ? property_of_text(text) : *value;
}

void links_apply(struct conversion *conversion, struct link_end *ends, const tc_json *json,
                 struct piece *piece) {
    int id = id_in(json, "id");
    const struct link_end *end = ends ? hmgetp_null(ends, id) : NULL;
    struct property_value *values = piece->properties.values;
    if (!end) {
        return;
    }
    if (end->sets_off) {
        piece->sets_off = true;
        piece->role = piece->role == ROLE_IGNORE ? ROLE_UNKNOWN : piece->role;
        if (values[PROPERTY_TARGET].is_set) {
            add_name(conversion, &values[PROPERTY_TARGETS], values[PROPERTY_TARGET].text);
            values[PROPERTY_TARGET] = (struct property_value){0};
        }
        const char *targets = end->targets.text ? end->targets.text : "";
        bool is_one = !values[PROPERTY_TARGETS].is_set && !strchr(targets, ',');
        add_name(conversion, &values[is_one ? PROPERTY_TARGET : PROPERTY_TARGETS], targets);
    }
    if (end->when_all.is_set) {
        add_name(conversion, &values[PROPERTY_WHEN_ALL], end->when_all.text);
    }
    bool is_lamp = keys_have_lamp(&piece->properties) && !end->kind && !end->is_mover;
    set_text(&values[is_lamp ? PROPERTY_LAMP_TAG : PROPERTY_TAG], end->given_tag);
    set_text(&values[PROPERTY_KEY], end->key_kind);
    set_text(&values[PROPERTY_LOCK], end->lock);
}
