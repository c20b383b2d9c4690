/* Zones by name, and the results that hold names. Each update passes its own level, so a camera
 * keeps the names of the last one. */
#include "binding.h"

static naming *naming_of(PyObject *camera) {
    return &((camera_box *)unbox(camera))->naming;
}

/* `waiting` is taken, and the names are borrowed. */
static void set_naming(PyObject *camera, level_names names, PyObject *waiting) {
    naming old = *naming_of(camera);
    *naming_of(camera) = (naming){{Py_XNewRef(names.rooms), Py_XNewRef(names.zones)}, waiting};
    Py_XDECREF(old.names.rooms);
    Py_XDECREF(old.names.zones);
    Py_XDECREF(old.waiting);
}

void forget_level(PyObject *camera) {
    set_naming(camera, (level_names){0}, NULL);
}

static PyObject *or_none(PyObject *value) {
    return value ? value : Py_None;
}

PyObject *save_naming(PyObject *camera) {
    const naming *own = naming_of(camera);
    return Py_BuildValue("OON", or_none(own->names.rooms), or_none(own->names.zones),
                         own->waiting ? PyDict_Copy(own->waiting) : Py_NewRef(Py_None));
}

bool load_naming(PyObject *camera, PyObject *saved) {
    PyObject *rooms, *zones, *waiting;
    if (!PyArg_ParseTuple(saved, "OOO", &rooms, &zones, &waiting))
        return false;
    level_names names = {PyTuple_Check(rooms) ? rooms : NULL, PyTuple_Check(zones) ? zones : NULL};
    set_naming(camera, names, PyDict_Check(waiting) ? Py_NewRef(waiting) : NULL);
    return true;
}

/* The first index from `start` on that has this name, or -1. */
static int32_t find_name(PyObject *names, PyObject *name, int32_t start) {
    for (int32_t i = start; i < PyTuple_Size(names); i++) {
        PyObject *each = PyTuple_GetItem(names, i);
        if (is_name(each) && PyUnicode_Compare(each, name) == 0)
            return i;
    }
    return -1;
}

static PyObject *refuse_name(PyObject *names, PyObject *name) {
    PyObject *known = PyList_New(0);
    for (int32_t i = 0; known && i < PyTuple_Size(names); i++) {
        PyObject *each = PyTuple_GetItem(names, i);
        if (is_name(each) && find_name(names, each, 0) == i && PyList_Append(known, each) < 0)
            Py_CLEAR(known);
    }
    if (known)
        fail(JIB_BAD_VALUE, "no zone is named %R; the level's names are %R", name, known);
    Py_XDECREF(known);
    return NULL;
}

typedef struct zone_key {
    PyObject *name; /* borrowed; NULL for an index */
    int32_t index;
} zone_key;

static bool read_zone_key(kind *unused, PyObject *value, void *out) {
    zone_key *key = out;
    key->name = PyUnicode_Check(value) ? value : NULL;
    return key->name || integer_kind.read(&integer_kind, value, &key->index);
}

static kind zone_key_kind = {.wanted = "a whole number of 32 bits, or a name",
                             .read = read_zone_key};

static PyObject *switch_zone(PyObject *camera, PyObject *names, zone_key key, bool on) {
    int32_t index = key.name ? find_name(names, key.name, 0) : key.index;
    if (key.name && index < 0)
        return refuse_name(names, key.name);
    PyObject *result = checked(jib_camera_switch_zone(unbox(camera), index, on));
    keep_recording(camera);
    return result;
}

/* The dict keeps the order of each zone's last switch. It takes `zone`. */
static bool wait_for_level(naming *own, PyObject *zone, bool on) {
    if (zone && !own->waiting)
        own->waiting = PyDict_New();
    bool kept =
        zone && own->waiting &&
        (PyDict_Contains(own->waiting, zone) == 0 || PyDict_DelItem(own->waiting, zone) == 0) &&
        PyDict_SetItem(own->waiting, zone, on ? Py_True : Py_False) == 0;
    Py_XDECREF(zone);
    return kept;
}

PyObject *camera_switch_zone(CALL) {
    struct inputs {
        zone_key zone;
        bool on;
        const jib_level *level;
    } in = {.on = true};
    static const field fields[] = {
        REQUIRED(zone, zone_key), DEFAULTED(on, bool), DEFAULTED(level, level_pointer), {0}};
    if (!PARSE("switch_zone", fields, &in))
        return NULL;
    naming *own = naming_of(self);
    PyObject *names = in.level ? names_of(in.level).zones : own->names.zones;
    PyObject *result =
        in.zone.name && !names ? Py_NewRef(Py_None) : switch_zone(self, names, in.zone, in.on);
    /* An index may be that of a name that waits, so it is switched again in its turn. */
    bool waits = result && (own->waiting || (in.zone.name && !names));
    if (waits &&
        !wait_for_level(
            own, in.zone.name ? Py_NewRef(in.zone.name) : PyLong_FromLong(in.zone.index), in.on))
        Py_CLEAR(result);
    return result;
}

/* A switch that fails is dropped, so that the next update goes on with the others. */
static bool switch_waiting(PyObject *camera, PyObject *names, PyObject *waiting) {
    PyObject *zone, *on;
    for (Py_ssize_t at = 0; PyDict_Next(waiting, &at, &zone, &on); at = 0) {
        zone_key key;
        bool is_on = on == Py_True;
        Py_INCREF(zone);
        bool taken = PyDict_DelItem(waiting, zone) == 0 && read_zone_key(NULL, zone, &key);
        PyObject *result = taken ? switch_zone(camera, names, key, is_on) : NULL;
        Py_DECREF(zone);
        if (!result)
            return false;
        Py_DECREF(result);
    }
    return true;
}

bool meet_level(PyObject *camera, const jib_level *level) {
    const naming *own = naming_of(camera);
    level_names names = names_of(level);
    if (own->waiting && !switch_waiting(camera, names.zones, own->waiting))
        return false;
    if (own->waiting || own->names.rooms != names.rooms || own->names.zones != names.zones)
        set_naming(camera, names, NULL);
    return true;
}

PyObject *camera_in_zone(CALL) {
    struct inputs {
        zone_key zone;
    } in;
    static const field fields[] = {REQUIRED(zone, zone_key), {0}};
    if (!PARSE("in_zone", fields, &in))
        return NULL;
    PyObject *names = naming_of(self)->names.zones, *name = in.zone.name;
    if (!name || !names)
        return PyBool_FromLong(!name && jib_camera_in_zone(unbox(self), in.zone.index));
    int32_t index = find_name(names, name, 0);
    if (index < 0)
        return refuse_name(names, name);
    while (index >= 0 && !jib_camera_in_zone(unbox(self), index))
        index = find_name(names, name, index + 1);
    return PyBool_FromLong(index >= 0);
}

PyObject *camera_live(PyObject *self, void *unused) {
    jib_live live = jib_camera_live(unbox(self));
    return labelled(MAKE(live, &live), naming_of(self)->names.zones, live.zone);
}

static PyObject *make_event(level_names names, jib_camera_event event) {
    PyObject *own = event.kind & (JIB_ON_ROOM_ENTERED | JIB_ON_ROOM_LEFT)   ? names.rooms
                    : event.kind & (JIB_ON_ZONE_ENTERED | JIB_ON_ZONE_LEFT) ? names.zones
                                                                            : NULL;
    return labelled(MAKE(camera_event, &event), own, event.index);
}

/* Python has one empty tuple, so an update with no events allocates nothing. */
PyObject *camera_events(PyObject *self, void *unused) {
    const jib_camera *camera = unbox(self);
    int32_t count = jib_camera_event_count(camera);
    PyObject *all = PyTuple_New(count);
    for (int32_t i = 0; all && i < count; i++)
        put_item(&all, i, make_event(naming_of(self)->names, jib_camera_event_at(camera, i)));
    return all;
}
