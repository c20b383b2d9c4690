/* Tiled's XML, rebuilt in the shape of its JSON, so that one reader serves both. */
#ifndef JIB_MAP_XML_H
#define JIB_MAP_XML_H

#include <jansson.h>

#include "jib/map.h"

/* Numbers are left as text. */
#define JIB_XML_LINE "#line"
json_t *jib_parse_tiled_xml(const char *text, size_t size, const char *name, jib_file_error *error);

#endif
