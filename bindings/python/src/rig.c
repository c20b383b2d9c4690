/* A rig is a preset's name, or a dict shaped as a rig file. The parameter table drives it all. */
#include "binding.h"

#define LONGEST_KEY 96

static bool read_preset(PyObject *value, jib_rig *rig) {
    const char *name;
    if (!text_kind.read(&text_kind, value, &name))
        return false;
    *rig = jib_preset(name);
    return jib_rig_validate(rig, NULL) == JIB_OK ||
           fail(JIB_UNKNOWN_PRESET, "no preset is named %.80R: see jib2d.presets()", value);
}

static bool read_setting(const jib_param *param, PyObject *value, jib_vec2 *out) {
    if (param->type == JIB_PARAM_CHOICE) {
        while (PyUnicode_Check(value) && param->choices[(int)out->x] &&
               PyUnicode_CompareWithASCIIString(value, param->choices[(int)out->x]) != 0)
            out->x++;
        return PyUnicode_Check(value);
    }
    if (PyBool_Check(value) != (param->type == JIB_PARAM_BOOL))
        return false;
    if (PySequence_Check(value))
        return param->type == JIB_PARAM_PAIR && vec2_kind.read(&vec2_kind, value, out);
    bool read = number_kind.read(&number_kind, value, &out->x);
    out->y = out->x;
    return read;
}

static bool set_key(jib_rig *rig, const jib_param *param, PyObject *value) {
    jib_vec2 setting = {0};
    if (value == Py_None && param->default_value.x == JIB_OFF)
        setting = param->default_value;
    else if (!read_setting(param, value, &setting) || setting.x == JIB_OFF)
        setting.x = NAN;
    if (jib_rig_set(rig, param->key, setting) == JIB_OK)
        return true;
    const char *shape = param->type == JIB_PARAM_PAIR ? " (a number, or [x, y])" : "";
    return !PyErr_Occurred() &&
           fail(JIB_BAD_RIG, "%s%s %s, not %.80R", param->key, shape, param->rule, value);
}

static bool check_version(PyObject *value) {
    int32_t version = 0;
    if (PyBool_Check(value) || !integer_kind.read(&integer_kind, value, &version) ||
        version != JIB_RIG_VERSION)
        return !PyErr_Occurred() &&
               fail(JIB_BAD_RIG, "version must be %d, not %.80R", JIB_RIG_VERSION, value);
    return true;
}

static bool is_section(const char *key) {
    size_t length = strlen(key);
    for (int32_t i = 0; i < jib_param_count(); i++)
        if (strncmp(jib_param_at(i)->key, key, length) == 0 && jib_param_at(i)->key[length] == '.')
            return true;
    return false;
}

typedef struct rig_reader {
    jib_rig *rig;
    PyObject *root;
} rig_reader;

static bool read_section(rig_reader reader, const char *section, PyObject *dict);

static bool read_entry(rig_reader reader, const char *key, PyObject *value) {
    const jib_param *param = jib_param_find(key);
    if (param)
        return set_key(reader.rig, param, value);
    if (strcmp(key, "$schema") == 0)
        return PyUnicode_Check(value) || fail(JIB_BAD_RIG, "$schema must be a string");
    if (strcmp(key, "version") == 0)
        return check_version(value);
    if (!is_section(key))
        return fail(JIB_UNKNOWN_KEY, "unknown key \"%s\"; did you mean \"%s\"?", key,
                    jib_param_nearest(key)->key);
    if (!PyDict_Check(value))
        return fail(JIB_BAD_RIG, "%s must be a dict, not %.80R", key, value);
    return read_section(reader, key, value);
}

static bool read_section(rig_reader reader, const char *section, PyObject *dict) {
    PyObject *name, *value;
    bool read = true;
    for (Py_ssize_t at = 0; read && PyDict_Next(dict, &at, &name, &value);) {
        const char *text;
        char key[LONGEST_KEY];
        if (!text_kind.read(&text_kind, name, &text))
            return !PyErr_Occurred() && fail(JIB_UNKNOWN_KEY, "unknown key %.80R", name);
        PyOS_snprintf(key, sizeof key, "%s%s%s", section, *section ? "." : "", text);
        if (*section && PyDict_GetItemString(reader.root, key))
            return fail(JIB_BAD_RIG, "%s is given twice: alone, and inside \"%s\"", key, section);
        Py_INCREF(value);
        read = read_entry(reader, key, value);
        Py_DECREF(value);
    }
    return read;
}

static bool read_rig(kind *unused, PyObject *value, void *out) {
    jib_rig *rig = out;
    jib_problem problem;
    if (!PyDict_Check(value))
        return read_preset(value, rig);
    *rig = jib_rig_default();
    return read_section((rig_reader){rig, value}, "", value) &&
           (jib_rig_validate(rig, &problem) == JIB_OK ||
            fail(JIB_BAD_RIG, "%s %s", problem.key, problem.rule));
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

/* Takes `value`. An absent key is left out, but its section is there to add it to. */
static bool put_setting(PyObject *dict, const char *key, PyObject *value) {
    const char *dot = strchr(key, '.');
    PyObject *section = !value ? NULL
                        : dot  ? PyObject_CallMethod(dict, "setdefault", "s#{}", key, dot - key)
                               : Py_NewRef(dict);
    bool put = section &&
               (value == Py_None || PyDict_SetItemString(section, dot ? dot + 1 : key, value) == 0);
    Py_XDECREF(section);
    Py_XDECREF(value);
    return put;
}

static PyObject *make_rig(kind *unused, const void *in) {
    PyObject *dict = Py_BuildValue("{si}", "version", JIB_RIG_VERSION);
    for (int32_t i = 0; dict && i < jib_param_count(); i++) {
        const jib_param *param = jib_param_at(i);
        jib_vec2 value;
        jib_rig_get(in, param->key, &value);
        if (!put_setting(dict, param->key, make_setting(param, value)))
            Py_CLEAR(dict);
    }
    return dict;
}

kind rig_kind = {.wanted = "a preset's name or a dict",
                 .size = sizeof(jib_rig),
                 .read = read_rig,
                 .make = make_rig};

PyObject *core_make_rig(CALL) {
    struct inputs {
        jib_rig rig;
    } in = {jib_rig_default()};
    static const field fields[] = {DEFAULTED(rig, rig), {0}};
    return PARSE("make_rig", fields, &in) ? make_rig(NULL, &in.rig) : NULL;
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
