/* Classes such as Camera and View hold one struct with no pointers, so its bytes are their state.
 */
#include "binding.h"

bool read_box(kind *boxed, PyObject *value, void *out) {
    if (!PyObject_TypeCheck(value, (PyTypeObject *)boxed->type))
        return false;
    memcpy(out, unbox(value), boxed->size);
    return true;
}

bool read_borrowed(kind *pointer, PyObject *value, void *out) {
    if (!PyObject_TypeCheck(value, (PyTypeObject *)pointer->item->type))
        return false;
    *(void **)out = unbox(value);
    return true;
}

static PyObject *new_box(PyObject *type, const void *in, size_t size) {
    PyObject *made = PyType_GenericAlloc((PyTypeObject *)type, 0);
    if (made)
        memcpy(unbox(made), in, size);
    return made;
}

PyObject *make_box(kind *boxed, const void *in) {
    return new_box(boxed->type, in, boxed->size);
}

PyObject *get_field(PyObject *self, void *closure) {
    return make_field(closure, unbox(self));
}

/* 0 if the type is not a box's. */
static Py_ssize_t state_size(PyTypeObject *type) {
    for (const box_class *box = box_classes; box->kind; box++)
        if (box->is_plain_bytes && PyType_IsSubtype(type, (PyTypeObject *)box->kind->type))
            return (Py_ssize_t)box->kind->size;
    return 0;
}

PyObject *box_bytes(CALL) {
    return PyBytes_FromStringAndSize(unbox(self), state_size(Py_TYPE(self)));
}

/* A subclass's own attributes travel as pickle's usual state. */
PyObject *box_reduce(CALL) {
    PyObject *core = PyImport_ImportModule("jib2d._core");
    PyObject *thaw = core ? PyObject_GetAttrString(core, "_thaw") : NULL;
    PyObject *state = thaw ? PyObject_CallMethod(self, "__getstate__", NULL) : NULL;
    PyObject *recipe =
        state ? Py_BuildValue("O(Osy#N)O", thaw, Py_TYPE(self), JIB_VERSION, unbox(self),
                              state_size(Py_TYPE(self)),
                              is_camera(self) ? save_naming(self) : Py_NewRef(Py_None), state)
              : NULL;
    Py_XDECREF(core);
    Py_XDECREF(thaw);
    Py_XDECREF(state);
    return recipe;
}

PyObject *core_thaw(CALL) {
    struct inputs {
        PyObject *cls, *state, *naming;
        const char *version;
    } in = {0};
    static const field fields[] = {REQUIRED(cls, object),
                                   REQUIRED(version, text),
                                   REQUIRED(state, object),
                                   DEFAULTED(naming, object),
                                   {0}};
    if (!PARSE("_thaw", fields, &in))
        return NULL;
    Py_ssize_t size = PyType_Check(in.cls) ? state_size((PyTypeObject *)in.cls) : 0;
    if (!size || strcmp(in.version, JIB_VERSION) != 0 || !PyBytes_Check(in.state) ||
        PyBytes_Size(in.state) != size)
        return fail(JIB_BAD_VALUE, "this state was saved by another build of jib2d (%s, not %s)",
                    in.version, JIB_VERSION);
    PyObject *made = new_box(in.cls, PyBytes_AsString(in.state), size);
    if (made && in.naming && is_camera(made) && !load_naming(made, in.naming))
        Py_CLEAR(made);
    return made;
}
