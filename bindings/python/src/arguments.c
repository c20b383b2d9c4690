/* Matching a call's arguments to its parameters, and raising errors. */
#include "binding.h"

PyObject *error_type;

PyObject *fail(jib_status status, const char *format, ...) {
    va_list values;
    va_start(values, format);
    PyObject *error = PyObject_CallFunction(error_type, "N", PyUnicode_FromFormatV(format, values));
    va_end(values);
    PyObject *name = error ? PyUnicode_FromString(jib_status_name(status)) : NULL;
    if (name && PyObject_SetAttrString(error, "status", name) == 0)
        PyErr_SetObject(error_type, error);
    Py_XDECREF(name);
    Py_XDECREF(error);
    return NULL;
}

PyObject *checked(jib_status status) {
    return status == JIB_OK ? Py_NewRef(Py_None) : fail(status, "%s", jib_status_message(status));
}

int initialised(PyObject *result) {
    int status = result ? 0 : -1;
    Py_XDECREF(result);
    return status;
}

static bool mark_given(const field *part, PyObject *value, char *base) {
    if (part->flag)
        *(bool *)(base + part->flag - 1) = true;
    if (part->count)
        *(int32_t *)(base + part->count - 1) = (int32_t)PySequence_Size(value);
    return true;
}

bool read_field(const char *where, const field *part, PyObject *value, void *base) {
    if ((part->optional || part->flag) && (!value || value == Py_None))
        return true;
    if (!value) {
        PyErr_Format(PyExc_TypeError, "%s() needs the argument '%s'", where, part->name);
        return false;
    }
    if (part->kind->read(part->kind, value, (char *)base + part->offset))
        return mark_given(part, value, base);
    if (!PyErr_Occurred())
        PyErr_Format(PyExc_TypeError, "%s(): %s must be %s, not %.80R", where, part->name,
                     part->kind->wanted, value);
    return false;
}

PyObject *make_field(const field *part, const void *base) {
    const char *bytes = base;
    if (part->flag && !*(const bool *)(bytes + part->flag - 1))
        Py_RETURN_NONE;
    if (!part->kind->length)
        return part->kind->make(part->kind, bytes + part->offset);
    int32_t count = part->count ? *(const int32_t *)(bytes + part->count - 1) : part->kind->length;
    return make_array(part->kind, &(array){(void *)(bytes + part->offset), count});
}

void release_fields(const field *fields, void *base) {
    for (; fields->name; fields++)
        if (fields->kind->release)
            fields->kind->release(fields->kind, (char *)base + fields->offset);
}

static bool read_fields(const char *name, const field *fields, PyObject **values, void *out) {
    for (int i = 0; fields[i].name; i++)
        if (!read_field(name, &fields[i], values[i], out)) {
            release_fields(fields, out);
            return false;
        }
    return true;
}

static bool count_fits(const char *name, const field *fields, Py_ssize_t count) {
    for (int i = 0; i < count; i++)
        if (!fields[i].name) {
            PyErr_Format(PyExc_TypeError, "%s() takes at most %d arguments", name, i);
            return false;
        }
    return true;
}

static bool place_keyword(const char *name, const field *fields, PyObject *keyword, PyObject *value,
                          PyObject **values) {
    int i = 0;
    while (fields[i].name && PyUnicode_CompareWithASCIIString(keyword, fields[i].name) != 0)
        i++;
    if (fields[i].name && !values[i]) {
        values[i] = value;
        return true;
    }
    PyErr_Format(PyExc_TypeError, "%s() got %s argument %R", name,
                 fields[i].name ? "two values for" : "an unexpected keyword", keyword);
    return false;
}

/* The stable ABI has no parser for the fast calling convention. */
bool parse_call(const char *name, const field *fields, PyObject *const *given, Py_ssize_t count,
                PyObject *keywords, void *out) {
    PyObject *values[MAX_FIELDS] = {0};
    if (!count_fits(name, fields, count))
        return false;
    for (Py_ssize_t i = 0; i < count; i++)
        values[i] = given[i];
    for (Py_ssize_t i = 0, named = keywords ? PyTuple_Size(keywords) : 0; i < named; i++)
        if (!place_keyword(name, fields, PyTuple_GetItem(keywords, i), given[count + i], values))
            return false;
    return read_fields(name, fields, values, out);
}

bool parse_constructor(const char *name, const field *fields, PyObject *given, PyObject *keywords,
                       void *out) {
    PyObject *values[MAX_FIELDS] = {0}, *keyword, *value;
    if (!count_fits(name, fields, PyTuple_Size(given)))
        return false;
    for (Py_ssize_t i = 0; i < PyTuple_Size(given); i++)
        values[i] = PyTuple_GetItem(given, i);
    if (keywords && !PyArg_ValidateKeywordArguments(keywords))
        return false;
    for (Py_ssize_t at = 0; keywords && PyDict_Next(keywords, &at, &keyword, &value);)
        if (!place_keyword(name, fields, keyword, value, values))
            return false;
    return read_fields(name, fields, values, out);
}
