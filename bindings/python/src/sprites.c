/* The inner loop of jib2d.pygame.Group. It asks only for a sprite's `rect` and `image`, so it needs
 * no pygame to build. A sprite covers its image's size from its rect's corner, as pygame draws it.
 */
#include "binding.h"

#include <math.h>

/* The start of pgRectObject, from pygame's C API. Going through Python's numbers instead would make
 * culling cost more than it saves when most sprites show. */
typedef struct pygame_rect {
    PyObject base;
    int x, y, width, height;
} pygame_rect;

static PyTypeObject *rect_type;
static newfunc new_rect;
static PyObject *no_arguments, *rect_name, *image_name, *get_size_name;

/* jib2d.pygame passes Rect(1, 2, 3, 4) as it is imported. */
PyObject *core_meet_pygame(CALL) {
    struct inputs {
        PyObject *rect;
    } in;
    static const field fields[] = {REQUIRED(rect, object), {0}};
    if (!PARSE("_meet_pygame", fields, &in))
        return NULL;
    const pygame_rect *probe = (void *)in.rect;
    if (probe->x != 1 || probe->y != 2 || probe->width != 3 || probe->height != 4)
        return PyErr_Format(PyExc_ImportError, "jib2d does not know this pygame's Rect");
    if (!(no_arguments = PyTuple_New(0)) || !(rect_name = PyUnicode_InternFromString("rect")) ||
        !(image_name = PyUnicode_InternFromString("image")) ||
        !(get_size_name = PyUnicode_InternFromString("get_size")))
        return NULL;
    rect_type = (PyTypeObject *)PyObject_Type(in.rect);
    new_rect = (newfunc)PyType_GetSlot(rect_type, Py_tp_new);
    Py_RETURN_NONE;
}

typedef struct sight {
    const jib_view *view;
    jib_vec2 min, max; /* of what the pane shows */
} sight;

typedef struct seen {
    PyObject *image; /* NULL for a sprite that does not show */
    jib_vec2 corner; /* the world point that is the image's top-left when unrotated */
} seen;

static double number_at(PyObject *rect, Py_ssize_t index) {
    if (Py_IS_TYPE(rect, rect_type))
        return index ? ((pygame_rect *)rect)->y : ((pygame_rect *)rect)->x;
    double number = NAN;
    PyObject *item = PySequence_GetItem(rect, index);
    if (item && !number_kind.read(&number_kind, item, &number) && !PyErr_Occurred())
        PyErr_Format(PyExc_TypeError, "a sprite's rect must hold numbers, not %.80R", item);
    Py_XDECREF(item);
    return number;
}

static jib_vec2 size_of(PyObject *image) {
    jib_vec2 size = {NAN, NAN};
    PyObject *pair = PyObject_CallMethodObjArgs(image, get_size_name, NULL);
    if (pair)
        vec2_kind.read(&vec2_kind, pair, &size);
    Py_XDECREF(pair);
    return size;
}

/* Reads as little as will rule a sprite out. After an error each number is NaN, which does so. */
static seen look_at(const sight *from, PyObject *sprite) {
    PyObject *rect = PyObject_GetAttr(sprite, rect_name);
    if (!rect)
        return (seen){0};
    double x = number_at(rect, 0);
    double y = x < from->max.x ? number_at(rect, 1) : NAN;
    Py_DECREF(rect);
    seen found = {y < from->max.y ? PyObject_GetAttr(sprite, image_name) : NULL, {x, y}};
    if (!found.image || (x >= from->min.x && y >= from->min.y && !from->view->y_up))
        return found;
    jib_vec2 size = size_of(found.image);
    found.corner.y += from->view->y_up ? size.y : 0;
    if (!(x + size.x > from->min.x && y + size.y > from->min.y))
        Py_CLEAR(found.image);
    return found;
}

static PyObject *blit_of(const jib_view *view, seen found) {
    jib_vec2 at = jib_world_to_screen(view, found.corner);
    pygame_rect *place = (void *)new_rect(rect_type, no_arguments, NULL);
    if (!place)
        return NULL;
    place->x = (int)floor(at.x + 0.5);
    place->y = (int)floor(at.y + 0.5);
    PyObject *blit = PyTuple_Pack(2, found.image, place);
    Py_DECREF(&place->base);
    return blit;
}

static bool add_if_seen(PyObject *list, const sight *from, PyObject *sprite, bool as_blit) {
    seen found = look_at(from, sprite);
    if (!found.image)
        return !PyErr_Occurred();
    PyObject *item = as_blit ? blit_of(from->view, found) : Py_NewRef(sprite);
    bool added = item && PyList_Append(list, item) == 0;
    Py_XDECREF(item);
    Py_DECREF(found.image);
    return added;
}

static PyObject *list_seen(bool as_blits, CALL) {
    struct inputs {
        PyObject *sprites;
    } in;
    static const field fields[] = {REQUIRED(sprites, object), {0}};
    if (!rect_type)
        return PyErr_Format(PyExc_ImportError, "import jib2d.pygame first");
    PyObject *sprites = PARSE("draw", fields, &in) ? PyObject_GetIter(in.sprites) : NULL;
    PyObject *list = sprites ? PyList_New(0) : NULL;
    jib_rect box = jib_view_visible(unbox(self));
    sight from = {unbox(self), {box.x, box.y}, {box.x + box.width, box.y + box.height}};
    for (PyObject *sprite; list && (sprite = PyIter_Next(sprites)); Py_DECREF(sprite))
        if (!add_if_seen(list, &from, sprite, as_blits))
            Py_CLEAR(list);
    Py_XDECREF(sprites);
    if (PyErr_Occurred())
        Py_CLEAR(list);
    return list;
}

PyObject *view_sprites(CALL) {
    return list_seen(false, self, given, count, keywords);
}

PyObject *view_blits(CALL) {
    return list_seen(true, self, given, count, keywords);
}
