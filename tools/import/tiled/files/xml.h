/* Reads Tiled's XML into the shape that its JSON has, so that all else knows only one. */
#ifndef TILED_XML_H
#define TILED_XML_H

#include <tiltcast/json.h>

/* The root's "type" is the name of its element. Null after adding an error. */
tc_json_value *xml_parse(const char *text, size_t size, const char *file, tc_report *report);

#endif
