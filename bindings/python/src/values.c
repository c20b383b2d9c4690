/* Numbers, points, choices and structs. A struct is a named tuple of jib2d._values. */
#include "binding.h"

/* Leaves the wording of a wrong type to read_field(), which knows the parameter. */
static bool mismatch(void) {
    if (PyErr_ExceptionMatches(PyExc_TypeError) || PyErr_ExceptionMatches(PyExc_LookupError))
        PyErr_Clear();
    return false;
}

static bool read_number(kind *unused, PyObject *value, void *out) {
    double number = PyLong_CheckExact(value) ? PyLong_AsDouble(value) : PyFloat_AsDouble(value);
    if (number == -1 && PyErr_Occurred()) {
        if (!PyErr_ExceptionMatches(PyExc_OverflowError))
            return mismatch();
        PyErr_Clear();
        number = INFINITY; /* for the library to refuse by name */
    }
    *(double *)out = number;
    return true;
}

static bool to_integer(double number, int32_t *out) {
    if (!(number >= INT32_MIN && number <= INT32_MAX && number == (int32_t)number))
        return false;
    *out = (int32_t)number;
    return true;
}

static bool read_integer(kind *unused, PyObject *value, void *out) {
    double number;
    return read_number(NULL, value, &number) && to_integer(number, out);
}

static bool read_bits(kind *unused, PyObject *value, void *out) {
    double number;
    if (!read_number(NULL, value, &number) || !(number >= 0 && number <= UINT32_MAX))
        return false;
    *(uint32_t *)out = (uint32_t)number;
    return *(uint32_t *)out == number;
}

static bool read_index(kind *unused, PyObject *value, void *out) {
    *(int32_t *)out = -1;
    return value == Py_None || read_integer(NULL, value, out);
}

static bool read_bool(kind *unused, PyObject *value, void *out) {
    int truth = PyObject_IsTrue(value);
    *(bool *)out = truth > 0;
    return truth >= 0;
}

/* This and the next borrow from the argument. */
static bool read_text(kind *unused, PyObject *value, void *out) {
    Py_ssize_t length;
    const char *text = PyUnicode_AsUTF8AndSize(value, &length);
    *(const char **)out = text;
    return text ? strlen(text) == (size_t)length : mismatch();
}

static bool read_object(kind *unused, PyObject *value, void *out) {
    *(PyObject **)out = value;
    return true;
}

static bool read_label(kind *unused, PyObject *value, void *out) {
    return PyUnicode_Check(value);
}

static bool has_length(PyObject *value, Py_ssize_t wanted) {
    Py_ssize_t length = PySequence_Size(value);
    return length < 0 ? mismatch() : length == wanted;
}

bool read_numbers(PyObject *value, double *out, Py_ssize_t count) {
    if (!has_length(value, count))
        return false;
    for (Py_ssize_t i = 0; i < count; i++) {
        PyObject *item = PySequence_GetItem(value, i);
        bool read = item ? read_number(NULL, item, &out[i]) : mismatch();
        Py_XDECREF(item);
        if (!read)
            return false;
    }
    return true;
}

static bool read_doubles(kind *doubles, PyObject *value, void *out) {
    return read_numbers(value, out, (Py_ssize_t)(doubles->size / sizeof(double)));
}

static bool read_cell(kind *unused, PyObject *value, void *out) {
    double numbers[2];
    jib_cell *cell = out;
    return read_numbers(value, numbers, 2) && to_integer(numbers[0], &cell->x) &&
           to_integer(numbers[1], &cell->y);
}

bool read_choice(kind *choice, PyObject *value, void *out) {
    if (!PyUnicode_Check(value))
        return false;
    for (int32_t i = 0; choice->choices[i]; i++)
        if (PyUnicode_CompareWithASCIIString(value, choice->choices[i]) == 0) {
            *(int32_t *)out = i;
            return true;
        }
    return fail(JIB_BAD_VALUE, "%.80R is not %s", value, choice->wanted);
}

static Py_ssize_t field_count(const kind *record) {
    Py_ssize_t count = 0;
    while (record->fields[count].name)
        count++;
    return count;
}

bool read_struct(kind *record, PyObject *value, void *out) {
    if (!has_length(value, field_count(record)))
        return false;
    for (Py_ssize_t i = 0; record->fields[i].name; i++) {
        PyObject *item = PySequence_GetItem(value, i);
        bool read = item ? read_field(record->name, &record->fields[i], item, out) : mismatch();
        Py_XDECREF(item);
        if (!read)
            return false;
    }
    return true;
}

void release_struct(kind *record, void *in) {
    release_fields(record->fields, in);
}

void put_item(PyObject **tuple, Py_ssize_t index, PyObject *item) {
    if (!*tuple)
        Py_XDECREF(item);
    else if (!item || PyTuple_SetItem(*tuple, index, item) < 0)
        Py_CLEAR(*tuple);
}

static PyObject *make_number(kind *unused, const void *in) {
    return PyFloat_FromDouble(*(const double *)in);
}

static PyObject *make_float(kind *unused, const void *in) {
    return PyFloat_FromDouble(*(const float *)in);
}

static PyObject *make_integer(kind *unused, const void *in) {
    return PyLong_FromLong(*(const int32_t *)in);
}

/* None, not -1: in Python that would be the last item. */
static PyObject *make_index(kind *unused, const void *in) {
    return *(const int32_t *)in < 0 ? Py_NewRef(Py_None) : make_integer(NULL, in);
}

static PyObject *make_bool(kind *unused, const void *in) {
    return PyBool_FromLong(*(const bool *)in);
}

static PyObject *make_vec2(kind *unused, const void *in) {
    const jib_vec2 *point = in;
    PyObject *pair = PyTuple_New(2);
    put_item(&pair, 0, PyFloat_FromDouble(point->x));
    put_item(&pair, 1, PyFloat_FromDouble(point->y));
    return pair;
}

static PyObject *make_cell(kind *unused, const void *in) {
    const jib_cell *cell = in;
    PyObject *pair = PyTuple_New(2);
    put_item(&pair, 0, PyLong_FromLong(cell->x));
    put_item(&pair, 1, PyLong_FromLong(cell->y));
    return pair;
}

static PyObject *make_bits(kind *unused, const void *in) {
    return PyLong_FromUnsignedLong(*(const uint32_t *)in);
}

static PyObject *make_text(kind *unused, const void *in) {
    return Py_BuildValue("z", *(const char *const *)in);
}

static PyObject *make_color(kind *unused, const void *in) {
    uint32_t rgba = *(const uint32_t *)in;
    return Py_BuildValue("IIII", rgba >> 24, rgba >> 16 & 255, rgba >> 8 & 255, rgba & 255);
}

static PyObject *make_mat4(kind *unused, const void *in) {
    PyObject *numbers = PyTuple_New(16);
    for (int i = 0; i < 16; i++)
        put_item(&numbers, i, PyFloat_FromDouble(((const jib_mat4 *)in)->m[i]));
    return numbers;
}

PyObject *make_choice(kind *choice, const void *in) {
    return PyUnicode_FromString(choice->choices[*(const int32_t *)in]);
}

PyObject *make_flag(kind *flags, const void *in) {
    int32_t bit = 0;
    while (*(const int32_t *)in >> (bit + 1))
        bit++;
    return make_choice(flags, &bit);
}

static PyObject *make_label(kind *unused, const void *in) {
    Py_RETURN_NONE;
}

PyObject *labelled(PyObject *record, PyObject *names, int32_t index) {
    bool listed = record && names && index >= 0 && index < PyTuple_Size(names);
    if (listed && is_name(PyTuple_GetItem(names, index)))
        put_item(&record, PyTuple_Size(record) - 1, Py_NewRef(PyTuple_GetItem(names, index)));
    return record;
}

/* Found at first use, as jib2d._values imports this module. */
static PyTypeObject *class_of(kind *record) {
    PyObject *values = record->type ? NULL : PyImport_ImportModule("jib2d._values");
    if (values)
        record->type = PyObject_GetAttrString(values, record->name);
    Py_XDECREF(values);
    return (PyTypeObject *)record->type;
}

/* tuple.__new__(class, items), which skips the named tuple's Python code. */
PyObject *make_struct(kind *record, const void *in) {
    PyTypeObject *type = class_of(record);
    PyObject *items = type ? PyTuple_New(field_count(record)) : NULL;
    for (const field *part = record->fields; items && part->name; part++)
        put_item(&items, part - record->fields, make_field(part, in));
    PyObject *arguments = items ? PyTuple_Pack(1, items) : NULL;
    newfunc new_tuple = (newfunc)PyType_GetSlot(&PyTuple_Type, Py_tp_new);
    PyObject *made = arguments ? new_tuple(type, arguments, NULL) : NULL;
    Py_XDECREF(items);
    Py_XDECREF(arguments);
    return made;
}

#define KIND(words, c_type, reader, maker)                                                         \
    { .wanted = (words), .size = sizeof(c_type), .read = (reader), .make = (maker) }

kind number_kind = KIND("a number", double, read_number, make_number);
kind integer_kind = KIND("a whole number of 32 bits", int32_t, read_integer, make_integer);
kind index_kind = KIND("an index or None", int32_t, read_index, make_index);
kind bool_kind = KIND("True or False", bool, read_bool, make_bool);
kind text_kind = KIND("a string", const char *, read_text, make_text);
kind object_kind = KIND("anything", PyObject *, read_object, NULL);
kind vec2_kind = KIND("a pair of numbers", jib_vec2, read_doubles, make_vec2);
kind cell_kind = KIND("a pair of whole numbers", jib_cell, read_cell, make_cell);
kind float_kind = {.size = sizeof(float), .make = make_float};
kind bits_kind = KIND("a whole number from 0", uint32_t, read_bits, make_bits);
kind label_kind = {.wanted = "a string", .read = read_label, .make = make_label};
kind color_kind = {.make = make_color};
kind mat4_kind = {.make = make_mat4};
