/* jib2d._core: its classes and constants. */
#include "binding.h"

static bool add_class(PyObject *module, const box_class *box) {
    kind *boxed = box->kind;
    unsigned flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE;
    size_t size = boxed == &camera_kind ? sizeof(camera_box) : boxed->size;
    PyType_Spec spec = {boxed->name, (int)(sizeof(box_object) + size), 0,
                        box->may_inherit ? flags | Py_TPFLAGS_BASETYPE : flags, box->slots};
    boxed->type = PyType_FromSpec(&spec);
    return boxed->type && PyModule_AddType(module, (PyTypeObject *)boxed->type) == 0;
}

static bool add_classes(PyObject *module) {
    for (const box_class *box = box_classes; box->kind; box++)
        if (!add_class(module, box))
            return false;
    return true;
}

static bool add_error(PyObject *module) {
    error_type = PyErr_NewExceptionWithDoc("jib2d.Error", error_doc, PyExc_ValueError, NULL);
    return PyModule_AddObjectRef(module, "Error", error_type) == 0;
}

PyMODINIT_FUNC PyInit__core(void) {
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "jib2d._core", .m_size = -1,
                                     .m_methods = core_methods};
    PyObject *module = PyModule_Create(&definition);
    if (module && !(add_classes(module) && add_error(module) &&
                    PyModule_AddStringConstant(module, "VERSION", jib_version()) == 0))
        Py_CLEAR(module);
    return module;
}
