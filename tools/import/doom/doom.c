#include "import/doom/doom.h"

#include <stdlib.h>

#include <stb_ds.h>
#include <tiltcast/files.h>

#include "import/doom/atmosphere.h"
#include "import/doom/gaps.h"
#include "import/doom/omissions.h"
#include "import/doom/sectors.h"
#include "import/doom/things.h"
#include "import/doom/walls.h"

enum { MAX_IWAD_BYTES = 128 << 20 };

/* Returns why it failed, or null. */
static const char *build_native(struct conversion *conversion) {
    gaps_close(&conversion->map);
    conversion->travels = doom_movers_find(&conversion->map);
    if (!doom_sectors_trace(conversion)) {
        return "its lines cross each other too often";
    }
    if (!conversion->faces.list) {
        return "its lines enclose no sector";
    }
    conversion->dimming = lighting_fit(&conversion->map);
    doom_atmosphere_add(conversion);
    doom_things_add(conversion);
    doom_sectors_add(conversion);
    doom_walls_add_loose(conversion);
    if (conversion->art.graphics.work_left < 0) {
        return "its pictures have over 20 million pixels";
    }
    return conversion->native->out_of_memory ? "out of memory" : NULL;
}

static bool convert_map(struct conversion *conversion, const struct wad *wad, const char *path,
                        struct import *import, tc_report *report) {
    conversion->native = &import->map;
    import->map.name = tc_map_text(&import->map, conversion->map.name.text);
    doom_art_open(&conversion->art, wad, import);
    const char *fault = conversion->art.graphics.palette
                            ? build_native(conversion)
                            : "this WAD lacks Doom's pictures; name the game's own WAD with --iwad";
    if (fault) {
        tc_report_add(report, TC_ERROR, "%s: %s: %s", path, conversion->map.name.text, fault);
    } else {
        import->had_exit = omissions_map_has_exit(&conversion->map);
        omissions_report(conversion, path, report);
    }
    doom_art_close(&conversion->art);
    doom_faces_free(&conversion->faces);
    arrfree(conversion->travels);
    arrfree(conversion->unknown_things);
    return !fault;
}

/* Levels come from this file only, and not from the WAD that is already in `wad`. */
static bool convert_wad(struct wad *wad, const struct import_request *request, const char *bytes,
                        size_t size, struct import *import, tc_report *report) {
    int first_lump = (int)arrlen(wad->lumps);
    struct conversion conversion = {0};
    bool converted =
        wad_add_file(wad, bytes, size, request->path, report) &&
        doom_map_read(&conversion.map, wad, first_lump, request->level, request->path, report) &&
        convert_map(&conversion, wad, request->path, import, report);
    doom_map_free(&conversion.map);
    return converted;
}

static bool convert(const struct import_request *request, const char *bytes, size_t size,
                    struct import *import, tc_report *report) {
    struct wad wad = {0};
    size_t iwad_size = 0;
    char *iwad =
        request->iwad ? tc_file_read(request->iwad, MAX_IWAD_BYTES, &iwad_size, report) : NULL;
    bool is_ready =
        !request->iwad || (iwad && wad_add_file(&wad, iwad, iwad_size, request->iwad, report));
    bool converted = is_ready && convert_wad(&wad, request, bytes, size, import, report);
    wad_free(&wad);
    free(iwad);
    return converted;
}

const struct importer doom_importer = {wad_has_signature, convert};
