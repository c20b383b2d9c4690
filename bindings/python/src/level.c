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

static kind rooms_kind = ARRAY_KIND(&rect_kind);
static kind zones_kind = ARRAY_KIND(&zone_kind);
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

PyObject *new_level(PyTypeObject *type, PyObject *given, PyObject *keywords) {
    struct inputs in = {0};
    if (!parse_constructor("Level", parts, given, keywords, &in))
        return NULL;
    in.level = (jib_level){PART(room), PART(zone), PART(cue), PART(rail), PART(polygon)};
    jib_problem problem;
    jib_status status = jib_level_validate(&in.level, &problem);
    PyObject *level = status == JIB_OK
                          ? make_box(&level_kind, &in)
                          : fail(status, "%s[%d] %s", problem.key, problem.index, problem.rule);
    if (!level)
        release_fields(parts, &in);
    return level;
}

void free_level(PyObject *self) {
    PyObject *type = (PyObject *)Py_TYPE(self);
    release_fields(parts, unbox(self));
    PyObject_Free(self);
    Py_DECREF(type);
}

PyObject *level_reduce(CALL) {
    PyObject *arguments = PyTuple_New(sizeof parts / sizeof parts[0] - 1);
    for (int i = 0; arguments && parts[i].name; i++)
        put_item(&arguments, i, get_field(self, &parts[i]));
    return Py_BuildValue("ON", Py_TYPE(self), arguments);
}
