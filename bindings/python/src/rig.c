/* A rig is a preset's name, or a dict shaped as a rig file. The library reads its keys. */
#include "binding.h"

static bool read_preset(PyObject *value, jib_rig *rig) {
    const char *name;
    if (!text_kind.read(&text_kind, value, &name))
        return false;
    *rig = jib_preset(name);
    return jib_rig_validate(rig, NULL) == JIB_OK ||
           fail(JIB_UNKNOWN_PRESET, "no preset is named %.80R: see jib2d.presets()", value);
}

/* Gives the library's own copy of the name, which outlives the argument. */
static bool read_preset_name(kind *unused, PyObject *value, void *out) {
    jib_rig rig;
    if (!read_preset(value, &rig))
        return false;
    for (int32_t i = 0; i < jib_preset_count(); i++)
        if (PyUnicode_CompareWithASCIIString(value, jib_preset_name(i)) == 0)
            *(const char **)out = jib_preset_name(i);
    return true;
}

static PyObject *make_preset_name(kind *unused, const void *in) {
    return MAKE(text, in);
}

kind preset_kind = {.wanted = "a preset's name",
                    .size = sizeof(const char *),
                    .read = read_preset_name,
                    .make = make_preset_name};

static bool is_pair(PyObject *value, jib_vec2 *pair) {
    bool numbers = vec2_kind.read(&vec2_kind, value, pair);
    for (Py_ssize_t i = 0; numbers && i < 2; i++) {
        PyObject *item = PySequence_GetItem(value, i);
        numbers = item && !PyBool_Check(item);
        Py_XDECREF(item);
    }
    return numbers;
}

/* (x, None) or (None, y). */
static int32_t sort_half_pair(PyObject *value, jib_vec2 *pair) {
    PyObject *items = PySequence_Size(value) == 2 ? PySequence_Tuple(value) : NULL;
    int32_t sort = JIB_VALUE_OTHER;
    for (int axis = 0; items && PyTuple_Size(items) == 2 && axis < 2; axis++) {
        PyObject *item = PyTuple_GetItem(items, axis);
        if (PyTuple_GetItem(items, !axis) == Py_None && !PyBool_Check(item) &&
            number_kind.read(&number_kind, item, axis ? &pair->y : &pair->x))
            sort = axis ? JIB_VALUE_ONLY_Y : JIB_VALUE_ONLY_X;
    }
    Py_XDECREF(items);
    return sort;
}

static int32_t sort_value(PyObject *value, jib_value *out) {
    out->number.x = value == Py_True;
    if (value == Py_None || PyBool_Check(value))
        return value == Py_None ? JIB_VALUE_NULL : JIB_VALUE_BOOL;
    if (PyDict_Check(value))
        return JIB_VALUE_OBJECT;
    if (PyUnicode_Check(value))
        return text_kind.read(&text_kind, value, &out->text) ? JIB_VALUE_TEXT : JIB_VALUE_OTHER;
    if (PySequence_Check(value))
        return is_pair(value, &out->number) ? JIB_VALUE_PAIR
               : PyErr_Occurred()           ? JIB_VALUE_OTHER
                                            : sort_half_pair(value, &out->number);
    bool is_number = number_kind.read(&number_kind, value, &out->number.x);
    return is_number ? JIB_VALUE_NUMBER : JIB_VALUE_OTHER;
}

static bool add_member(jib_rig_reader *reader, const char *group, const char *name,
                       PyObject *given) {
    jib_value value = {.text = "a dict"};
    value.kind = sort_value(given, &value);
    PyObject *shown = NULL;
    if (!PyErr_Occurred() && value.kind != JIB_VALUE_TEXT && value.kind != JIB_VALUE_OBJECT) {
        shown = PyObject_Repr(given);
        value.text = shown ? PyUnicode_AsUTF8AndSize(shown, NULL) : NULL;
    }
    if (!PyErr_Occurred())
        jib_rig_reader_add(reader, group, name, &value);
    Py_XDECREF(shown);
    return !PyErr_Occurred();
}

/* Through a list of the items, as a value's own methods might change the dict. */
static bool add_members(jib_rig_reader *reader, const char *group, PyObject *dict) {
    PyObject *items = PyDict_Items(dict);
    bool added = items != NULL;
    for (Py_ssize_t i = 0; added && i < PyList_Size(items); i++) {
        PyObject *key = PyTuple_GetItem(PyList_GetItem(items, i), 0);
        PyObject *value = PyTuple_GetItem(PyList_GetItem(items, i), 1);
        const char *name;
        if (!text_kind.read(&text_kind, key, &name))
            added = !PyErr_Occurred() && fail(JIB_UNKNOWN_KEY, "unknown key %.80R", key);
        else
            added = add_member(reader, group, name, value) &&
                    (group || !PyDict_Check(value) || add_members(reader, name, value));
    }
    Py_XDECREF(items);
    return added;
}

/* Lays a dict's keys over `rig` unless that is NULL, and leaves them in `reader`. */
static bool read_keys(PyObject *value, jib_rig_reader *reader, jib_rig *rig) {
    if (!PyDict_Check(value) || !add_members(reader, NULL, value))
        return false;
    jib_status status = jib_rig_reader_finish(reader, rig);
    return status == JIB_OK || fail(status, "%s", reader->error.text);
}

/* A dict goes over the rig that is in `out` already. */
static bool read_tuning(kind *unused, PyObject *value, void *out) {
    jib_rig_reader reader = {0};
    return PyDict_Check(value) ? read_keys(value, &reader, out) : read_preset(value, out);
}

static bool read_rig(kind *unused, PyObject *value, void *out) {
    *(jib_rig *)out = jib_rig_default();
    return read_tuning(NULL, value, out);
}

static bool read_patch(kind *unused, PyObject *value, void *out) {
    jib_rig_reader reader = {0};
    bool read = read_keys(value, &reader, NULL);
    *(jib_patch *)out = reader.patch;
    return read;
}

static PyObject *make_setting(const jib_param *param, jib_vec2 value) {
    if (value.x == JIB_OFF)
        Py_RETURN_NONE;
    switch (param->type) {
    case JIB_PARAM_PAIR:
        return MAKE(vec2, &value);
    case JIB_PARAM_BOOL:
        return PyBool_FromLong(value.x != 0);
    case JIB_PARAM_INTEGER:
        return PyLong_FromDouble(value.x);
    case JIB_PARAM_CHOICE:
        return PyUnicode_FromString(param->choices[(int)value.x]);
    default:
        return PyFloat_FromDouble(value.x);
    }
}

/* Takes `value`. */
static bool put_setting(PyObject *dict, const char *key, PyObject *value) {
    const char *dot = strchr(key, '.');
    PyObject *section = !value ? NULL
                        : dot  ? PyObject_CallMethod(dict, "setdefault", "s#{}", key, dot - key)
                               : Py_NewRef(dict);
    bool put = section && PyDict_SetItemString(section, dot ? dot + 1 : key, value) == 0;
    Py_XDECREF(section);
    Py_XDECREF(value);
    return put;
}

static PyObject *make_patched(const jib_patch *patch, int32_t row, jib_vec2 value) {
    if (patch && patch->keeps_x[row])
        return Py_BuildValue("(Od)", Py_None, value.y);
    if (patch && patch->keeps_y[row])
        return Py_BuildValue("(dO)", value.x, Py_None);
    return make_setting(jib_param_at(row), value);
}

/* Every key, if `patch` is NULL. */
static PyObject *make_keys(const jib_rig *rig, const jib_patch *patch) {
    PyObject *dict = Py_BuildValue("{si}", "version", JIB_RIG_VERSION);
    for (int32_t i = 0; dict && i < jib_param_count(); i++) {
        const jib_param *param = jib_param_at(i);
        jib_vec2 value;
        jib_rig_get(rig, param->key, &value);
        if ((!patch || patch->given[i]) &&
            !put_setting(dict, param->key, make_patched(patch, i, value)))
            Py_CLEAR(dict);
    }
    return dict;
}

static PyObject *make_rig(kind *unused, const void *in) {
    return make_keys(in, NULL);
}

static PyObject *make_patch(kind *unused, const void *in) {
    const jib_patch *patch = in;
    return make_keys(&patch->rig, patch);
}

#define RIG_LIKE "a preset's name or a dict"
kind rig_kind = {.wanted = RIG_LIKE, .size = sizeof(jib_rig), .read = read_rig, .make = make_rig};
kind tuning_kind = {.wanted = RIG_LIKE, .read = read_tuning};
kind patch_kind = {
    .wanted = "a dict", .size = sizeof(jib_patch), .read = read_patch, .make = make_patch};

static bool read_overrides(kind *unused, PyObject *value, void *out) {
    return read_keys(value, &(jib_rig_reader){0}, out);
}

PyObject *core_make_rig(CALL) {
    struct inputs {
        jib_rig rig;
    } in = {jib_rig_default()};
    static kind overrides_kind = {.wanted = "a dict", .read = read_overrides};
    static const field fields[] = {
        DEFAULTED(rig, rig), {.name = "keys", .kind = &overrides_kind, .optional = true}, {0}};
    return PARSE("make_rig", fields, &in) ? make_rig(NULL, &in.rig) : NULL;
}

PyObject *core_preset_for(CALL) {
    struct inputs {
        const char *name;
        jib_vec2 view, body;
        double run_speed, jump_height, fall_speed, units_per_pixel;
    } in = {0};
    static const field fields[] = {REQUIRED(name, preset),
                                   DEFAULTED(view, vec2),
                                   DEFAULTED(body, vec2),
                                   DEFAULTED(run_speed, number),
                                   DEFAULTED(jump_height, number),
                                   DEFAULTED(fall_speed, number),
                                   DEFAULTED(units_per_pixel, number),
                                   {0}};
    if (!PARSE("preset_for", fields, &in))
        return NULL;
    jib_game game = {in.view,        in.body,       in.run_speed,
                     in.jump_height, in.fall_speed, in.units_per_pixel};
    jib_problem problem;
    jib_status status = jib_preset_check(in.name, &game, &problem);
    if (status != JIB_OK)
        return fail(status, "%s %s", problem.key, problem.rule);
    jib_rig rig = jib_preset_for(in.name, &game);
    return make_rig(NULL, &rig);
}

PyObject *core_presets(CALL) {
    PyObject *rows = PyTuple_New(jib_preset_count());
    for (int32_t i = 0; rows && i < jib_preset_count(); i++)
        put_item(&rows, i, Py_BuildValue("ss", jib_preset_name(i), jib_preset_help(i)));
    return rows;
}

static PyObject *make_choices(const char *const *choices) {
    Py_ssize_t count = 0;
    while (choices && choices[count])
        count++;
    PyObject *names = PyTuple_New(count);
    for (Py_ssize_t i = 0; names && i < count; i++)
        put_item(&names, i, PyUnicode_FromString(choices[i]));
    return names;
}

static PyObject *make_param(const jib_param *row) {
    return Py_BuildValue("ssNsssN(dd)(dd)NN", row->key, row->stage,
                         make_choice(&param_type_kind, &row->type), jib_unit_name(row->unit),
                         row->help, row->rule, make_choices(row->choices), row->min, row->max,
                         row->slider_min, row->slider_max, make_setting(row, row->default_value),
                         make_setting(row, row->suggested));
}

PyObject *core_params(CALL) {
    PyObject *rows = PyTuple_New(jib_param_count());
    for (int32_t i = 0; rows && i < jib_param_count(); i++)
        put_item(&rows, i, make_param(jib_param_at(i)));
    return rows;
}
