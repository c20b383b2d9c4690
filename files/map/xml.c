#include "xml.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

#include "vec.h"

enum { DEEPEST = JIB_MAP_MAX_DEPTH + 32 }; /* room for what the innermost group holds */

typedef enum placement {
    ITEM,   /* joins the parent's array `key` */
    CHILD,  /* becomes the parent's `key` */
    MERGED, /* its attributes and children are the parent's */
    MARK,   /* sets the parent's `key` to the attribute `detail`, or else to true */
    CELL    /* the attribute `detail` joins the parent's array `key` */
} placement;

typedef struct element_rule {
    const char *name, *parent; /* a NULL parent is any */
    placement placement;
    const char *key;
    const char *detail; /* for an ITEM, its type */
    const char *text;   /* the key that takes its text */
} element_rule;

/* The first match holds. Other elements are skipped, with all that is in them. */
static const element_rule rules[] = {
    {"tile", "data", CELL, "data", "gid", NULL},
    {"tile", "chunk", CELL, "data", "gid", NULL},
    {"tile", "tileset", ITEM, "tiles", NULL, NULL},
    {"tileset", "template", CHILD, "tileset", NULL, NULL},
    {"tileset", "map", ITEM, "tilesets", NULL, NULL},
    {"tileoffset", NULL, CHILD, "tileoffset", NULL, NULL},
    {"animation", NULL, MERGED, NULL, NULL, NULL},
    {"frame", NULL, ITEM, "animation", NULL, NULL},
    {"objectgroup", "tile", CHILD, "objectgroup", NULL, NULL},
    {"objectgroup", NULL, ITEM, "layers", "objectgroup", NULL},
    {"layer", NULL, ITEM, "layers", "tilelayer", NULL},
    {"imagelayer", NULL, ITEM, "layers", "imagelayer", NULL},
    {"group", NULL, ITEM, "layers", "group", NULL},
    {"data", "layer", MERGED, NULL, NULL, "data"},
    {"data", "image", MARK, "imagedata", NULL, NULL},
    {"chunk", NULL, ITEM, "chunks", NULL, "data"},
    {"image", NULL, MERGED, NULL, NULL, NULL},
    {"object", "template", CHILD, "object", NULL, NULL},
    {"object", NULL, ITEM, "objects", NULL, NULL},
    {"ellipse", NULL, MARK, "ellipse", NULL, NULL},
    {"capsule", NULL, MARK, "capsule", NULL, NULL},
    {"text", NULL, MARK, "text", NULL, NULL},
    {"point", NULL, MARK, "point", NULL, NULL},
    {"polygon", NULL, MARK, "polygon", "points", NULL},
    {"polyline", NULL, MARK, "polyline", "points", NULL},
    {"properties", NULL, MERGED, NULL, NULL, NULL},
    {"property", NULL, ITEM, "properties", NULL, "value"},
    {"item", NULL, ITEM, "value", NULL, "value"},
};

static const char *const image_keys[][2] = {{"source", "image"},
                                            {"width", "imagewidth"},
                                            {"height", "imageheight"},
                                            {"trans", "transparentcolor"}};

typedef struct open_element {
    const char *name, *text_key;
    json_t *json; /* a reference of its own; NULL if it is skipped */
} open_element;

typedef struct converter {
    XML_Parser parser;
    const char *name;
    jib_file_error *error;
    bool failed;
    json_t *root;
    open_element open[DEEPEST];
    int depth;
    char *text;
    size_t text_size, text_room;
} converter;

static int64_t line_now(const converter *xml) {
    return (int64_t)XML_GetCurrentLineNumber(xml->parser);
}

static void stop(converter *xml, const char *cause, int limit) {
    if (!xml->failed)
        jib_file_fail(xml->error, xml->name, line_now(xml), NULL, cause, limit);
    xml->failed = true;
    XML_StopParser(xml->parser, XML_FALSE);
}

/* These two take over `value`. */
static void set(converter *xml, json_t *object, const char *key, json_t *value) {
    if (json_object_set_new_nocheck(object, key, value) != 0)
        stop(xml, "out of memory", 0);
}

static void append(converter *xml, json_t *object, const char *key, json_t *value) {
    if (!json_is_array(json_object_get(object, key)))
        set(xml, object, key, json_array());
    if (json_array_append_new(json_object_get(object, key), value) != 0)
        stop(xml, "out of memory", 0);
}

static void copy_attributes(converter *xml, json_t *to, const char *element, const char **pairs) {
    for (; *pairs; pairs += 2) {
        const char *key = pairs[0];
        for (int i = 0; i < COUNT_OF(image_keys) && strcmp(element, "image") == 0; i++)
            key = strcmp(key, image_keys[i][0]) == 0 ? image_keys[i][1] : key;
        set(xml, to, key, json_string_nocheck(pairs[1]));
    }
}

static json_t *attribute(const char **pairs, const char *name, const char *fallback) {
    while (*pairs && strcmp(*pairs, name) != 0)
        pairs += 2;
    return json_string_nocheck(*pairs ? pairs[1] : fallback);
}

static json_t *new_node(converter *xml, const char *name, const char *type, const char **pairs) {
    json_t *json = json_object();
    set(xml, json, JIB_XML_LINE, json_integer(line_now(xml)));
    copy_attributes(xml, json, name, pairs);
    if (type)
        set(xml, json, "type", json_string_nocheck(type));
    return json;
}

/* Returns a reference to the object that its children go into. */
static json_t *place(converter *xml, const element_rule *rule, json_t *parent, const char **pairs) {
    json_t *json = NULL;
    if (rule->placement == MERGED) {
        copy_attributes(xml, json = json_incref(parent), rule->name, pairs);
    } else if (rule->placement == MARK) {
        set(xml, parent, rule->key,
            rule->detail ? attribute(pairs, rule->detail, "") : json_true());
    } else if (rule->placement == CELL) {
        append(xml, parent, rule->key, attribute(pairs, rule->detail, "0"));
    } else {
        json = new_node(xml, rule->name, rule->detail, pairs);
        (rule->placement == ITEM ? append : set)(xml, parent, rule->key, json_incref(json));
    }
    return json;
}

static open_element open_child(converter *xml, open_element parent, const char *name,
                               const char **pairs) {
    for (const element_rule *rule = rules; parent.json && rule < rules + COUNT_OF(rules); rule++)
        if (strcmp(name, rule->name) == 0 &&
            (!rule->parent || strcmp(parent.name, rule->parent) == 0))
            return (open_element){rule->name, rule->text, place(xml, rule, parent.json, pairs)};
    return (open_element){"", NULL, NULL};
}

static open_element open_root(converter *xml, const char *name, const char **pairs) {
    xml->root = new_node(xml, name, name, pairs);
    const char *known = strcmp(name, "template") == 0  ? "template"
                        : strcmp(name, "tileset") == 0 ? "tileset"
                                                       : "map";
    return (open_element){known, NULL, json_incref(xml->root)};
}

static void on_start(void *data, const char *name, const char **pairs) {
    converter *xml = data;
    if (xml->depth == DEEPEST)
        stop(xml, "is nested deeper than the limit of %d groups", JIB_MAP_MAX_DEPTH);
    if (xml->failed)
        return;
    xml->text_size = 0;
    xml->open[xml->depth] = xml->depth ? open_child(xml, xml->open[xml->depth - 1], name, pairs)
                                       : open_root(xml, name, pairs);
    xml->depth++;
}

static void on_text(void *data, const char *text, int size) {
    converter *xml = data;
    if (xml->failed || !xml->open[xml->depth - 1].text_key)
        return;
    if (xml->text_size + (size_t)size >= xml->text_room) {
        xml->text_room = 2 * (xml->text_size + (size_t)size) + 1;
        char *grown = realloc(xml->text, xml->text_room);
        if (!grown) {
            stop(xml, "out of memory", 0);
            return;
        }
        xml->text = grown;
    }
    memcpy(xml->text + xml->text_size, text, (size_t)size);
    xml->text_size += (size_t)size;
    xml->text[xml->text_size] = '\0';
}

static void on_end(void *data, const char *name) {
    converter *xml = data;
    (void)name;
    if (xml->failed)
        return;
    open_element closed = xml->open[--xml->depth];
    bool has_text = xml->text_size && strspn(xml->text, " \t\r\n") < xml->text_size;
    if (closed.text_key && has_text && !json_object_get(closed.json, closed.text_key))
        set(xml, closed.json, closed.text_key, json_stringn_nocheck(xml->text, xml->text_size));
    xml->text_size = 0;
    json_decref(closed.json);
}

/* Entities could swell a small file past every limit. */
static void on_doctype(void *data, const char *name, const char *system_id, const char *public_id,
                       int declares) {
    (void)name, (void)system_id, (void)public_id;
    if (declares)
        stop(data, "has declarations in its DOCTYPE, which Tiled never writes", 0);
}

static bool convert(converter *xml, const char *text, size_t size) {
    XML_SetUserData(xml->parser, xml);
    XML_SetElementHandler(xml->parser, on_start, on_end);
    XML_SetCharacterDataHandler(xml->parser, on_text);
    XML_SetStartDoctypeDeclHandler(xml->parser, on_doctype);
    if (XML_Parse(xml->parser, text, (int)size, XML_TRUE) == XML_STATUS_OK || xml->failed)
        return !xml->failed;
    bool cut_short = XML_GetErrorCode(xml->parser) == XML_ERROR_NO_ELEMENTS;
    return jib_file_fail(xml->error, xml->name, line_now(xml), NULL, "not valid XML: %s",
                         cut_short ? "it ends too soon"
                                   : XML_ErrorString(XML_GetErrorCode(xml->parser)));
}

json_t *jib_parse_tiled_xml(const char *text, size_t size, const char *name,
                            jib_file_error *error) {
    converter xml = {.parser = XML_ParserCreate(NULL), .name = name, .error = error};
    bool converted = xml.parser ? convert(&xml, text, size)
                                : jib_file_fail(error, name, 0, NULL, "out of memory");
    while (xml.depth > 0)
        json_decref(xml.open[--xml.depth].json);
    XML_ParserFree(xml.parser);
    free(xml.text);
    if (!converted)
        json_decref(xml.root);
    return converted ? xml.root : NULL;
}
