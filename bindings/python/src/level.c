/* A Level owns copies of its parts, so nothing that the game does can leave it dangling. */
#include "binding.h"

_Static_assert(sizeof(jib_polygon) == sizeof(array) &&
                   offsetof(jib_polygon, point_count) == offsetof(array, count) &&
                   offsetof(jib_rail, point_count) == offsetof(array, count),
               "points are read as an array");

typedef struct named_array {
    array parts;
    PyObject *names; /* as in level_names */
} named_array;

struct inputs {
    named_array rooms, zones;
    array cues, rails, polygons;
    jib_level level;
};

level_names names_of(const jib_level *level) {
    const struct inputs *in = (const void *)((const char *)level - offsetof(struct inputs, level));
    return (level_names){in->rooms.names, in->zones.names};
}

/* A rig that is given by name is the zone's preset too. */
static bool read_zone(kind *unused, PyObject *value, void *out) {
    jib_zone *zone = out;
    if (!zone_kind.read(&zone_kind, value, zone))
        return false;
    if (!zone->rig || zone->preset)
        return true;
    PyObject *rig = PySequence_GetItem(value, 1);
    bool read =
        rig && (!PyUnicode_Check(rig) || preset_kind.read(NULL, rig, (void *)&zone->preset));
    Py_XDECREF(rig);
    return read;
}

static void release_zone(kind *unused, void *in) {
    release_struct(&zone_kind, in);
}

static kind preset_zone_kind = {
    .wanted = "a Zone", .size = sizeof(jib_zone), .read = read_zone, .release = release_zone};

static bool read_zones(kind *list, PyObject *value, void *out) {
    named_array *zones = out;
    PyObject *items = tuple_of(value);
    if (items && read_array(list, items, &zones->parts))
        zones->names = PyTuple_New(zones->parts.count);
    for (int32_t i = 0; zones->names && i < zones->parts.count; i++)
        put_item(&zones->names, i, PySequence_GetItem(PyTuple_GetItem(items, i), -1));
    Py_XDECREF(items);
    return zones->names;
}

static PyObject *make_zones(kind *unused, const void *in) {
    const named_array *zones = in;
    const jib_zone *first = zones->parts.items;
    PyObject *all = PyTuple_New(zones->parts.count);
    for (int32_t i = 0; all && i < zones->parts.count; i++)
        put_item(&all, i, labelled(MAKE(zone, first + i), zones->names, i));
    return all;
}

static void release_named(kind *list, void *in) {
    release_array(list, in);
    Py_XDECREF(((named_array *)in)->names);
}

#define NAMED_KIND(of, reader, maker)                                                              \
    {                                                                                              \
        .wanted = "a list", .read = (reader), .make = (maker), .release = release_named,           \
        .item = (of)                                                                               \
    }

static kind rooms_kind = NAMED_KIND(&rect_kind, read_array, make_array);
static kind zones_kind = NAMED_KIND(&preset_zone_kind, read_zones, make_zones);
static kind cues_kind = ARRAY_KIND(&cue_kind);
static kind rails_kind = ARRAY_KIND(&rail_kind);
static kind polygons_kind = ARRAY_KIND(&vec2_array_kind);

static field parts[] = {DEFAULTED(rooms, rooms),       DEFAULTED(zones, zones),
                        DEFAULTED(cues, cues),         DEFAULTED(rails, rails),
                        DEFAULTED(polygons, polygons), {0}};

enum { PART_COUNT = sizeof parts / sizeof parts[0] - 1 };

PyGetSetDef level_properties[] = {
    {"rooms", get_field, NULL, NULL, &parts[0]},    {"zones", get_field, NULL, NULL, &parts[1]},
    {"cues", get_field, NULL, NULL, &parts[2]},     {"rails", get_field, NULL, NULL, &parts[3]},
    {"polygons", get_field, NULL, NULL, &parts[4]}, {0}};

kind level_kind = BOX_KIND("Level", struct inputs);

/* Borrows from the argument. */
static bool read_level_pointer(kind *unused, PyObject *value, void *out) {
    if (!PyObject_TypeCheck(value, (PyTypeObject *)level_kind.type))
        return false;
    *(const jib_level **)out = &((struct inputs *)unbox(value))->level;
    return true;
}

kind level_pointer_kind = {.wanted = "a Level", .read = read_level_pointer};

#define PART(part, from) .part##s = (from).items, .part##_count = (from).count

static PyObject *refuse_level(jib_status status, const jib_problem *problem) {
    char place[80] = "";
    if (problem->has_crossing)
        PyOS_snprintf(place, sizeof place, ", as it does at (%.9g, %.9g)", problem->crossing.x,
                      problem->crossing.y);
    return fail(status, "%s[%d] %s%s", problem->key, problem->index, problem->rule, place);
}

static PyObject *make_level(struct inputs in, bool may_cross) {
    in.level = (jib_level){PART(room, in.rooms.parts), PART(zone, in.zones.parts),
                           PART(cue, in.cues), PART(rail, in.rails), PART(polygon, in.polygons)};
    in.zones.names = in.zones.names ? in.zones.names : PyTuple_New(0);
    jib_problem problem;
    jib_status status = jib_level_validate(&in.level, &problem);
    PyObject *level = status == JIB_OK || (may_cross && problem.has_crossing)
                          ? make_box(&level_kind, &in)
                          : refuse_level(status, &problem);
    if (!level)
        release_fields(parts, &in);
    return level;
}

PyObject *new_level(PyTypeObject *type, PyObject *given, PyObject *keywords) {
    struct inputs in = {0};
    return parse_constructor("Level", parts, given, keywords, &in) ? make_level(in, false) : NULL;
}

/* A level from a map or a pickle opens though an outline crosses itself. The names of its rooms
 * may follow its parts. */
PyObject *core_stored_level(CALL) {
    struct inputs in = {0};
    if (count == PART_COUNT + 1 && PyTuple_Check(given[PART_COUNT]))
        in.rooms.names = Py_NewRef(given[--count]);
    return PARSE("Level", parts, &in) ? make_level(in, true) : NULL;
}

void free_level(PyObject *self) {
    PyObject *type = (PyObject *)Py_TYPE(self);
    release_fields(parts, unbox(self));
    PyObject_Free(self);
    Py_DECREF(type);
}

/* The arguments of _stored_level(). */
static PyObject *make_parts(const struct inputs *in) {
    PyObject *all = PyTuple_New(PART_COUNT + 1);
    for (int i = 0; all && parts[i].name; i++)
        put_item(&all, i, make_field(&parts[i], in));
    put_item(&all, PART_COUNT, in->rooms.names ? Py_NewRef(in->rooms.names) : PyTuple_New(0));
    return all;
}

PyObject *level_reduce(CALL) {
    PyObject *core = PyImport_ImportModule("jib2d._core");
    PyObject *make = core ? PyObject_GetAttrString(core, "_stored_level") : NULL;
    Py_XDECREF(core);
    return make ? Py_BuildValue("NN", make, make_parts(unbox(self))) : NULL;
}

static PyObject *make_names(const char *const *names, int32_t count) {
    PyObject *all = PyTuple_New(count);
    for (int32_t i = 0; all && i < count; i++)
        put_item(&all, i, PyUnicode_DecodeUTF8(names[i], (Py_ssize_t)strlen(names[i]), "replace"));
    return all;
}

#define ITEMS(part)                                                                                \
    { (void *)level->part##s, level->part##_count }

/* The fields of a jib2d.Map. */
static PyObject *make_map(PyObject *core, const jib_level_file *file) {
    const jib_level *level = &file->level;
    level_names names = {make_names(file->room_names, level->room_count), NULL};
    names.zones = names.rooms ? make_names(file->zone_names, level->zone_count) : NULL;
    struct inputs in = {{ITEMS(room), names.rooms},
                        {ITEMS(zone), names.zones},
                        ITEMS(cue),
                        ITEMS(rail),
                        ITEMS(polygon),
                        *level};
    PyObject *arguments = names.zones ? make_parts(&in) : NULL;
    PyObject *made = arguments ? PyObject_CallMethod(core, "_stored_level", "O", arguments) : NULL;
    PyObject *map =
        !made
            ? NULL
            : Py_BuildValue("NNNOO",
                            file->bounds.width > 0 ? MAKE(rect, &file->bounds) : Py_NewRef(Py_None),
                            made, file->has_start ? MAKE(vec2, &file->start) : Py_NewRef(Py_None),
                            names.rooms, names.zones);
    Py_XDECREF(arguments);
    Py_XDECREF(names.rooms);
    Py_XDECREF(names.zones);
    return map;
}

PyObject *core_parse_map(CALL) {
    struct inputs {
        const char *text, *name;
        double units_per_pixel;
        bool y_up;
        jib_vec2 origin;
    } in;
    static const field fields[] = {
        REQUIRED(text, text), REQUIRED(name, text),   REQUIRED(units_per_pixel, number),
        REQUIRED(y_up, bool), REQUIRED(origin, vec2), {0}};
    if (!PARSE("parse_map", fields, &in))
        return NULL;
    size_t size = strlen(in.text), capacity = jib_level_memory(in.text, size);
    void *memory = PyMem_Malloc(capacity);
    if (!memory)
        return PyErr_NoMemory();
    jib_file_error error;
    jib_map_units units = {in.units_per_pixel, in.origin, in.y_up};
    jib_level_file *file = jib_level_parse(memory, capacity, in.text, size, in.name, &error);
    PyObject *map = file && jib_level_to_units(file, &units, in.name, &error)
                        ? make_map(self, file)
                        : fail(file ? JIB_BAD_VALUE : JIB_BAD_LEVEL, "%s", error.text);
    PyMem_Free(memory);
    return map;
}

PyObject *core_is_editor_map(CALL) {
    struct inputs {
        const char *text;
    } in;
    static const field fields[] = {REQUIRED(text, text), {0}};
    return PARSE("load_map", fields, &in)
               ? PyBool_FromLong(jib_level_is_map(in.text, strlen(in.text)))
               : NULL;
}
