#include "rules/progress.h"

#include "rules/state.h"

static int sum(int first, int second) {
    return (int)tc_clamp((double)first + second, 0, MAX_AGE);
}

struct tally tally_plus(struct tally first, struct tally second) {
    return (struct tally){.kills = sum(first.kills, second.kills),
                          .enemies = sum(first.enemies, second.enemies),
                          .items = sum(first.items, second.items),
                          .all_items = sum(first.all_items, second.all_items),
                          .secrets = sum(first.secrets, second.secrets),
                          .all_secrets = sum(first.all_secrets, second.all_secrets),
                          .ticks = sum(first.ticks, second.ticks)};
}
