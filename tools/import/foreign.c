#include "import/foreign.h"

#include <string.h>

#include <tiltcast/files.h>
#include <tiltcast/picture.h>

#define AS_LEVEL "draw the level in Tiled or a Doom editor, or write it as a native map"
#define AS_MODEL "export it as Wavefront OBJ, and name that in a map's \"models\""
#define IN_MODELS "name it in a map's \"models\", and place it as a thing"
#define AS_TILED "turn on \"Save Tiled file\" in LDtk's project settings, and open the .tmx"
#define AS_FILE "unpack it, and open the map inside"
#define AS_PAINTED "use it as a material, or name it in a map's \"painted\" to make a level of it"

#define STARTS(text) .start = (text), .start_length = sizeof(text) - 1

/* A file is of a format if it passes every test that the row has. */
static const struct format {
    const char *name, *cure;
    const char *start;
    size_t start_length;
    const char *suffix;
    const char *holds[2];
} formats[] = {
    {"a glTF model", AS_MODEL, STARTS("glTF")},
    {"a glTF model", AS_MODEL, .holds = {"\"asset\"", "\"bufferViews\""}},
    {"a glTF model", AS_MODEL, .suffix = ".gltf"},
    {"a MagicaVoxel VOX model", AS_MODEL, STARTS("VOX ")},
    {"an FBX model", AS_MODEL, STARTS("Kaydara FBX")},
    {"a Blender file", AS_MODEL, .suffix = ".blend"},
    {"an STL model", AS_MODEL, .suffix = ".stl"},
    {"a Wavefront OBJ model", IN_MODELS, .suffix = ".obj"},
    {"a Wavefront OBJ model", IN_MODELS, .holds = {"\nv ", "\nf "}},
    {"an LDtk project", AS_TILED, .holds = {"\"layerInstances\"", "\"identifier\""}},
    {"an LDtk project", AS_TILED, .holds = {"\"jsonVersion\"", "\"defs\""}},
    {"an LDtk project", AS_TILED, .suffix = ".ldtk"},
    {"a Build engine map", AS_LEVEL, STARTS("\5\0\0\0")},
    {"a Build engine map", AS_LEVEL, STARTS("\6\0\0\0")},
    {"a Build engine map", AS_LEVEL, STARTS("\7\0\0\0")},
    {"a Build engine map", AS_LEVEL, STARTS("\10\0\0\0")},
    {"a Build engine map", AS_LEVEL, STARTS("\11\0\0\0")},
    {"a Build engine map", AS_LEVEL, STARTS("BLM\x1A")},
    {"a Hammer map", AS_LEVEL, STARTS("versioninfo")},
    {"a Quake map", AS_LEVEL, .holds = {"\"classname\" \"worldspawn\""}},
    {"a compiled Quake map", AS_LEVEL, STARTS("\x1D\0\0\0")},
    {"a compiled Quake map", AS_LEVEL, STARTS("IBSP")},
    {"a compiled Quake map", AS_LEVEL, .suffix = ".bsp"},
    {"a 7z or PK7 archive", AS_FILE, STARTS("7z\xBC\xAF")},
    {"a saved game", "load it from the game's menu", STARTS("TILTSAVE")},
    {"a recording", "run it with 'tiltcast replay'", STARTS("TILTDEMO")},
};

static bool is_of(const struct format *format, const char *path, const char *bytes, size_t size) {
    return (!format->start || (size >= format->start_length &&
                               memcmp(bytes, format->start, format->start_length) == 0)) &&
           (!format->suffix || tc_path_has_suffix(path, format->suffix)) &&
           (!format->holds[0] || strstr(bytes, format->holds[0])) &&
           (!format->holds[1] || strstr(bytes, format->holds[1]));
}

static bool refuse(const char *path, const char *name, const char *cure, tc_report *report) {
    tc_report_add(report, TC_ERROR, "%s: this is %s, which Tiltcast does not open as a map; %s",
                  path, name, cure);
    return true;
}

bool foreign_refuse(const char *path, const char *bytes, size_t size, tc_report *report) {
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        if (is_of(&formats[i], path, bytes, size)) {
            return refuse(path, formats[i].name, formats[i].cure, report);
        }
    }
    return tc_picture_measure(bytes, size, path, &(tc_picture){0}, NULL) &&
           refuse(path, "a picture", AS_PAINTED, report);
}
