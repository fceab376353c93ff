#include "import/doom/doom.h"

#include <stdlib.h>

#include <stb_ds.h>
#include <tiltcast/files.h>

#include "import/doom/files/archive.h"
#include "import/doom/files/resources.h"
#include "import/doom/level/faces.h"
#include "import/doom/level/fittings.h"
#include "import/doom/native/conversion.h"

/* Returns why it failed, or null. */
static const char *build_native(struct conversion *conversion) {
    gaps_close(&conversion->map);
    fittings_apply(&conversion->map);
    doom_movers_find(&conversion->movers, &conversion->map, &conversion->art);
    if (!doom_sectors_trace(conversion)) {
        return "its lines cross each other too often";
    }
    if (!conversion->faces.list) {
        return "its lines enclose no sector";
    }
    conversion->dimming = lighting_fit(&conversion->map);
    doom_slopes_find(conversion);
    doom_spaces_find_slabs(conversion);
    looks_prepare(conversion);
    doom_atmosphere_add(conversion);
    doom_sectors_find_sealed(conversion);
    doom_lamps_add(conversion);
    doom_things_add(conversion);
    doom_sectors_add(conversion);
    doom_walls_add_loose(conversion);
    doom_controls_drop_idle_targets(conversion);
    if (conversion->art.graphics.work_left < 0) {
        return "its pictures take over 400 million pixels of drawing";
    }
    return conversion->native->out_of_memory ? "out of memory" : NULL;
}

static bool convert_map(struct conversion *conversion, const struct wad *wad, const char *path,
                        struct import *import, tc_report *report) {
    conversion->native = &import->map;
    import->map.name = tc_map_text(&import->map, conversion->map.name.text);
    conversion->map.info = map_info_read(wad, conversion->map.name);
    doom_art_open(&conversion->art, wad, import);
    const char *fault =
        conversion->art.graphics.palette || conversion->art.graphics.textures.walls.list
            ? build_native(conversion)
            : "it lacks Doom's pictures; install Freedoom, or name the game's own WAD with --iwad";
    if (fault) {
        tc_report_add(report, TC_ERROR, "%s: %s: %s", path, conversion->map.name.text, fault);
    } else {
        import->had_exit = omissions_map_has_exit(conversion);
        omissions_report(conversion, path, report);
    }
    doom_art_close(&conversion->art);
    doom_faces_free(&conversion->faces);
    doom_movers_free(&conversion->movers);
    for (int i = 0; i < arrlen(conversion->slab_lines); i++) {
        arrfree(conversion->slab_lines[i]);
    }
    arrfree(conversion->slab_lines);
    arrfree(conversion->darkest);
    arrfree(conversion->is_sealed);
    arrfree(conversion->unknown_things);
    return !fault;
}

static const char *level_to_read(const struct import_request *request, const struct wad *wad) {
    bool has_saved = request->saved_level && doom_map_exists(wad, request->saved_level);
    return has_saved ? request->saved_level : request->level;
}

/* Levels come from the request's own file only, and not from its resources. */
static bool convert(const struct import_request *request, const char *bytes, size_t size,
                    struct import *import, tc_report *report) {
    struct wad own = {0};
    struct wad named = {0};
    struct wad all = {0};
    struct conversion conversion = {.map.for_format_1 = request->for_format_1};
    bool converted =
        resources_add(&own, request->path, bytes, size, import, report) &&
        doom_map_read(&conversion.map, &own, level_to_read(request, &own), request->path, report) &&
        resources_gather(&all, &named, &own, conversion.map.name, request, import, report) &&
        convert_map(&conversion, &all, request->path, import, report);
    doom_map_free(&conversion.map);
    wad_free(&all);
    wad_free(&named);
    wad_free(&own);
    return converted;
}

static bool recognises(const char *bytes, size_t size) {
    return wad_has_signature(bytes, size) || archive_has_signature(bytes, size);
}

const struct importer doom_importer = {recognises, convert};

bool doom_is_project(const char *path) {
    char *game = import_is_folder(path) ? tc_path_join(path, "game.json") : NULL;
    bool is_project = game && !tc_file_exists(game) && archive_folder_has_levels(path);
    free(game);
    return is_project;
}
