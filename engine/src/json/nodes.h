/* A tc_json_value is a node of cJSON. Only this folder knows. */
#ifndef JSON_NODES_H
#define JSON_NODES_H

#include <cJSON.h>
#include <tiltcast/json.h>

static inline const cJSON *node_of(const tc_json *json) {
    return (const cJSON *)json->value;
}

#endif
