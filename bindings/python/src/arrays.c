/* Lists and optional values, copied into memory of their own. */
#include "binding.h"

bool allocate_array(kind *list, Py_ssize_t count, array *out) {
    out->items = count <= INT32_MAX ? PyMem_Calloc(count, list->item->size) : NULL;
    out->count = out->items ? (int32_t)count : 0;
    return out->items || PyErr_NoMemory();
}

static void *item_at(const kind *list, const array *in, Py_ssize_t index) {
    return (char *)in->items + index * list->item->size;
}

static bool read_items(kind *list, PyObject *items, array *out) {
    for (int32_t i = 0; i < out->count; i++) {
        PyObject *item = PyTuple_GetItem(items, i);
        if (list->item->read(list->item, item, item_at(list, out, i)))
            continue;
        if (!PyErr_Occurred())
            PyErr_Format(PyExc_TypeError, "item %d of the list must be %s, not %.80R", i,
                         list->item->wanted, item);
        return false;
    }
    return true;
}

PyObject *tuple_of(PyObject *value) {
    bool iterable = PySequence_Check(value) || PyType_GetSlot(Py_TYPE(value), Py_tp_iter);
    return iterable ? PySequence_Tuple(value) : NULL;
}

bool read_array(kind *list, PyObject *value, void *out) {
    PyObject *items = tuple_of(value);
    bool read =
        items && allocate_array(list, PyTuple_Size(items), out) && read_items(list, items, out);
    Py_XDECREF(items);
    return read;
}

bool read_fixed(kind *list, PyObject *value, void *out) {
    PyObject *items = PySequence_Check(value) ? PySequence_Tuple(value) : NULL;
    bool read = items && PyTuple_Size(items) <= list->length &&
                read_items(list, items, &(array){out, (int32_t)PyTuple_Size(items)});
    Py_XDECREF(items);
    return read;
}

PyObject *make_array(kind *list, const void *in) {
    const array *source = in;
    PyObject *items = PyTuple_New(source->count);
    for (int32_t i = 0; items && i < source->count; i++)
        put_item(&items, i, list->item->make(list->item, item_at(list, source, i)));
    return items;
}

void release_array(kind *list, void *in) {
    array *owned = in;
    for (int32_t i = 0; list->item->release && i < owned->count; i++)
        list->item->release(list->item, item_at(list, owned, i));
    PyMem_Free(owned->items);
}

PyObject *take_array(kind *list, array *in) {
    PyObject *items = make_array(list, in);
    release_array(list, in);
    return items;
}

bool read_pointer(kind *pointer, PyObject *value, void *out) {
    void *item = *(void **)out = PyMem_Calloc(1, pointer->item->size);
    return (item || PyErr_NoMemory()) && pointer->item->read(pointer->item, value, item);
}

PyObject *make_pointer(kind *pointer, const void *in) {
    const void *item = *(void *const *)in;
    return item ? pointer->item->make(pointer->item, item) : Py_NewRef(Py_None);
}

void release_pointer(kind *pointer, void *in) {
    PyMem_Free(*(void **)in);
}
