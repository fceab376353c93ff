#include "pack/pack.h"

#include <stdlib.h>

#include <stb_ds.h>

#include "pack/parcel.h"

const char *pack_target_name(enum pack_target target) {
    static const char *const NAMES[PACK_TARGET_COUNT] = {"web", "windows", "linux"};
    return NAMES[target];
}

static bool try_and_write(struct parcel *parcel) {
    char *draft = output_begin(parcel);
    if (!draft) {
        return false;
    }
    char *trial = text_format("%s/trial", draft);
    bool is_written =
        contents_try(parcel, trial) && player_add(parcel) && output_finish(parcel, draft);
    output_discard(draft);
    free(trial);
    free(draft);
    return is_written;
}

bool pack_game(const struct pack_request *request, struct pack_totals *totals, tc_report *report) {
    struct parcel parcel = {.request = request, .report = report};
    bool is_packed = player_is_built(&parcel) && output_is_free(&parcel) &&
                     contents_gather(&parcel) && names_settle(&parcel) && try_and_write(&parcel);
    *totals = (struct pack_totals){.files = (int)arrlen(parcel.files)};
    for (int i = 0; i < arrlen(parcel.files); i++) {
        totals->bytes += parcel.files[i].size;
    }
    parcel_clear(&parcel);
    return is_packed;
}
