/* The playground's web host: all that the studio's page may call.
 *
 * Rigs travel as the text of a rig file, and other answers as JSON. Text that is returned lasts
 * until the next call. NULL or false is a failure, which changes nothing: web_error() says why. */
#ifndef WEB_H
#define WEB_H

#include "commands.h"

#include <stdbool.h>
#include <stddef.h>

#pragma GCC visibility push(default)

const char *web_error(void);

/* The parameter table, the presets and the scenes. */
const char *web_catalogue(void);

/* ---- Rigs ---- */

/* A file, as the tool reads and then writes it. */
const char *web_rig_read(const char *bytes, size_t size, const char *name);

/* The "$schema" of a file that web_rig_read() took, or else null. */
const char *web_rig_schema(const char *bytes, size_t size);

/* Each key's [x, y], or null if it is off. */
const char *web_rig_values(const char *rig);

/* Sets the keys of a JSON object of that form, all together. */
const char *web_rig_set(const char *rig, const char *keys);

/* A preset for a game, as jib_game has it. */
const char *web_preset_for(const char *name, double view_x, double view_y, double body_x,
                           double body_y, double run_speed, double jump_height, double fall_speed,
                           double units_per_pixel);

/* Those eight numbers, as the run on show tells them; 0 for any that it does not. */
const char *web_measure_game(void);

/* ---- The deck: the live game, and a take to replay. The page keeps all other runs ---- */

/* This and both rigs come before the first frame. */
bool web_open(const char *scene, int players);

/* Camera 1 is always measured, and is shown while comparing. */
bool web_use_rig(int camera, const char *rig, bool blend);
void web_compare(bool shown, double fps);

/* The game's size, in place of any that a run was made at. Zeros for none. */
void web_set_view(double width, double height);
void web_set_aids(bool shapes, bool slow);

/* Two players have a pane each, unless this gives them a split screen that merges. */
void web_merge(bool on);
void web_resize(double width, double height, double density);

void web_go_live(bool demo);
void web_go_to_take(void);
void web_pause(bool paused);
void web_seek(double t);

/* Plays the rest of the demo's first lap at once, if that is on show. */
void web_finish_demo(void);

/* Starting restarts the scene; stopping makes the run the take, and replays it. */
void web_record(bool on);

void web_cancel_recording(void);

/* A player's trace of the take, at the size that it was made at. Only a split screen has one for
 * player 1: else it is "". */
const char *web_take_write(int player);

/* The same for the recording so far, without its first `skipped` rows. One must be left. */
const char *web_recording_write(int player, int32_t skipped);

/* Reading leaves the deck alone. Hand the result to web_take_load(), which frees and replays
 * it. End any recording first. */
typedef struct web_tape web_tape;
web_tape *web_trace_read(const char *bytes, size_t size, const char *name);

/* The scene that a trace names, or its map's file with no folder; else "". */
const char *web_trace_played_in(const web_tape *tape);

/* What the tool would warn of, a line each. */
const char *web_trace_warnings(const web_tape *tape);

/* Hands a tape the one that web_take_write() wrote for its player 1. */
void web_trace_join(web_tape *tape, web_tape *second);

void web_take_load(web_tape *tape);

/* The same, but the deck stays on what it shows, at the same moment. */
void web_take_swap(web_tape *tape);
void web_trace_free(web_tape *tape);

/* The run on show as it is measured, with a camera's rig in its first row. */
const char *web_trace_write(int camera);

/* ---- A map. Only the module that has maps/map_host.c can open one ---- */

/* Adds the scene "map". Returns its warnings, and its images, each with the size that it was cut
 * by. */
const char *web_map_load(const char *path, const char *rig);

/* Rows of R, G, B, A bytes. */
bool web_map_image(int index, const uint8_t *bytes, int32_t width, int32_t height);

/* For a module that takes another's place: these counts of web_advance() go on from there. */
void web_carry_on(int32_t tapes, int32_t recordings);

/* ---- A frame ---- */

/* Returns the deck's state. */
const char *web_advance(double dt);

/* NULL while a long run is being wound to the playhead. */
const pg_list *web_draw(void);
void web_paint(uint32_t id, int32_t width, int32_t height, uint8_t *bytes);

/* One for each row that has been measured. NaN is no value. */
typedef struct web_sample {
    double t, target_x, target_y;
    struct {
        double x, y, lag;
    } cameras[2];
} web_sample;

const web_sample *web_samples(void);

/* The report's figures, for both cameras. */
const char *web_figures(void);

/* ---- Input, as playground.h takes it ---- */

void web_key(int key, bool down);
void web_pad(int player, double x, double y, bool jump, bool dash);
void web_cursor(double x, double y, bool dragging);
void web_touch(int count, double x, double y, double second_x, double second_y);
void web_wheel(double steps);
void web_reset_zoom(void); /* and any turn */

/* The CSS colour of each guide that is on show, by its name. */
const char *web_legend(void);

/* Marks the edge of a rig's box that is within `reach` of a point, and describes it; else null. */
const char *web_grab(double x, double y, double reach);

/* The rig, with the marked edge moved from where it was grabbed to this point. */
const char *web_drag(double x, double y);

#pragma GCC visibility pop
#endif
