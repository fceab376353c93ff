/* Copying, freeing and saving a story. */
#include "rules/story/keeping.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>

#include "rules/saves/codec.h"
#include "rules/state.h"

enum { MOST_TEXTS = 5 + 3 * STORY_MAX_CHOICES };

/* Stands for every empty text, and for one that there was no memory for. */
static const char NO_TEXT[] = "";

/* It is cut to what a save can hold. */
static const char *text_copy(const char *text) {
    size_t size = text ? (size_t)tc_min((double)strlen(text), STORY_MAX_TEXT) : 0;
    char *copy = size > 0 ? malloc(size + 1) : NULL;
    if (!copy) {
        return NO_TEXT;
    }
    snprintf(copy, size + 1, "%s", text);
    return copy;
}

static void text_free(const char *text) {
    if (text != NO_TEXT) {
        free((void *)text);
    }
}

/* Returns how many there are. */
static int find_texts(struct card *card, const char **texts[MOST_TEXTS]) {
    int count = 0;
    texts[count++] = &card->title;
    texts[count++] = &card->text;
    texts[count++] = &card->picture;
    texts[count++] = &card->sequel.target;
    texts[count++] = &card->sequel.next;
    for (int i = 0; i < card->choice_count; i++) {
        texts[count++] = &card->choices[i].text;
        texts[count++] = &card->choices[i].sequel.target;
        texts[count++] = &card->choices[i].sequel.next;
    }
    return count;
}

struct card card_copy(const struct card *card) {
    struct card copy = *card;
    const char **texts[MOST_TEXTS];
    for (int i = find_texts(&copy, texts) - 1; i >= 0; i--) {
        *texts[i] = text_copy(*texts[i]);
    }
    return copy;
}

void card_free(struct card *card) {
    const char **texts[MOST_TEXTS];
    for (int i = find_texts(card, texts) - 1; i >= 0; i--) {
        text_free(*texts[i]);
    }
}

int card_page_count(const struct card *card) {
    int count = 1;
    for (const char *letter = card->text; letter && *letter; letter++) {
        count += *letter == STORY_PAGE_BREAK;
    }
    return count;
}

static void entry_free(const struct log_entry *entry) {
    text_free(entry->title);
    text_free(entry->text);
}

void log_append(struct log_entry **log, struct log_entry entry) {
    struct log_entry copy = {entry.voice, text_copy(entry.title), text_copy(entry.text)};
    arrput(*log, copy);
    if (arrlen(*log) > STORY_LOG_ENTRIES) {
        entry_free(*log);
        arrdel(*log, 0);
    }
}

static void log_append_all(struct log_entry **log, const struct log_entry *more) {
    for (int i = 0; i < arrlen(more); i++) {
        log_append(log, more[i]);
    }
}

static void log_free(struct log_entry **log) {
    for (int i = 0; i < arrlen(*log); i++) {
        entry_free(&(*log)[i]);
    }
    arrfree(*log);
}

void story_drop_cards(struct story *story) {
    for (int i = 0; i < arrlen(story->cards); i++) {
        card_free(&story->cards[i].card);
    }
    arrfree(story->cards);
    *story = (struct story){.log = story->log, .serial = story->serial + 1};
}

void story_free(struct story *story) {
    story_drop_cards(story);
    log_free(&story->log);
}

void story_copy(struct story *to, const struct story *from) {
    story_free(to);
    for (int i = 0; i < arrlen(from->cards); i++) {
        struct waiting_card copy = {card_copy(&from->cards[i].card), from->cards[i].goes_on};
        arrput(to->cards, copy);
    }
    to->page = from->page;
    to->age = from->age;
    log_append_all(&to->log, from->log);
}

void story_inherit_log(struct story *story, const struct story *earlier) {
    struct log_entry *joined = NULL;
    log_append_all(&joined, earlier->log);
    log_append_all(&joined, story->log);
    log_free(&story->log);
    story->log = joined;
}

/* ---- Saves ---- */

static void code_text(struct codec *codec, const char *name, const char **text) {
    if (codec->mode != CODEC_READ) {
        int length = (int)strlen(*text);
        codec_int(codec, name, &length, 0, length);
        struct codec source = {
            .mode = CODEC_READ, .source = (const uint8_t *)*text, .size = length};
        codec_copy(&source, codec, (size_t)length);
        return;
    }
    char read[STORY_MAX_TEXT + 1];
    read[0] = '\0';
    codec_text(codec, name, read, sizeof read);
    *text = text_copy(codec->fault ? NULL : read);
}

static void code_shape(struct codec *codec, struct waiting_card *waiting) {
    struct card *card = &waiting->card;
    card->type = (enum card_type)codec_choice(codec, "card's type", (int)card->type, CARD_PICTURE);
    codec_int(codec, "count of choices", &card->choice_count, 0, STORY_MAX_CHOICES);
    codec_int(codec, "card's time", &card->ticks, 0, MAX_AGE);
    codec_int(codec, "card's ticket", &card->ticket, INT_MIN, INT_MAX);
    codec_bool(codec, "card's story", &waiting->goes_on);
}

static void code_card(struct codec *codec, struct waiting_card *waiting) {
    size_t record = codec_begin_record(codec);
    code_shape(codec, waiting);
    const char **texts[MOST_TEXTS];
    int count = find_texts(&waiting->card, texts);
    for (int i = 0; i < count; i++) {
        code_text(codec, "card's text", texts[i]);
    }
    codec_end_record(codec, record);
}

static void code_log(struct codec *codec, struct story *story) {
    int count = (int)arrlen(story->log);
    codec_int(codec, "log", &count, 0, STORY_LOG_ENTRIES);
    for (int i = 0; i < count; i++) {
        if (codec->mode == CODEC_READ) {
            arrput(story->log, (struct log_entry){0});
        }
        struct log_entry *entry = &story->log[i];
        entry->voice = (enum log_voice)codec_choice(codec, "log", (int)entry->voice, LOG_CHOICE);
        code_text(codec, "log", &entry->title);
        code_text(codec, "log", &entry->text);
    }
}

void story_code(struct codec *codec, struct story *story) {
    size_t record = codec_begin_record(codec);
    int count = (int)arrlen(story->cards);
    codec_int(codec, "count of cards", &count, 0, STORY_MAX_CARDS);
    for (int i = 0; i < count; i++) {
        if (codec->mode == CODEC_READ) {
            arrput(story->cards, (struct waiting_card){0});
        }
        code_card(codec, &story->cards[i]);
    }
    int pages = count > 0 ? card_page_count(&story->cards[0].card) : 1;
    codec_int(codec, "page", &story->page, 0, pages - 1);
    codec_int(codec, "card's age", &story->age, 0, MAX_AGE);
    code_log(codec, story);
    codec_end_record(codec, record);
}

void story_hash(struct codec *codec, const struct story *story) {
    for (int i = 0; i < arrlen(story->cards); i++) {
        code_shape(codec, &story->cards[i]);
    }
    if (arrlen(story->cards) > 0) {
        codec_word(codec, "page", &(uint64_t){(uint64_t)story->page});
        codec_word(codec, "card's age", &(uint64_t){(uint64_t)story->age});
    }
}
