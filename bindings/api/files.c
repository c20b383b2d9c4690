/* The recorder and the level reader, for a host that knows none of their structs' layouts. */
#include "../../files/standalone.c" // NOLINT(bugprone-suspicious-include)

JIB_API size_t jib_file_error_size(void) {
    return sizeof(jib_file_error);
}

JIB_API const char *jib_file_error_text(const jib_file_error *error) {
    return error->text;
}

JIB_API bool jib_level_file_to_units(jib_level_file *file, double units_per_pixel, double origin_x,
                                     double origin_y, bool y_up, const char *name,
                                     jib_file_error *error) {
    jib_map_units units = {units_per_pixel, {origin_x, origin_y}, y_up};
    return jib_level_to_units(file, &units, name, error);
}

/* These two give NULL if the file has none. */
JIB_API const jib_rect *jib_level_file_bounds(const jib_level_file *file) {
    return file->bounds.width > 0 ? &file->bounds : NULL;
}

JIB_API const jib_vec2 *jib_level_file_start(const jib_level_file *file) {
    return file->has_start ? &file->start : NULL;
}

/* These two give NULL past the last. */
JIB_API const char *jib_level_file_room_name(const jib_level_file *file, int32_t index) {
    return index < file->level.room_count ? file->room_names[index] : NULL;
}

JIB_API const char *jib_level_file_zone_name(const jib_level_file *file, int32_t index) {
    return index < file->level.zone_count ? file->zone_names[index] : NULL;
}
