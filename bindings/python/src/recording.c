/* Recording a Camera into a file. */
#include "binding.h"

#include <jib/record.h>

static bool close_recording(PyObject *camera, jib_file_error *error) {
    camera_box *box = unbox(camera);
    bool whole = jib_recording_close(box->recording, error);
    box->recording = NULL;
    return whole;
}

/* A game goes on without its recording, so this is a warning. False if warnings are errors. */
static bool stop_recording(PyObject *camera) {
    jib_file_error error;
    return close_recording(camera, &error) ||
           PyErr_WarnFormat(PyExc_RuntimeWarning, 1, "%s", error.text) == 0;
}

PyObject *camera_record(CALL) {
    struct inputs {
        PyObject *path;
    } in;
    static const field fields[] = {REQUIRED(path, object), {0}};
    PyObject *path;
    if (!PARSE("record", fields, &in) || !PyUnicode_FSConverter(in.path, &path))
        return NULL;
    jib_file_error error;
    jib_recording *recording = NULL;
    if (recording_of(self))
        jib_file_fail(&error, PyBytes_AsString(path), 0, NULL, "this camera is recording already");
    else
        recording = jib_recording_open(unbox(self), PyBytes_AsString(path), &error);
    Py_DECREF(path);
    if (!recording)
        return fail(JIB_BAD_VALUE, "%s", error.text);
    ((camera_box *)unbox(self))->recording = recording;
    Py_RETURN_NONE;
}

PyObject *camera_stop_recording(CALL) {
    static const field fields[] = {{0}};
    return PARSE("stop_recording", fields, NULL) && stop_recording(self) ? Py_NewRef(Py_None)
                                                                         : NULL;
}

PyObject *update_recorded(PyObject *camera, const jib_scene *scene, double dt) {
    jib_status status = jib_recording_update_scene(recording_of(camera), scene, dt);
    return jib_recording_error(recording_of(camera)) && !stop_recording(camera) ? NULL
                                                                                : checked(status);
}

void keep_recording(PyObject *camera) {
    if (recording_of(camera) && jib_recorder_is_due(unbox(camera)))
        jib_recording_flush(recording_of(camera));
}

/* A RigWatch remembers cameras without keeping them alive. */
PyMemberDef camera_members[] = {
    {"__weaklistoffset__", T_PYSSIZET,
     offsetof(box_object, value) + offsetof(camera_box, weak_references), READONLY, NULL},
    {0}};

void free_camera(PyObject *self) {
    PyTypeObject *type = Py_TYPE(self);
    PyObject_ClearWeakRefs(self);
    close_recording(self, NULL);
    forget_level(self);
    ((freefunc)PyType_GetSlot(type, Py_tp_free))(self);
    Py_DECREF((PyObject *)type);
}
