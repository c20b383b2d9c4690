/* Batches, over any buffer of floats or doubles: flat, or with one row for each item. */
#include "binding.h"

typedef struct batch {
    Py_buffer buffer;
    void
        *items; /* the buffer's memory, or a packed copy where the library cannot step through it */
    int32_t stride, count;
    bool single;
} batch;

/* 'd', 'f', or 0 for anything else. */
static char number_format(const Py_buffer *buffer) {
    const char *format = buffer->format ? buffer->format : "B";
    if (*format == '@' || *format == '=' || *format == (PY_LITTLE_ENDIAN ? '<' : '>'))
        format++;
    if (strcmp(format, "d") != 0 && strcmp(format, "f") != 0)
        return 0;
    return *format;
}

static bool check_shape(const Py_buffer *buffer, Py_ssize_t width) {
    if (!number_format(buffer)) {
        PyErr_SetString(PyExc_TypeError, "a batch must hold float64 or float32 numbers");
        return false;
    }
    Py_ssize_t numbers = buffer->len / buffer->itemsize;
    if (buffer->ndim == 1 ? numbers % width != 0 : buffer->ndim != 2 || buffer->shape[1] != width)
        return fail(JIB_BAD_VALUE, "the batch's shape must be (n, %zd) or (n * %zd,)", width,
                    width);
    return numbers / width <= INT32_MAX || fail(JIB_TOO_MANY, "a batch holds under 2**31 items");
}

/* The bytes from one item to the next, or 0 if the library cannot step through the buffer. */
static int32_t usable_stride(const Py_buffer *buffer, Py_ssize_t width) {
    Py_ssize_t size = buffer->itemsize, packed = width * size;
    Py_ssize_t stride = buffer->strides && buffer->ndim == 2 ? buffer->strides[0] : packed;
    bool adjacent = !buffer->strides || buffer->strides[buffer->ndim - 1] == size;
    bool aligned = (uintptr_t)buffer->buf % size == 0 && stride % size == 0;
    return adjacent && aligned && stride >= packed && stride <= INT32_MAX ? (int32_t)stride : 0;
}

static bool pack(batch *self) {
    self->items = PyMem_Malloc(self->buffer.len);
    self->stride = 0;
    return (self->items || PyErr_NoMemory()) &&
           PyBuffer_ToContiguous(self->items, &self->buffer, self->buffer.len, 'C') == 0;
}

/* Close it, whether or not this fails. */
static bool open_batch(batch *self, PyObject *source, Py_ssize_t width, int access) {
    if (PyObject_GetBuffer(source, &self->buffer, access) < 0 || !check_shape(&self->buffer, width))
        return false;
    self->single = number_format(&self->buffer) == 'f';
    self->count = (int32_t)(self->buffer.len / self->buffer.itemsize / width);
    self->stride = usable_stride(&self->buffer, width);
    self->items = self->stride ? self->buffer.buf : NULL;
    return self->stride || pack(self);
}

static void close_batch(batch *self) {
    if (!self->stride)
        PyMem_Free(self->items);
    PyBuffer_Release(&self->buffer);
}

/* The library converts in place, but not between arrays that overlap in any other way. */
static bool in_the_way(const batch *in, const batch *out) {
    uintptr_t from = (uintptr_t)in->items, to = (uintptr_t)out->items;
    return (from != to || in->stride != out->stride) &&
           from < to + (size_t)out->count * out->stride &&
           to < from + (size_t)in->count * in->stride;
}

typedef struct conversion {
    const char *name;
    int width;
    jib_status (*doubles)(const jib_view *, const double *, int32_t, double *, int32_t, int32_t);
    jib_status (*floats)(const jib_view *, const float *, int32_t, float *, int32_t, int32_t);
} conversion;

static bool convert_batch(const conversion *how, const jib_view *view, batch *in, batch *out) {
    if (in->single != out->single || in->count != out->count)
        return fail(JIB_BAD_VALUE, "out must hold as many numbers as the input, of the same type");
    if (in->count == 0)
        return true;
    if (in->stride && in_the_way(in, out) && !pack(in))
        return false;
    jib_status status =
        in->single ? how->floats(view, in->items, in->stride, out->items, out->stride, in->count)
                   : how->doubles(view, in->items, in->stride, out->items, out->stride, in->count);
    if (status != JIB_OK)
        return checked(status);
    return out->stride ||
           PyBuffer_FromContiguous(&out->buffer, out->items, out->buffer.len, 'C') == 0;
}

/* A copy is of the input's own class, such as numpy's. */
static PyObject *output_for(PyObject *items) {
    if (PyObject_HasAttrString(items, "__copy__"))
        return PyObject_CallMethod(items, "__copy__", NULL);
    return PyErr_Format(PyExc_TypeError, "give `out`, as %R cannot be copied", Py_TYPE(items));
}

static PyObject *convert(const conversion *how, CALL) {
    struct inputs {
        PyObject *items, *out;
    } in = {0};
    static const field fields[] = {REQUIRED(items, object), DEFAULTED(out, object), {0}};
    batch from = {0}, to = {0};
    PyObject *result = NULL;
    if (PARSE(how->name, fields, &in) && open_batch(&from, in.items, how->width, PyBUF_RECORDS_RO))
        result = in.out ? Py_NewRef(in.out) : output_for(in.items);
    if (result && !(open_batch(&to, result, how->width, PyBUF_RECORDS) &&
                    convert_batch(how, unbox(self), &from, &to)))
        Py_CLEAR(result);
    close_batch(&from);
    close_batch(&to);
    return result;
}

typedef struct culling {
    const char *name;
    int width;
    int32_t (*doubles)(const jib_view *, const double *, int32_t, int32_t, double, int32_t *,
                       int32_t);
    int32_t (*floats)(const jib_view *, const float *, int32_t, int32_t, double, int32_t *,
                      int32_t);
} culling;

static PyObject *cull_batch(const culling *how, const jib_view *view, const batch *in,
                            double margin) {
    int32_t count = in->count, *indices = PyMem_Malloc(count * sizeof *indices);
    if (!indices)
        return PyErr_NoMemory();
    Py_ssize_t found =
        in->single ? how->floats(view, in->items, in->stride, count, margin, indices, count)
                   : how->doubles(view, in->items, in->stride, count, margin, indices, count);
    PyObject *list = PyList_New(found);
    for (Py_ssize_t i = 0; list && i < found; i++) {
        PyObject *index = PyLong_FromLong(indices[i]);
        if (!index || PyList_SetItem(list, i, index) < 0)
            Py_CLEAR(list);
    }
    PyMem_Free(indices);
    return list;
}

static PyObject *cull(const culling *how, CALL) {
    struct inputs {
        PyObject *items;
        double margin;
    } in = {0};
    static const field fields[] = {REQUIRED(items, object), DEFAULTED(margin, number), {0}};
    batch from = {0};
    PyObject *result = NULL;
    if (PARSE(how->name, fields, &in) && open_batch(&from, in.items, how->width, PyBUF_RECORDS_RO))
        result = cull_batch(how, unbox(self), &from, in.margin);
    close_batch(&from);
    return result;
}

#define BATCH_METHOD(name, width, type, run)                                                       \
    PyObject *view_##name(CALL) {                                                                  \
        static const type how = {#name, width, jib_##name, jib_##name##f};                         \
        return run(&how, self, given, count, keywords);                                            \
    }

BATCH_METHOD(points_to_screen, 2, conversion, convert)
BATCH_METHOD(points_to_world, 2, conversion, convert)
BATCH_METHOD(rects_to_screen, 4, conversion, convert)
BATCH_METHOD(cull_points, 2, culling, cull)
BATCH_METHOD(cull_rects, 4, culling, cull)
