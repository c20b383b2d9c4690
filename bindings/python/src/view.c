/* Views with no camera behind them. */
#include "binding.h"

struct inputs {
    jib_pose pose;
    jib_pane pane;
    bool y_up;
};

static const field fields[] = {
    REQUIRED(pose, pose), REQUIRED(pane, pane), DEFAULTED(y_up, bool), {0}};

/* Parallax needs the clock and the warps of the view that it stands in for. */
static PyObject *make_view(const struct inputs *in, const jib_view *like) {
    jib_view view = {0};
    jib_status status = jib_view_make(&view, in->pose, in->pane, in->y_up);
    view.time = like->time;
    view.warped = like->warped;
    return status == JIB_OK ? make_box(&view_kind, &view) : checked(status);
}

PyObject *new_view(PyTypeObject *type, PyObject *given, PyObject *keywords) {
    struct inputs in = {0};
    bool parsed = parse_constructor("View", fields, given, keywords, &in);
    return parsed ? make_view(&in, &(jib_view){0}) : NULL;
}

PyObject *view_reframed(CALL) {
    const jib_view *view = unbox(self);
    struct inputs in = {.y_up = view->y_up};
    return PARSE("_reframed", fields, &in) ? make_view(&in, view) : NULL;
}

PyObject *view_repr(PyObject *self) {
    const jib_view *view = unbox(self);
    jib_pose drawn = {view->position, view->zoom, view->rotation};
    PyObject *parts = PyTuple_New(2);
    put_item(&parts, 0, make_struct(&pose_kind, &drawn));
    put_item(&parts, 1, make_struct(&pane_kind, &view->pane));
    PyObject *text = parts ? PyUnicode_FromFormat("View%R", parts) : NULL;
    Py_XDECREF(parts);
    return text;
}
