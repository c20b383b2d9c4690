/* The extension's plumbing. Each C type has a `kind` that carries it to and from Python; a struct
 * and a function's parameters are both lists of `field`s. generated.c describes the library so. */
#ifndef JIB2D_BINDING_H
#define JIB2D_BINDING_H

#define Py_LIMITED_API 0x030B0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <jib/files.h>
#include <jib/jib.h>
#include <stddef.h>
#include <string.h>
#include <structmember.h>

#define MAX_FIELDS 24
#define CALL PyObject *self, PyObject *const *given, Py_ssize_t count, PyObject *keywords
#define PARSE(name, fields, out) parse_call(name, fields, given, count, keywords, out)

#define FAST(function) (PyCFunction)(void (*)(void))(function), METH_FASTCALL | METH_KEYWORDS
#define MAKE(of, in) of##_kind.make(&of##_kind, in)

typedef struct kind kind;

/* A list of fields ends with one that has no name. */
typedef struct field {
    const char *name;
    kind *kind;
    size_t offset;
    bool optional; /* if absent or None, its memory is left as it was */
    /* 1 + the offsets of the bool that says whether it is given, and of a fixed array's count. */
    size_t flag, count;
} field;

/* A parameter, as a member of the function's `struct inputs`. */
// clang-format off
#define REQUIRED(member, of) {#member, &of##_kind, offsetof(struct inputs, member), false, 0, 0}
#define DEFAULTED(member, of) {#member, &of##_kind, offsetof(struct inputs, member), true, 0, 0}
// clang-format on

struct kind {
    const char *name; /* of its class, if it has one */
    const char *wanted;
    size_t size;
    /* A false with no exception means that the value is not what is wanted. */
    bool (*read)(kind *, PyObject *value, void *out);
    PyObject *(*make)(kind *, const void *in);
    void (*release)(kind *, void *in); /* frees what a read, even a failed one, allocated */
    const field *fields;
    const char *const *choices;
    kind *item;
    int32_t length; /* of a fixed array */
    PyObject *type;
};

/* ---- arguments.c ---- */

extern PyObject *error_type;

/* These raise jib2d.Error. `checked` gives None for JIB_OK. */
PyObject *fail(jib_status status, const char *format, ...);
PyObject *checked(jib_status status);

/* Takes a call's result, and gives what an __init__ returns. */
int initialised(PyObject *result);

bool read_field(const char *where, const field *part, PyObject *value, void *base);
PyObject *make_field(const field *part, const void *base);
void release_fields(const field *fields, void *base);

/* `out` starts as the defaults. After a success, release it if a field allocates. */
bool parse_call(const char *name, const field *fields, PyObject *const *given, Py_ssize_t count,
                PyObject *keywords, void *out);
bool parse_constructor(const char *name, const field *fields, PyObject *given, PyObject *keywords,
                       void *out);

/* ---- values.c ---- */

extern kind number_kind, float_kind, integer_kind, index_kind, bool_kind, text_kind, object_kind;
extern kind vec2_kind, cell_kind, bits_kind, color_kind, mat4_kind;

/* A record's last field, if it is a name that C lacks. It is only checked, and is made as None. */
extern kind label_kind;

/* A map gives "" to a part with no name. */
static inline bool is_name(PyObject *value) {
    return PyUnicode_Check(value) && PyUnicode_GetLength(value) > 0;
}

/* Gives a record that was just made the name at `index`, if `names` has one. Any may be NULL. */
PyObject *labelled(PyObject *record, PyObject *names, int32_t index);

bool read_numbers(PyObject *value, double *out, Py_ssize_t count);
bool read_choice(kind *choice, PyObject *value, void *out);
PyObject *make_choice(kind *choice, const void *in);
PyObject *make_flag(kind *flags, const void *in);
bool read_struct(kind *record, PyObject *value, void *out);
PyObject *make_struct(kind *record, const void *in);
void release_struct(kind *record, void *in);

/* Takes `item`, which may be NULL after an error. On failure it clears the tuple. */
void put_item(PyObject **tuple, Py_ssize_t index, PyObject *item);

#define CHOICE_KIND(names, words)                                                                  \
    {                                                                                              \
        .wanted = (words), .size = sizeof(int32_t), .read = read_choice, .make = make_choice,      \
        .choices = (names)                                                                         \
    }
#define FLAG_KIND(names)                                                                           \
    { .size = sizeof(int32_t), .make = make_flag, .choices = (names) }
#define STRUCT_KIND(class_name, c_type, words, list)                                               \
    {                                                                                              \
        .name = (class_name), .wanted = (words), .size = sizeof(c_type), .read = read_struct,      \
        .make = make_struct, .release = release_struct, .fields = (list)                           \
    }

/* ---- arrays.c: kinds that allocate ---- */

/* Laid out as the library's structs are: a pointer, then its count. */
typedef struct array {
    void *items;
    int32_t count;
} array;

/* NULL, with no exception, if the value is not iterable. */
PyObject *tuple_of(PyObject *value);

bool read_array(kind *list, PyObject *value, void *out);
PyObject *make_array(kind *list, const void *in);
void release_array(kind *list, void *in);
bool read_fixed(kind *list, PyObject *value, void *out);
bool read_pointer(kind *pointer, PyObject *value, void *out);
PyObject *make_pointer(kind *pointer, const void *in);
void release_pointer(kind *pointer, void *in);

/* Makes room for `count` items, or raises. */
bool allocate_array(kind *list, Py_ssize_t count, array *out);

/* As make_array(), and releases the array. */
PyObject *take_array(kind *list, array *in);

#define ARRAY_KIND(of)                                                                             \
    {                                                                                              \
        .wanted = "a list", .size = sizeof(array), .read = read_array, .make = make_array,         \
        .release = release_array, .item = (of)                                                     \
    }
#define FIXED_KIND(of, most)                                                                       \
    { .wanted = "a list of at most " #most, .read = read_fixed, .item = (of), .length = (most) }
#define POINTER_KIND(of, words)                                                                    \
    {                                                                                              \
        .wanted = (words), .read = read_pointer, .make = make_pointer, .release = release_pointer, \
        .item = (of)                                                                               \
    }

/* ---- boxes.c: objects that hold one of the library's structs ---- */

typedef struct box_object {
    PyObject base;
    double value[];
} box_object;

static inline void *unbox(PyObject *object) {
    return ((box_object *)object)->value;
}

/* A list of classes ends with one that has no kind. */
typedef struct box_class {
    kind *kind;
    PyType_Slot *slots;
    bool may_inherit, is_plain_bytes;
} box_class;

bool read_box(kind *boxed, PyObject *value, void *out);
bool read_borrowed(kind *pointer, PyObject *value, void *out);
PyObject *make_box(kind *boxed, const void *in);

/* A getter, whose closure is a field of the box's struct. */
PyObject *get_field(PyObject *self, void *closure);

#define BOX_KIND(class_name, c_type)                                                               \
    {                                                                                              \
        .name = "jib2d." class_name, .wanted = "a " class_name, .size = sizeof(c_type),            \
        .read = read_box, .make = make_box                                                         \
    }
#define BORROWED_KIND(of, words)                                                                   \
    { .wanted = (words), .read = read_borrowed, .item = (of) }

/* ---- names.c ---- */

/* Tuples with a string or None for each of a level's rooms and zones. `rooms` is NULL unless
 * the level is a map's. */
typedef struct level_names {
    PyObject *rooms, *zones;
} level_names;

/* Of a Level's own jib_level. They are borrowed. */
level_names names_of(const jib_level *level);

typedef struct naming {
    level_names names; /* of the last level that an update passed, or NULLs */
    PyObject *waiting; /* until there is one: a dict of the zones that were switched, or NULL */
} naming;

/* Call before an update that passes a level. False if a zone that waited is not in it. */
bool meet_level(PyObject *camera, const jib_level *level);
void forget_level(PyObject *camera);

/* A camera's naming as plain values, for a copy to take. */
PyObject *save_naming(PyObject *camera);
bool load_naming(PyObject *camera, PyObject *saved);

/* ---- recording.c ---- */

/* A Camera's memory. Only `state` and `naming` are copied, pickled or restored. */
typedef struct camera_box {
    jib_camera state;
    naming naming;
    jib_recording *recording; /* or NULL */
    PyObject *weak_references;
} camera_box;

static inline jib_recording *recording_of(PyObject *camera) {
    return ((camera_box *)unbox(camera))->recording;
}

/* An update while there is a recording. */
PyObject *update_recorded(PyObject *camera, const jib_scene *scene, double dt);

/* Call after a command, so that a recording can take any number of them. */
void keep_recording(PyObject *camera);
void free_camera(PyObject *self);
extern PyMemberDef camera_members[];

/* ---- The rest ---- */

extern kind rig_kind, preset_kind, tuning_kind, patch_kind, body_kind, level_kind,
    level_pointer_kind;

int init_camera(PyObject *self, PyObject *given, PyObject *keywords);
PyObject *new_view(PyTypeObject *type, PyObject *given, PyObject *keywords);
PyObject *view_repr(PyObject *self);
PyObject *new_level(PyTypeObject *type, PyObject *given, PyObject *keywords);
void free_level(PyObject *self);
extern PyGetSetDef level_properties[];

#include "generated.h"

static inline bool is_camera(PyObject *value) {
    return PyObject_TypeCheck(value, (PyTypeObject *)camera_kind.type);
}

#endif
