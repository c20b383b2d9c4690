# Follows the "t,x,y" trace in the file that $TRACE names, and prints "centre X Y" for each row.
# Run it with --fixed-fps 60: the time scale then makes each frame as long as its row.
extends SceneTree

var rows := []
var row := 0
var camera := Camera2D.new()


func _initialize() -> void:
	var file := File.new()
	file.open(OS.get_environment("TRACE"), File.READ)
	for line in file.get_as_text().strip_edges().split("\n"):
		rows.append(Array(line.split(",")))
	rows.pop_front()
	camera.smoothing_enabled = true
	camera.smoothing_speed = 6
	camera.current = true
	camera.position = Vector2(float(rows[0][1]), float(rows[0][2]))
	root.add_child(camera)


# Runs before the camera's own step, so it reads the result of the frame before.
func _idle(_delta: float) -> bool:
	if row > 0:
		var centre := camera.get_camera_screen_center()
		print("centre %.9f %.9f" % [centre.x, centre.y])
	if row == rows.size():
		quit()
		return true
	camera.position = Vector2(float(rows[row][1]), float(rows[row][2]))
	row += 1
	if row < rows.size():
		Engine.time_scale = (float(rows[row][0]) - float(rows[row - 1][0])) * 60
	return false
