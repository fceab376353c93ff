/* Gives one text to the readers of Doom's text lumps: as a level, and as the lists of one. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/played.h"
#include "import/doom/doom.h"
#include "import/formats.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char ROOM[] =
    "vertex{x=0;y=0;}vertex{x=0;y=99;}vertex{x=99;y=0;}linedef{v1=0;v2=1;sidefront=0;}"
    "linedef{v1=1;v2=2;sidefront=0;}linedef{v1=2;v2=0;sidefront=0;}sidedef{texturemiddle=\"A\";}"
    "sector{heightceiling=99;texturefloor=\"B\";}";
static const char LISTS[] = "texture A, 16, 8 { patch P, 0, 0 } flat B, 8, 8 { patch P, 1, 1 }";

struct entry {
    uint32_t start, size;
    char name[8];
};

enum { HEADER_SIZE = 12, LUMP_COUNT = 9, PALETTE_SIZE = 768 };

static void convert(const char *level, size_t level_size, const char *lists, size_t lists_size) {
    uint32_t level_start = HEADER_SIZE + LUMP_COUNT * sizeof(struct entry) + PALETTE_SIZE;
    uint32_t lists_start = level_start + level_size;
    const struct entry entries[LUMP_COUNT] = {
        {0, 0, "MAP01"},
        {level_start, level_size, "TEXTMAP"},
        {0, PALETTE_SIZE, "PLAYPAL"},
        {lists_start, lists_size, "TEXTURES"},
        {lists_start, lists_size, "ANIMDEFS"},
        {lists_start, lists_size, "MAPINFO"},
        {0, 0, "F_START"},
        {0, 64, "P"},
        {0, 0, "F_END"},
    };
    char *wad = calloc(lists_start + lists_size + 1, 1);
    if (!wad) {
        return;
    }
    static const char header[HEADER_SIZE] = {'I', 'W', 'A', 'D', LUMP_COUNT, 0, 0, 0, HEADER_SIZE};
    memcpy(wad, header, sizeof header);
    memcpy(wad + HEADER_SIZE, entries, sizeof entries);
    memcpy(wad + level_start, level, level_size);
    memcpy(wad + lists_start, lists, lists_size);
    const struct import_request request = {.path = "fuzzed.wad"};
    struct import import = {.has_map = true};
    if (doom_importer.convert(&request, wad, lists_start + lists_size, &import, NULL)) {
        played_level(import_load(&request, &import, NULL));
    }
    import_clear(&import);
    free(wad);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    convert((const char *)data, size, LISTS, strlen(LISTS));
    convert(ROOM, strlen(ROOM), (const char *)data, size);
    return 0;
}
