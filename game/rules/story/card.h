/* What a story is made of, whether game.json or a script tells it. See docs/story.md. */
#ifndef RULES_STORY_CARD_H
#define RULES_STORY_CARD_H

enum {
    STORY_MAX_CHOICES = 9,
    STORY_MAX_TEXT = 16384, /* bytes, of all of a card's pages */
    STORY_MAX_LABEL = 256,  /* bytes, of a title, a choice or a name */
    STORY_MAX_CARDS = 256,  /* in one story, and waiting to be read */
    STORY_PAGE_BREAK = '\f',
};

enum card_type {
    CARD_LINE,    /* of dialogue: the title is the speaker, and the picture a portrait */
    CARD_NOTE,    /* on paper, with the picture above its first page */
    CARD_PICTURE, /* as large as fits, with the text as its caption */
};

/* What follows a card or a choice. */
struct sequel {
    const char *target; /* a tag to set off */
    const char *next;   /* a name in "stories", to tell in place of the rest of this story */
};

struct card_choice {
    const char *text;
    struct sequel sequel;
};

/* One thing for the player to read and put away. Texts are UTF-8, and null is the same as "". */
struct card {
    enum card_type type;
    const char *title;
    const char *text;                              /* with STORY_PAGE_BREAK between pages */
    const char *picture;                           /* a name in "pictures" */
    struct card_choice choices[STORY_MAX_CHOICES]; /* on the last page */
    int choice_count;
    struct sequel sequel; /* a choice's own `next` comes before this one */
    int ticks;            /* above 0, each page goes by itself after so long; choices still wait */
    int ticket;           /* the teller's own number, which comes back in the answer; 0 for none */
};

#endif
