#include "doom/small_wad.h"

#include <string.h>

#include "support/scratch.h"
#include "support/testing.h"

enum { SIDE = 64, HEADER_SIZE = 12, YELLOW_INDEX = 5 };

struct archive {
    uint8_t file[8 * MAX_LUMP];
    size_t size;
    struct bytes directory;
};

static void put_bytes(struct bytes *bytes, const void *data, size_t size) {
    assert_true(bytes->size + size <= MAX_LUMP);
    memcpy(bytes->data + bytes->size, data, size);
    bytes->size += size;
}

#define PUT(bytes, type, ...) put_bytes(bytes, (type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__}))

static void put_name(struct bytes *bytes, const char *name) {
    put_bytes(bytes, name, strlen(name));
    put_bytes(bytes, (char[8]){0}, 8 - strlen(name));
}

int put_sector(struct small_wad *wad, struct small_sector sector) {
    PUT(&wad->sectors, int16_t, sector.floor_z, sector.ceiling_z);
    put_name(&wad->sectors, "FLAT");
    put_name(&wad->sectors, sector.sky ? "F_SKY1" : "FLAT");
    PUT(&wad->sectors, int16_t, 255, sector.special, sector.tag);
    return (int)wad->sectors.size / 26 - 1;
}

static int put_side(struct small_wad *wad, const struct small_line *line, int sector) {
    if (sector == NO_SECTOR) {
        return -1;
    }
    PUT(&wad->sides, int16_t, line->x_offset, line->y_offset);
    put_name(&wad->sides, "WALL");
    put_name(&wad->sides, "wall");
    put_name(&wad->sides, line->middle ? line->middle : line->back == NO_SECTOR ? "WALL" : "-");
    PUT(&wad->sides, int16_t, sector);
    return (int)wad->sides.size / 30 - 1;
}

void put_line(struct small_wad *wad, struct small_line line) {
    int vertex = (int)wad->vertices.size / 4;
    int front = put_side(wad, &line, line.front);
    int back = put_side(wad, &line, line.back);
    PUT(&wad->vertices, int16_t, line.from[0], line.from[1], line.to[0], line.to[1]);
    PUT(&wad->lines, int16_t, vertex, vertex + 1, line.flags, line.special, line.tag, front, back);
}

void put_box(struct small_wad *wad, int west, int south, int side, int inside, int outside) {
    const int x[] = {west, west, west + side, west + side, west};
    const int y[] = {south, south + side, south + side, south, south};
    for (int i = 0; i < 4; i++) {
        put_line(wad, (struct small_line){.from = {x[i], y[i]},
                                          .to = {x[i + 1], y[i + 1]},
                                          .front = inside,
                                          .back = outside});
    }
}

void put_thing(struct small_wad *wad, int x, int y, int angle, int type, int flags) {
    PUT(&wad->things, int16_t, x, y, angle, type, flags);
}

static void add_lump(struct archive *archive, const char *name, const struct bytes *lump) {
    PUT(&archive->directory, int32_t, archive->size, lump ? lump->size : 0);
    put_name(&archive->directory, name);
    if (lump) {
        memcpy(archive->file + archive->size, lump->data, lump->size);
        archive->size += lump->size;
    }
}

/* Half as wide as a texture, and of two colours, one above the other. Its columns are all one. */
static void add_patch(struct archive *archive, const char *name, int upper, int lower) {
    struct bytes patch = {0};
    PUT(&patch, int16_t, SIDE / 2, SIDE, SIDE / 4, SIDE);
    for (int x = 0; x < SIDE / 2; x++) {
        PUT(&patch, int32_t, 8 + 4 * SIDE / 2);
    }
    PUT(&patch, uint8_t, 0, SIDE, 0);
    for (int y = 0; y < SIDE; y++) {
        PUT(&patch, uint8_t, y < SIDE / 2 ? upper : lower);
    }
    PUT(&patch, uint8_t, 0, 255);
    add_lump(archive, name, &patch);
}

static void add_textures(struct archive *archive) {
    struct bytes names = {0};
    PUT(&names, int32_t, 2);
    put_name(&names, "LEFT");
    put_name(&names, "RIGHT");
    add_lump(archive, "PNAMES", &names);
    add_patch(archive, "LEFT", 1, 3);
    add_patch(archive, "RIGHT", 2, 4);

    struct bytes list = {0};
    PUT(&list, int32_t, 3, 16, 58, 90);
    put_name(&list, "WALL");
    PUT(&list, int16_t, 0, 0, SIDE, SIDE, 0, 0, 2, 0, 0, 0, 0, 0, SIDE / 2, 0, 1, 0, 0);
    put_name(&list, "BARS");
    PUT(&list, int16_t, 0, 0, SIDE, SIDE, 0, 0, 1, 0, 0, 0, 0, 0);
    put_name(&list, "../../UP");
    PUT(&list, int16_t, 0, 0, SIDE, SIDE, 0, 0, 1, 0, 0, 0, 0, 0);
    add_lump(archive, "TEXTURE1", &list);
}

static void add_pictures(struct archive *archive) {
    const struct bytes palette = {
        {0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 255, 255, 255}, 768};
    add_lump(archive, "PLAYPAL", &palette);
    add_textures(archive);
    struct bytes flat = {.size = (size_t)SIDE * SIDE};
    memset(flat.data, YELLOW_INDEX, flat.size);
    add_lump(archive, "F_START", NULL);
    add_lump(archive, "FLAT", &flat);
    add_lump(archive, "F_END", NULL);
    add_lump(archive, "S_START", NULL);
    add_patch(archive, "COLUA0", 1, 2);
    add_lump(archive, "S_END", NULL);
}

const char *small_wad_write(const struct small_wad *wad, const char *name) {
    struct archive archive = {.file = "PWAD", .size = HEADER_SIZE};
    add_lump(&archive, "MAP01", NULL);
    if (wad->text) {
        struct bytes text = {0};
        put_bytes(&text, wad->text, strlen(wad->text));
        add_lump(&archive, "TEXTMAP", &text);
        add_lump(&archive, "ENDMAP", NULL);
    } else {
        add_lump(&archive, "THINGS", &wad->things);
        add_lump(&archive, "LINEDEFS", &wad->lines);
        add_lump(&archive, "SIDEDEFS", &wad->sides);
        add_lump(&archive, "VERTEXES", &wad->vertices);
        add_lump(&archive, "SECTORS", &wad->sectors);
    }
    if (wad->map_info) {
        struct bytes text = {0};
        put_bytes(&text, wad->map_info, strlen(wad->map_info));
        add_lump(&archive, "UMAPINFO", &text);
    }
    if (!wad->lacks_pictures) {
        add_pictures(&archive);
    }
    const int32_t header[] = {(int32_t)archive.directory.size / 16, (int32_t)archive.size};
    memcpy(archive.file + 4, header, sizeof header);
    memcpy(archive.file + archive.size, archive.directory.data, archive.directory.size);
    return scratch_write(name, archive.file, archive.size + archive.directory.size);
}
