#include "demos/talk.h"

#include "rules/data/story_data.h"
#include "rules/places/tags.h"
#include "rules/player/use.h"

enum { READING_TICKS = TICKS_PER_SECOND };

struct prospect {
    const struct bot *bot;
    bool has_news;
};

/* TC_NONE if the bot would not remember it. */
static int target_of(const struct bot *bot, const struct sequel *sequel) {
    int tag = tags_find(&bot->game->tags, sequel->target);
    return tag < MAX_REMEMBERED ? tag : TC_NONE;
}

static void look_for_news(const struct sequel *sequel, void *context) {
    struct prospect *prospect = context;
    int tag = target_of(prospect->bot, sequel);
    prospect->has_news |= tag != TC_NONE && !prospect->bot->entered[tag];
}

bool talk_is_promising(const struct bot *bot, const struct actor *actor) {
    const struct game_data *data = bot->game->data;
    struct prospect prospect = {.bot = bot};
    tale_visit_sequels(data, tale_of(data, actor->kind, actor->thing), look_for_news, &prospect);
    return prospect.has_news;
}

static bool leads_to_news(const struct bot *bot, const struct sequel *sequel) {
    const struct game_data *data = bot->game->data;
    struct prospect prospect = {.bot = bot};
    look_for_news(sequel, &prospect);
    tale_visit_sequels(data, tale_named(data, sequel->next), look_for_news, &prospect);
    return prospect.has_news;
}

/* By lot, since a choice that promises may only lead back here. */
static int choose(struct bot *bot, const struct card *card) {
    int promising[STORY_MAX_CHOICES];
    int count = 0;
    for (int i = 0; i < card->choice_count; i++) {
        promising[count] = i;
        count += leads_to_news(bot, &card->choices[i].sequel);
    }
    double lot = random_unit(&bot->random);
    return count > 0 ? promising[(int)(lot * count)] : (int)(lot * card->choice_count);
}

static void remember(struct bot *bot, int tag) {
    if (tag != TC_NONE && tag < MAX_REMEMBERED) {
        bot->entered[tag] = true;
    }
}

struct command talk_answer(struct bot *bot) {
    struct card_in_view view = story_in_view(bot->game);
    if (bot->game->story.age < READING_TICKS) {
        return (struct command){0};
    }
    if (bot->errand.actor && bot->errand.actor == use_find_actor(bot->game)) {
        remember(bot, bot->errand.actor->target);
    }
    bot->errand = (struct errand){0};
    remember(bot, target_of(bot, &view.card->sequel));
    if (view.page + 1 < view.page_count || view.card->choice_count == 0) {
        return (struct command){.weapon = COMMAND_GO_ON};
    }
    int choice = choose(bot, view.card);
    remember(bot, target_of(bot, &view.card->choices[choice].sequel));
    return (struct command){.weapon = (uint8_t)(COMMAND_FIRST_CHOICE + choice)};
}
