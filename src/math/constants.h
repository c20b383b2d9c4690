/* The pipeline's constants.
 *
 * A "view" is a length: the height of the largest 4:3 box on screen, so 480 px in a 640x480 view.
 * Whatever a player can see is measured in views, and so suits a game of any size. */
#ifndef JIB_CONSTANTS_H
#define JIB_CONSTANTS_H

/* ---- Time, in seconds ---- */

/* One step of the pipeline. Ticks fall on the camera's own clock, so alike at any frame rate. */
#define TICK (1.0 / 60)

/* A longer update is cut into LONG_UPDATE_TICKS equal steps, so that any dt returns at once. */
#define LONG_UPDATE 1.0
#define LONG_UPDATE_TICKS 16

/* Crossings that may split one tick. Any more are found at its end. */
#define MOST_SPLITS 4

/* A shorter update or timer counts as none. */
#define INSTANT 1e-9

/* An update that ends this near a tick ends on it, as a sum of many dts drifts by rounding. */
#define ON_TICK 1e-8

/* A shorter step shows more rounding than motion, so it counts less toward a velocity. */
#define SHORT_STEP 2e-4

/* A body that appears with a velocity is taken to have had it through an update this long. */
#define LONGEST_ARRIVAL 0.1

/* One that appears with none is watched for this long first: a frame at 30 FPS. */
#define ARRIVAL_TIME (1.0 / 30)

/* In a game that never says `grounded`, a rest in y this long is ground. A jump's top is shorter.
 */
#define GROUND_TIME 0.15

/* A peek gives way this long before it would lose a moving body, as it takes time to ease back. */
#define PEEK_AHEAD 0.3

/* A look down takes this long to grow to its full length, and ends at this sharpness, in 1/s. */
#define LOOK_DOWN_TIME 1.0
#define LOOK_BACK_SHARPNESS 8.0

/* A climb looks up by this share of the look down, as it is slower than a fall and lags less. */
#define LOOK_UP_SHARE 0.35

/* It starts to once it has closed this share of the window's top. No grid meets that exactly. */
#define CLIMB_ONSET 0.613

/* The view is at rest once it has been slower than REST_SPEED, in views/s, for this long. */
#define REST_TIME 0.1
#define REST_SPEED 0.006

/* ---- The guard's accelerations in views/s^2, and its speeds in views/s ---- */

/* Toward any limit, and round a corner. It stops a fall of 900 px/s within 85 px. */
#define BRAKING 10.0

/* After the rig's path. It is below the next one, so that some is always left for braking. */
#define FOLLOWING_ACCELERATION 25.0

/* 264 px/s in a 60 FPS frame of a 640x480 view, where the promise is 300. */
#define MOST_ACCELERATION 33.0

/* The most by which an acceleration grows from one step to the next. */
#define ACCELERATION_STEP 13.0

/* Seconds. A target that outruns those for longer is accelerating, and not starting a dash. */
#define LASTING_SURGE 0.06

/* The share of those three that a zoom may give the view's edge. A wall passes it on to the view,
 * on top of the view's own. */
#define ZOOM_SHARE 0.4

/* A zoom that cannot stop in time passes its goal by this factor at most. */
#define ZOOM_OVERSHOOT 1.1

/* After a jump in where the view belongs: 1,500 px/s. */
#define CATCH_UP_SPEED 3.125

/* Beyond the target's own speed: 48 px in a 60 FPS frame, where the promise is 60. A rig's
 * blend.max_speed raises it to OVER_BLEND_SPEED times that key, if that is more. */
#define TOP_SPEED 6.0
#define OVER_BLEND_SPEED 1.6

/* Anything faster is a teleport, which will be over in a frame. A blend does not carry it on. */
#define TELEPORT_SPEED 8.0

/* Confinement moves the view at most this many times as fast as its target. More is a jump. */
#define FASTEST_SLIDE 1.7

/* Views. A target that has gone this far one way is taken to be going on, so the view keeps pace
 * with it past a pillar or through a gap. It is no round number, so that no grid meets it exactly.
 */
#define LONG_RUN 0.77

/* In such a run the view goes at most this many times as fast as the target, or so many views/s. */
#define PACING_RATIO 1.9
#define PACING_SPEED 0.7

/* Views/s. Anything slower ends such a run. */
#define SLOWEST_RUN 0.053

/* ---- Switches and blends ---- */

/* Seconds. A blend to a target that is off screen cuts if blend.max_speed would make it longer. */
#define LONGEST_BLEND 2.0

/* The old path takes on the new one's velocity at this sharpness, over the blend's duration. */
#define CARRY_SHARPNESS 4.0

/* Seconds of the target's travel. A new path starts as far behind its target as the old one was,
 * up to this, which spares the blend a surge. */
#define TRAIL_TIME 0.5

/* Views. A lost target that returns within this distance is followed on, with no fresh start. */
#define NEAR_RETURN 0.25

/* Seconds. A fitted group lets go of a member this long before it would be off screen. */
#define FRAMING_AHEAD (2 * TICK)

/* Views/s. A place that starts to move faster than this has jumped: the view blends after it. */
#define FASTEST_CARRY 3.125

/* A restored view gives way to the rig's by this share of the distance that the target goes. */
#define RESTORED_FADE 0.5

/* Views. A shot keeps this much round its point clear of the insets, or the target's size if more.
 */
#define SUBJECT_SIZE 0.1

/* The least share of the view, on each axis, that insets leave clear. */
#define LEAST_CLEAR 0.1

/* A weight that moves a member's share by more than this at once starts a blend. */
#define SHARE_JUMP 0.1

/* ---- Zoom, in 1/s ---- */

/* For a fit or a zoom by speed, under a rig whose zoom snaps. */
#define FIT_SHARPNESS 4.0

/* The fastest that a fit takes up more room in a polygon, or gives it back, in log space. */
#define WIDENING 3.0

/* ---- Rough input: whole pixels, and physics ticks drawn at another rate ---- */

/* Seconds. A change of velocity that is undone within this time is a blip. Real moves last longer:
 * a tick of 30 Hz physics does. */
#define LONGEST_BLIP 0.03

/* Input is rough while its count of blips is above 1. The count stops at MOST_BLIPS, and falls by
 * BLIP_DECAY in each second of motion. */
#define MOST_BLIPS 3.0
#define BLIP_DECAY 2.0

/* Seconds: each of the two stages that smooth a rough velocity. */
#define SMOOTHING_TIME 0.014

/* Seconds of its own travel by which a rough position may be ahead of its true one. */
#define ROUGH_MARGIN 0.015

/* ---- Tolerances, in screen px: they are too small to see, so they need no scale ---- */

/* From a resting goal, where an ease ends. */
#define LANDING_GAP 1e-3

/* A target that bends less within a tick has gone straight on. */
#define STRAIGHT_ON 0.004

/* A frame's displacement that changes by less is no blip. */
#define SMALLEST_BLIP 0.05

/* ---- Rounding ---- */

/* Beyond any position or time, yet safe to add and multiply. */
#define FAR 1e100

/* Units/s. A slower target moves only by rounding. */
#define RESTING 1e-6

/* A game's positions may be floats, or text with a few decimals. A length that is off by the first
 * share, or a velocity by the second, must decide nothing. */
#define LENGTH_NOISE 1e-5
#define VELOCITY_NOISE 2e-3

#endif
