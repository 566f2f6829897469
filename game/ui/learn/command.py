"""`epirus calibrate` at the camera: the calibration screens in a window of their own."""

from contextlib import closing

from game.learn.calibration import still_to_do
from game.learn.keeper import Keeper
from game.storage.settings import load_settings
from game.ui.app import App
from game.ui.learn.lens import chosen_camera
from game.ui.learn.lessons import Lessons
from vision.timing import Offset


def calibrate_in_a_window(keeper: Keeper) -> Offset:
    chosen_camera(load_settings()).release()  # With no camera, one line says so and no window opens.
    with closing(App()) as app:
        scene = Lessons(app, keeper).calibrate(still_to_do(keeper.profile))
        app.run()
    return scene.calibration.claps.offset
