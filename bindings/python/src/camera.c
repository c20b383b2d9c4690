/* Making a camera, and giving it targets. */
#include "binding.h"

/* A point, or a rectangle that gives the size as well. `out` is the target. */
static bool read_body(kind *unused, PyObject *value, void *out) {
    jib_target *target = out;
    double box[4];
    if (vec2_kind.read(&vec2_kind, value, &target->position))
        return true;
    if (PyErr_Occurred() || !read_numbers(value, box, 4))
        return false;
    target->position = (jib_vec2){box[0] + box[2] / 2, box[1] + box[3] / 2};
    target->size = (jib_vec2){box[2], box[3]};
    return true;
}

kind body_kind = {.wanted = "a point or a rectangle", .read = read_body};

typedef struct member {
    jib_target target;
    bool present;
} member;

/* NULL if there is none. Any other error is left set. */
static PyObject *attribute_of(PyObject *value, const char *name) {
    PyObject *found = PyObject_GetAttrString(value, name);
    if (!found && PyErr_ExceptionMatches(PyExc_AttributeError))
        PyErr_Clear();
    return found;
}

/* Anything with a `rect`, such as a pygame sprite. Its `heading` counts if that is a number. */
static bool read_sprite(PyObject *value, jib_target *target) {
    PyObject *rect = attribute_of(value, "rect");
    bool read = rect && read_body(NULL, rect, target);
    PyObject *heading = read ? attribute_of(value, "heading") : NULL;
    if (heading && (PyFloat_Check(heading) || PyLong_Check(heading)))
        target->has_heading = number_kind.read(&number_kind, heading, &target->heading);
    Py_XDECREF(heading);
    Py_XDECREF(rect);
    return read && !PyErr_Occurred();
}

static bool read_member(kind *unused, PyObject *value, void *out) {
    member *slot = out;
    slot->present = value != Py_None;
    return !slot->present || read_body(NULL, value, &slot->target) ||
           (!PyErr_Occurred() && read_struct(&target_kind, value, &slot->target)) ||
           (!PyErr_Occurred() && read_sprite(value, &slot->target));
}

static kind member_kind = {.wanted = "a point, a rectangle, a sprite, a Target or None",
                           .size = sizeof(member),
                           .read = read_member};
static kind members_kind = ARRAY_KIND(&member_kind);
static kind weights_kind = ARRAY_KIND(&number_kind);
static kind bounds_kind = POINTER_KIND(&rect_kind, "a rectangle");

int init_camera(PyObject *self, PyObject *given, PyObject *keywords) {
    struct inputs {
        jib_vec2 viewport;
        jib_rig rig;
        jib_rect *bounds;
    } in = {.rig = jib_preset("smooth")};
    static const field fields[] = {
        REQUIRED(viewport, vec2), DEFAULTED(rig, rig), DEFAULTED(bounds, bounds), {0}};
    if (!parse_constructor("Camera", fields, given, keywords, &in))
        return -1;
    jib_camera camera = {0};
    jib_status status = jib_camera_init(&camera, in.rig, in.viewport);
    if (status == JIB_OK && in.bounds)
        status = jib_camera_set_bounds(&camera, *in.bounds);
    release_fields(fields, &in);
    if (status == JIB_OK) {
        memcpy(unbox(self), &camera, sizeof camera);
        forget_level(self);
    }
    return initialised(checked(status));
}

static PyObject *follow_scene(PyObject *camera, const jib_scene *scene, double dt) {
    if (scene->level && !meet_level(camera, scene->level))
        return NULL;
    return recording_of(camera) ? update_recorded(camera, scene, dt)
                                : checked(jib_camera_update_scene(unbox(camera), scene, dt));
}

PyObject *camera_update(CALL) {
    struct inputs {
        member target;
        double dt;
        const jib_level *level;
    } in = {0};
    static const field fields[] = {
        REQUIRED(target, member), REQUIRED(dt, number), UPDATE_OPTIONS, {0}};
    if (!PARSE("update", fields, &in))
        return NULL;
    const jib_target *target = in.target.present ? &in.target.target : NULL;
    if (!in.level && !recording_of(self))
        return checked(jib_camera_update(unbox(self), target, in.dt));
    jib_scene scene = {.targets = target, .level = in.level, .target_count = target != NULL};
    return follow_scene(self, &scene, in.dt);
}

static PyObject *follow_group(PyObject *camera, array members, array given_weights,
                              const jib_level *level, double dt) {
    jib_target targets[JIB_MAX_TARGETS];
    double weights[JIB_MAX_TARGETS];
    if (members.count > JIB_MAX_TARGETS)
        return checked(JIB_TOO_MANY);
    if (given_weights.items && given_weights.count != members.count)
        return fail(JIB_BAD_TARGET, "%d targets need %d weights, not %d", members.count,
                    members.count, given_weights.count);
    for (int32_t i = 0; i < members.count; i++) {
        const member *slot = (const member *)members.items + i;
        targets[i] = slot->target;
        weights[i] = !slot->present        ? 0
                     : given_weights.items ? ((double *)given_weights.items)[i]
                                           : 1;
    }
    jib_scene scene = {targets, weights, level, members.count};
    return follow_scene(camera, &scene, dt);
}

PyObject *camera_update_scene(CALL) {
    struct inputs {
        array targets, weights;
        double dt;
        const jib_level *level;
    } in = {0};
    static const field fields[] = {REQUIRED(targets, members),
                                   REQUIRED(dt, number),
                                   DEFAULTED(weights, weights),
                                   DEFAULTED(level, level_pointer),
                                   {0}};
    if (!PARSE("update_scene", fields, &in))
        return NULL;
    PyObject *result = follow_group(self, in.targets, in.weights, in.level, in.dt);
    release_fields(fields, &in);
    return result;
}

static PyObject *become(PyObject *camera, PyObject *copy) {
    PyObject *saved = save_naming(copy);
    bool loaded = saved && load_naming(camera, saved);
    Py_XDECREF(saved);
    if (!loaded)
        return NULL;
    memmove(unbox(camera), unbox(copy), sizeof(jib_camera));
    Py_RETURN_NONE;
}

/* JSON keeps a Pose as a list, and its _asdict() as a dict. */
static bool read_saved_view(PyObject *value, jib_pose *pose) {
    if (!PyDict_Check(value))
        return read_struct(&pose_kind, value, pose);
    PyObject *none = PyTuple_New(0);
    bool read = none && parse_constructor("Pose", pose_kind.fields, none, value, pose);
    Py_XDECREF(none);
    return read;
}

PyObject *camera_restore(CALL) {
    struct inputs {
        PyObject *saved;
    } in;
    static const field fields[] = {REQUIRED(saved, object), {0}};
    if (!PARSE("restore", fields, &in))
        return NULL;
    if (is_camera(in.saved))
        return become(self, in.saved);
    jib_pose pose = {0};
    if (!read_saved_view(in.saved, &pose))
        return PyErr_Occurred() ? NULL
                                : PyErr_Format(PyExc_TypeError,
                                               "restore(): saved must be a Camera, or a Pose such "
                                               "as view.exact, not %.80R",
                                               in.saved);
    PyObject *result = checked(jib_camera_restore(unbox(self), pose));
    keep_recording(self);
    return result;
}

PyObject *camera_restart(CALL) {
    static const field fields[] = {{0}};
    if (!PARSE("restart", fields, NULL))
        return NULL;
    jib_camera_restart(unbox(self));
    forget_level(self);
    keep_recording(self);
    Py_RETURN_NONE;
}
