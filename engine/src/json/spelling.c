/* Guessing which name a misspelt word was meant to be. */
#include <tiltcast/json.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { MAX_WORD = 40, MAX_SLIPS = 3 };

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* How many letters must be added, dropped, changed or swapped to turn one word into the other. */
static int count_slips(const char *a, int a_length, const char *b, int b_length) {
    int slips[MAX_WORD + 1][MAX_WORD + 1]; /* between the first i of a and the first j of b */
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            int best = int_min(int_min(slips[i - 1][j], slips[i][j - 1]) + 1,
                               slips[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            bool swapped = i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                           same_letter(a[i - 2], b[j - 1]);
            slips[i][j] = swapped ? int_min(best, slips[i - 2][j - 2] + 1) : best;
        }
    }
    return slips[a_length][b_length];
}

const char *tc_nearest_name(const char *word, const char *const *names) {
    int length = (int)strnlen(word, MAX_WORD + 1);
    int allowed = length > MAX_WORD ? -1 : int_min(MAX_SLIPS, (length + 1) / 3);
    const char *nearest = NULL;
    for (; *names; names++) {
        int name_length = (int)strnlen(*names, MAX_WORD + 1);
        if (name_length > MAX_WORD || abs(name_length - length) > allowed) {
            continue;
        }
        int slips = count_slips(word, length, *names, name_length);
        if (slips <= allowed) {
            nearest = *names;
            allowed = slips - 1;
        }
    }
    return nearest;
}
