#include "import/tiled/tiled.h"

#include <string.h>

#include "import/tiled/draft/enclosure.h"
#include "import/tiled/draft/facing.h"
#include "import/tiled/draft/settings.h"
#include "import/tiled/draft/storeys.h"
#include "import/tiled/files/parts.h"
#include "import/tiled/files/project.h"
#include "import/tiled/meaning/kinds.h"
#include "import/tiled/meaning/layer_roles.h"
#include "import/tiled/placing/object_layers.h"
#include "import/tiled/placing/tile_layers.h"

static bool is_orthogonal_map(const tc_json *map) {
    const char *type = text_in(map, "type");
    const char *orientation = text_in(map, "orientation");
    if (type[0] && strcmp(type, "map") != 0) {
        tc_json_error(map, "this is a \"%.60s\" file, not a Tiled map; open the .tmx or .tmj",
                      type);
        return false;
    }
    if (orientation[0] && strcmp(orientation, "orthogonal") != 0) {
        tc_json member = tc_json_member(map, "orientation");
        tc_json_error(&member,
                      "\"%.60s\" maps are not supported; in Tiled's Map Properties, choose "
                      "Orthogonal",
                      orientation);
        return false;
    }
    return true;
}

static void read_cell_size(struct conversion *conversion) {
    static const char *const keys[] = {"tilewidth", "tileheight"};
    for (int axis = 0; axis < 2; axis++) {
        tc_json member = tc_json_member(&conversion->map, keys[axis]);
        tc_json_require(&member, "the size of a cell in pixels");
        conversion->cell_size[axis] = tc_json_number(&member, 1, MAX_PIXELS, 1);
    }
}

/* A finite map keeps its coordinates. The size that an infinite one states is stale. */
static struct cell_box find_extent(const tc_json *map, const struct layers *layers) {
    struct cell_box box = layers->used;
    if (layers->is_infinite && layers->with_tiles > 0) {
        return box;
    }
    const int size[2] = {integer_in(map, "width", 0, 0), integer_in(map, "height", 0, 0)};
    for (int axis = 0; axis < 2; axis++) {
        box.low[axis] = box.low[axis] < 0 ? box.low[axis] : 0;
        box.high[axis] = box.high[axis] > size[axis] ? box.high[axis] : size[axis];
    }
    return box;
}

static void fill_draft(struct draft *draft, struct layers *layers) {
    struct conversion *conversion = draft->conversion;
    settings_read(draft);
    tile_layers_convert(draft, layers);
    object_layers_convert(draft, layers);
    if (conversion_has_failed(conversion)) {
        return;
    }
    enclosure_add(draft);
    mosaic_write(&draft->mosaic);
    storeys_raise(draft, layers);
    kinds_fit_locks(draft);
    facing_choose(draft);
    conversion->import->layers = layer_roles_describe(layers);
    if (draft->start_rank == 0) {
        tc_json_warn(&conversion->map, "there is no start, so the largest open area is used; to "
                                       "choose, add an object named \"start\"");
    }
}

static void convert_map(struct conversion *conversion) {
    struct layers layers;
    struct draft draft = {.conversion = conversion, .tilesets = {.conversion = conversion}};
    draft.art.tilesets = &draft.tilesets;
    read_cell_size(conversion);
    project_read(conversion);
    layers_read(conversion, &layers);
    tilesets_read(&draft.tilesets);
    layer_roles_weigh(&draft.tilesets, &layers);
    if (!conversion_has_failed(conversion) &&
        mosaic_open(&draft.mosaic, conversion, find_extent(&conversion->map, &layers),
                    storeys_number(&layers))) {
        fill_draft(&draft, &layers);
    }
    arrfree(draft.raised);
    shfree(draft.templates);
    shfree(draft.keys);
    shfree(draft.guess_counts);
    mosaic_release(&draft.mosaic);
    tile_art_release(&draft.art);
    tilesets_release(&draft.tilesets);
    layers_release(&layers);
}

static bool convert(const struct import_request *request, const char *bytes, size_t size,
                    struct import *import, tc_report *report) {
    tc_report unheard = {0}; /* errors are counted even when nobody asks for them */
    report = report ? report : &unheard;
    struct conversion conversion = {.import = import,
                                    .native = &import->map,
                                    .for_format_1 = request->for_format_1,
                                    .earlier_errors = report->error_count};
    conversion.map = parts_parse(&conversion, bytes, size, request->path, report);
    if (request->art_path) { /* the validator reports any fault in it */
        conversion.game = tc_json_root(
            conversion_keep_document(&conversion, tc_json_load(request->art_path, NULL)),
            request->art_path, NULL);
    }
    if (conversion.map.value && is_orthogonal_map(&conversion.map)) {
        convert_map(&conversion);
    }
    bool converted = !conversion_has_failed(&conversion);
    conversion_release(&conversion);
    tc_report_clear(&unheard);
    return converted;
}

const struct importer tiled_importer = {parts_recognise, convert};
