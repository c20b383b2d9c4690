/* jib2d._core: its classes and constants. */
#include "binding.h"

static PyType_Slot camera_slots[] = {{Py_tp_doc, camera_doc},
                                     {Py_tp_init, init_camera},
                                     {Py_tp_methods, camera_methods},
                                     {Py_tp_getset, camera_properties},
                                     {0}};
static PyType_Slot view_slots[] = {{Py_tp_doc, view_doc},           {Py_tp_new, new_view},
                                   {Py_tp_repr, view_repr},         {Py_tp_methods, view_methods},
                                   {Py_tp_getset, view_properties}, {0}};
static PyType_Slot tick_slots[] = {{Py_tp_doc, tick_doc}, {Py_tp_methods, tick_methods}, {0}};
static PyType_Slot level_slots[] = {
    {Py_tp_doc, level_doc},         {Py_tp_new, new_level},           {Py_tp_dealloc, free_level},
    {Py_tp_methods, level_methods}, {Py_tp_getset, level_properties}, {0}};

static bool add_class(PyObject *module, kind *boxed, PyType_Slot *slots, unsigned flags) {
    PyType_Spec spec = {boxed->name, (int)(sizeof(box_object) + boxed->size), 0,
                        Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE | flags, slots};
    boxed->type = PyType_FromSpec(&spec);
    return boxed->type && PyModule_AddType(module, (PyTypeObject *)boxed->type) == 0;
}

static bool add_error(PyObject *module) {
    error_type = PyErr_NewExceptionWithDoc("jib2d.Error", error_doc, PyExc_ValueError, NULL);
    return PyModule_AddObjectRef(module, "Error", error_type) == 0;
}

PyMODINIT_FUNC PyInit__core(void) {
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "jib2d._core", .m_size = -1,
                                     .m_methods = core_methods};
    PyObject *module = PyModule_Create(&definition);
    if (module && !(add_class(module, &camera_kind, camera_slots, Py_TPFLAGS_BASETYPE) &&
                    add_class(module, &tick_kind, tick_slots, Py_TPFLAGS_BASETYPE) &&
                    add_class(module, &view_kind, view_slots, 0) &&
                    add_class(module, &level_kind, level_slots, 0) && add_error(module) &&
                    PyModule_AddStringConstant(module, "VERSION", jib_version()) == 0))
        Py_CLEAR(module);
    return module;
}
