#include "rules/data/story_data.h"

#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>

#include "rules/data/data_values.h"
#include "rules/state.h"
#include "rules/story/keeping.h"

static const char *read_text(const tc_json *json, size_t most) {
    const char *text = tc_json_text(json, NULL);
    if (text && strlen(text) > most) {
        tc_json_error(json, "this has %zu bytes, and the limit is %zu; shorten it", strlen(text),
                      most);
    }
    return text;
}

static const char *read_label(const tc_json *object, const char *key) {
    tc_json member = tc_json_member(object, key);
    return read_text(&member, STORY_MAX_LABEL);
}

static const char *read_name(const struct game_data *data, enum name_list list,
                             const tc_json *object, const char *key) {
    data_reference(data, list, object, key);
    return read_label(object, key);
}

static struct sequel read_sequel(const struct game_data *data, const tc_json *json) {
    return (struct sequel){read_label(json, "target"),
                           read_name(data, NAMES_STORIES, json, "next")};
}

static struct card_choice read_choice(const struct game_data *data, const tc_json *json) {
    static const char *const keys[] = {"text", "target", "next", NULL};
    if (tc_json_type_of(json) == TC_JSON_TEXT) {
        return (struct card_choice){.text = read_text(json, STORY_MAX_LABEL)};
    }
    tc_json text = tc_json_member(json, "text");
    if (tc_json_object(json, keys)) {
        tc_json_require(&text, "what the player says");
    }
    return (struct card_choice){read_text(&text, STORY_MAX_LABEL), read_sequel(data, json)};
}

/* One text, or a list of pages, which are joined. */
static const char *read_pages(struct game_data *data, const tc_json *json) {
    if (tc_json_type_of(json) != TC_JSON_LIST) {
        return read_text(json, STORY_MAX_TEXT);
    }
    char *joined = NULL;
    for (tc_json page = tc_json_first(json); page.value; tc_json_next(&page)) {
        for (const char *letter = tc_json_text(&page, ""); *letter; letter++) {
            arrput(joined, *letter);
        }
        arrput(joined, STORY_PAGE_BREAK);
    }
    if (arrlen(joined) > STORY_MAX_TEXT + 1) {
        tc_json_error(json,
                      "these pages have %d bytes, and the limit is %d; make two cards of them",
                      (int)arrlen(joined) - 1, STORY_MAX_TEXT);
    }
    if (joined) {
        arrlast(joined) = '\0';
        arrput(data->joined_pages, joined);
    }
    return joined;
}

/* A plain text is another line from whoever spoke last. */
static struct card read_card(struct game_data *data, const tc_json *json, const struct card *last) {
    static const char *const keys[] = {"type",    "title",  "text", "picture", "choices",
                                       "seconds", "target", "next", NULL};
    static const char *const types[] = {"line", "note", "picture", NULL};
    if (tc_json_type_of(json) == TC_JSON_TEXT) {
        bool has_speaker = last && last->type == CARD_LINE;
        return (struct card){.title = has_speaker ? last->title : NULL,
                             .picture = has_speaker ? last->picture : NULL,
                             .text = read_text(json, STORY_MAX_TEXT)};
    }
    tc_json_object(json, keys);
    tc_json type = tc_json_member(json, "type");
    tc_json text = tc_json_member(json, "text");
    tc_json choices = tc_json_member(json, "choices");
    struct card card = {.type = (enum card_type)tc_json_choice(&type, types, CARD_LINE)};
    card.title = read_label(json, "title");
    card.text = read_pages(data, &text);
    card.picture = read_name(data, NAMES_PICTURES, json, "picture");
    card.sequel = read_sequel(data, json);
    card.ticks = ticks_of(tc_json_get_number(json, "seconds", TICK, MAX_SECONDS, 0));
    bool valid = tc_json_list(&choices, STORY_MAX_CHOICES) > 0;
    for (tc_json item = tc_json_first(&choices); valid && item.value; tc_json_next(&item)) {
        card.choices[card.choice_count++] = read_choice(data, &item);
    }
    return card;
}

static void read_tale(struct game_data *data, const tc_json *json, struct tale *tale) {
    if (tc_json_type_of(json) != TC_JSON_LIST) {
        arrput(tale->cards, read_card(data, json, NULL));
    } else if (tc_json_list(json, STORY_MAX_CARDS) > 0) {
        for (tc_json item = tc_json_first(json); item.value; tc_json_next(&item)) {
            struct card card = read_card(data, &item, tale->cards ? &arrlast(tale->cards) : NULL);
            arrput(tale->cards, card);
        }
    } else if (!tc_json_first(json).value) {
        tc_json_error(json, "a story needs at least one card");
    }
    tale->card_count = (int)arrlen(tale->cards);
}

/* A kind names a story, or holds one, which then has no name. */
static int read_tale_of_kind(struct game_data *data, const tc_json *kind) {
    tc_json json = tc_json_member(kind, "story");
    if (!json.value || tc_json_type_of(&json) == TC_JSON_TEXT) {
        return data_reference(data, NAMES_STORIES, kind, "story");
    }
    arrput(data->tales, (struct tale){0});
    read_tale(data, &json, &arrlast(data->tales));
    return (int)arrlen(data->tales) - 1;
}

void tales_read(struct game_data *data, const tc_json *root) {
    tc_json list = tc_json_member(root, "stories");
    bool valid = tc_json_names(&list, MAX_STORIES) > 0;
    for (tc_json item = tc_json_first(&list); valid && item.value; tc_json_next(&item)) {
        arrput(data->tales, (struct tale){.name = item.key});
    }
    data->named_tale_count = (int)arrlen(data->tales);
    for (tc_json item = tc_json_first(&list); valid && item.value; tc_json_next(&item)) {
        read_tale(data, &item, &data->tales[item.index]);
    }
    tc_json kinds = tc_json_member(root, "kinds");
    for (tc_json item = tc_json_first(&kinds); data->kinds && item.value; tc_json_next(&item)) {
        data->kinds[item.index].tale = read_tale_of_kind(data, &item);
    }
}

void tales_free(struct game_data *data) {
    for (int i = 0; i < arrlen(data->tales); i++) {
        arrfree(data->tales[i].cards);
    }
    for (int i = 0; i < arrlen(data->joined_pages); i++) {
        arrfree(data->joined_pages[i]);
    }
    arrfree(data->tales);
    arrfree(data->joined_pages);
}

static void visit_own_sequels(const struct tale *tale, sequel_visitor *visit, void *context) {
    for (int i = 0; i < tale->card_count; i++) {
        const struct card *card = &tale->cards[i];
        visit(&card->sequel, context);
        for (int choice = 0; choice < card->choice_count; choice++) {
            visit(&card->choices[choice].sequel, context);
        }
    }
}

static uint64_t hash_name(uint64_t hash, const char *name) {
    return name ? hash_bytes(hash, name, strlen(name) + 1) : hash_real(hash, 0);
}

static void hash_sequel(const struct sequel *sequel, void *context) {
    uint64_t *hash = context;
    *hash = hash_name(hash_name(*hash, sequel->target), sequel->next);
}

uint64_t tales_fingerprint(const struct game_data *data) {
    uint64_t hash = 0;
    for (int i = 0; i < arrlen(data->tales); i++) {
        const struct tale *tale = &data->tales[i];
        hash = hash_name(hash, tale->name);
        visit_own_sequels(tale, hash_sequel, &hash);
        for (int card = 0; card < tale->card_count; card++) {
            hash = hash_real(hash, card_page_count(&tale->cards[card]));
            hash = hash_real(hash, tale->cards[card].ticks);
        }
    }
    for (int i = 0; data->tales && i < data->kind_count; i++) {
        hash = hash_real(hash, data->kinds[i].tale);
    }
    return hash;
}

const struct tale *tale_named(const struct game_data *data, const char *name) {
    int number = data_find(data, NAMES_STORIES, name);
    return number == TC_NONE ? NULL : &data->tales[number];
}

const struct tale *tale_of(const struct game_data *data, const struct kind *kind,
                           const tc_thing *thing) {
    if (thing && thing->story) {
        return tale_named(data, thing->story);
    }
    return kind->tale == TC_NONE ? NULL : &data->tales[kind->tale];
}

struct tour {
    const struct game_data *data;
    bool is_found[MAX_STORIES];
    const struct tale *found[MAX_STORIES + 1];
    int found_count;
    sequel_visitor *visit;
    void *context;
};

static void follow_sequel(const struct sequel *sequel, void *context) {
    struct tour *tour = context;
    int next = data_find(tour->data, NAMES_STORIES, sequel->next);
    if (next != TC_NONE && !tour->is_found[next]) {
        tour->is_found[next] = true;
        tour->found[tour->found_count++] = &tour->data->tales[next];
    }
    tour->visit(sequel, tour->context);
}

void tale_visit_sequels(const struct game_data *data, const struct tale *tale,
                        sequel_visitor *visit, void *context) {
    if (!tale) {
        return;
    }
    struct tour tour = {
        .data = data, .found = {tale}, .found_count = 1, .visit = visit, .context = context};
    for (int i = 0; i < tour.found_count; i++) {
        visit_own_sequels(tour.found[i], follow_sequel, &tour);
    }
}
