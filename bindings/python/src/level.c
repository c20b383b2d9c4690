/* A Level owns copies of its parts, so nothing that the game does can leave it dangling. */
#include "binding.h"

_Static_assert(sizeof(jib_polygon) == sizeof(array) &&
                   offsetof(jib_polygon, point_count) == offsetof(array, count) &&
                   offsetof(jib_rail, point_count) == offsetof(array, count),
               "points are read as an array");

struct inputs {
    array rooms, zones, cues, rails, polygons;
    jib_level level;
};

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

static PyObject *make_zone(kind *unused, const void *in) {
    return MAKE(zone, in);
}

static void release_zone(kind *unused, void *in) {
    release_struct(&zone_kind, in);
}

static kind named_zone_kind = {.wanted = "a Zone",
                               .size = sizeof(jib_zone),
                               .read = read_zone,
                               .make = make_zone,
                               .release = release_zone};

static kind rooms_kind = ARRAY_KIND(&rect_kind);
static kind zones_kind = ARRAY_KIND(&named_zone_kind);
static kind cues_kind = ARRAY_KIND(&cue_kind);
static kind rails_kind = ARRAY_KIND(&rail_kind);
static kind polygons_kind = ARRAY_KIND(&vec2_array_kind);

static field parts[] = {DEFAULTED(rooms, rooms),       DEFAULTED(zones, zones),
                        DEFAULTED(cues, cues),         DEFAULTED(rails, rails),
                        DEFAULTED(polygons, polygons), {0}};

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

#define PART(part) .part##s = in.part##s.items, .part##_count = in.part##s.count

static PyObject *refuse_level(jib_status status, const jib_problem *problem) {
    char place[80] = "";
    if (problem->has_crossing)
        PyOS_snprintf(place, sizeof place, ", as it does at (%.9g, %.9g)", problem->crossing.x,
                      problem->crossing.y);
    return fail(status, "%s[%d] %s%s", problem->key, problem->index, problem->rule, place);
}

static PyObject *make_level(struct inputs in, bool may_cross) {
    in.level = (jib_level){PART(room), PART(zone), PART(cue), PART(rail), PART(polygon)};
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

/* A level from a map or a pickle opens though an outline crosses itself. */
PyObject *core_stored_level(CALL) {
    struct inputs in = {0};
    return PARSE("Level", parts, &in) ? make_level(in, true) : NULL;
}

void free_level(PyObject *self) {
    PyObject *type = (PyObject *)Py_TYPE(self);
    release_fields(parts, unbox(self));
    PyObject_Free(self);
    Py_DECREF(type);
}

static PyObject *make_parts(const struct inputs *in) {
    PyObject *all = PyTuple_New(sizeof parts / sizeof parts[0] - 1);
    for (int i = 0; all && parts[i].name; i++)
        put_item(&all, i, make_field(&parts[i], in));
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
    struct inputs in = {ITEMS(room), ITEMS(zone), ITEMS(cue), ITEMS(rail), ITEMS(polygon), *level};
    PyObject *arguments = make_parts(&in);
    PyObject *made = arguments ? PyObject_CallMethod(core, "_stored_level", "O", arguments) : NULL;
    Py_XDECREF(arguments);
    if (!made)
        return NULL;
    return Py_BuildValue("NNNNN",
                         file->bounds.width > 0 ? MAKE(rect, &file->bounds) : Py_NewRef(Py_None),
                         made, file->has_start ? MAKE(vec2, &file->start) : Py_NewRef(Py_None),
                         make_names(file->room_names, level->room_count),
                         make_names(file->zone_names, level->zone_count));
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
