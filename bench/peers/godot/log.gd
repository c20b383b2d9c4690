# As follow.gd, but with a game's drag margins and limits. Prints "logged X Y" for each row.
extends "follow.gd"


func _initialize() -> void:
	._initialize()
	get_root().size = Vector2(640, 480)
	camera.drag_margin_h_enabled = true
	camera.drag_margin_v_enabled = true
	camera.drag_margin_top = 0.3
	camera.limit_left = 0
	camera.limit_top = 0
	camera.limit_right = 5120
	camera.limit_bottom = 1088
	camera.position = Vector2(float(rows[0][1]), float(rows[0][2]))
	camera.reset_smoothing()


func _idle(delta: float) -> bool:
	if row > 0:
		var centre := camera.get_camera_screen_center()
		print("logged %.6f %.6f" % [centre.x, centre.y])
	return ._idle(delta)
