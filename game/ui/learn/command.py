"""`epirus calibrate` at the camera: the calibration screens in a window of their own."""

from contextlib import closing

from game.camera.rig import chosen_camera
from game.learn.calibration import still_to_do
from game.learn.profile_editor import ProfileEditor
from game.storage.settings import load_settings
from game.ui.learn.lessons import Lessons
from game.ui.toolkit.app import App
from vision.recognition.timing import Offset


def calibrate_in_a_window(editor: ProfileEditor) -> Offset:
    chosen_camera(load_settings()).release()  # With no camera, one line says so and no window opens.
    with closing(App()) as app:
        scene = Lessons(app, editor).calibrate(still_to_do(editor.profile))
        app.run()
    return scene.calibration.claps.offset
