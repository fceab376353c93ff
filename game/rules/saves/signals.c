#include "rules/saves/signals.h"

#include <stb_ds.h>

enum { SIGNAL_BYTES = 12 };

struct signals signals_of(const struct tags *tags) {
    struct signals signals = {0};
    for (int i = 0; i < tags->delayed_count; i++) {
        const struct delayed_tag *due = &tags->delayed[i];
        arrput(signals.items, ((struct signal){tags->list[due->tag].name_hash, due->ticks}));
    }
    for (int i = 0; i < tags->count; i++) {
        if (tags->list[i].was_raised) {
            arrput(signals.items, ((struct signal){tags->list[i].name_hash, TC_NONE}));
        }
    }
    return signals;
}

void signals_free(struct signals *signals) {
    arrfree(signals->items);
}

void signals_code(struct codec *codec, struct signals *signals) {
    int count = (int)arrlen(signals->items);
    codec_count(codec, "list of tags", &count, SIGNAL_BYTES);
    for (int i = 0; i < count; i++) {
        if (codec->mode == CODEC_READ) {
            arrput(signals->items, (struct signal){0});
        }
        codec_word(codec, "tag", &signals->items[i].tag);
        codec_int(codec, "tag's delay", &signals->items[i].ticks, TC_NONE, MAX_AGE);
    }
}

/* A tag that the level no longer has is forgotten. Both lists are in the order of their names, but
 * for the few that are on their way, so each search goes on from where the last one ended. */
void signals_resume(struct tags *tags, const struct signals *signals) {
    int tag = 0;
    for (int i = 0; i < arrlen(signals->items); i++) {
        struct signal signal = signals->items[i];
        int tried = 0;
        for (; tried < tags->count && tags->list[tag].name_hash != signal.tag; tried++) {
            tag = (tag + 1) % tags->count;
        }
        if (tried == tags->count) {
            continue;
        }
        if (signal.ticks == TC_NONE) {
            tags->list[tag].was_raised = tags->list[tag].is_awaited;
        } else if (tags->delayed_count < MAX_DELAYED_TAGS) {
            tags->delayed[tags->delayed_count++] = (struct delayed_tag){tag, signal.ticks};
        }
    }
}

void signals_hash(struct codec *codec, const struct tags *tags) {
    struct signals signals = signals_of(tags);
    if (signals.items) {
        signals_code(codec, &signals);
    }
    signals_free(&signals);
}
