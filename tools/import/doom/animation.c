#include "import/doom/animation.h"

static const struct run {
    bool is_flat;
    const char *first, *last;
} runs[] = {
    {true, "NUKAGE1", "NUKAGE3"},    {true, "FWATER1", "FWATER4"},
    {true, "SWATER1", "SWATER4"},    {true, "LAVA1", "LAVA4"},
    {true, "BLOOD1", "BLOOD3"},      {true, "RROCK05", "RROCK08"},
    {true, "SLIME01", "SLIME04"},    {true, "SLIME05", "SLIME08"},
    {true, "SLIME09", "SLIME12"},    {false, "BLODGR1", "BLODGR4"},
    {false, "SLADRIP1", "SLADRIP3"}, {false, "BLODRIP1", "BLODRIP4"},
    {false, "FIREWALA", "FIREWALL"}, {false, "GSTFONT1", "GSTFONT3"},
    {false, "FIRELAV3", "FIRELAVA"}, {false, "FIREMAG1", "FIREMAG3"},
    {false, "FIREBLU1", "FIREBLU2"}, {false, "ROCKRED1", "ROCKRED3"},
    {false, "BFALL1", "BFALL4"},     {false, "SFALL1", "SFALL4"},
    {false, "WFALL1", "WFALL4"},     {false, "DBRAIN1", "DBRAIN4"},
};

struct animation animation_of(const struct graphics *graphics, bool is_flat, struct wad_name name) {
    struct name_index *index =
        is_flat ? graphics->wad->indexes[WAD_FLATS] : graphics->texture_index;
    int place = name_index_find(index, name);
    struct animation animation = {{name}, 1};
    for (const struct run *run = runs; run < runs + sizeof runs / sizeof *runs; run++) {
        int first = name_index_find(index, wad_name_of(run->first));
        int count = name_index_find(index, wad_name_of(run->last)) - first + 1;
        if (run->is_flat != is_flat || first == WAD_NONE || place < first ||
            place >= first + count || count > ANIMATION_MAX_FRAMES) {
            continue;
        }
        animation.count = count;
        for (int i = 0; i < count; i++) {
            int frame = first + (place - first + i) % count;
            animation.frames[i] =
                is_flat ? graphics->wad->lumps[frame].name : graphics->textures[frame].name;
        }
    }
    return animation;
}
