"""Everyone's raised hands as one input device, for any screen."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.camera.pointer import Pointer, Spot
from game.camera.signals import Signal, SignalDetector

if TYPE_CHECKING:
    from game.camera.rig import CameraRig


class HandInput:
    """Hands that are up when it is made or disarmed are ignored until they have dropped."""

    def __init__(self, rigs: Iterable["CameraRig"] = ()) -> None:
        self._places = {seat: (rig, place) for rig in rigs for place, seat in enumerate(rig.seats)}
        self.detectors = {seat: SignalDetector() for seat in self._places}
        self._pointers = {seat: Pointer() for seat in self._places}

    def __bool__(self) -> bool:
        return bool(self._places)

    def poll(self, now: float) -> dict[int, Signal]:
        """Returns the signals that have just been held for long enough, by seat."""
        return {
            seat: signal
            for seat, (rig, place) in self._places.items()
            if (signal := self.detectors[seat].update(rig.feed.newest(place), now))
        }

    def pressed(self, now: float) -> Signal | None:
        """Returns a menu's signal. Two who raise a hand together mean one press."""
        signal = next(iter(self.poll(now).values()), None)
        if signal:
            self.disarm()
        return signal

    def point(self, now: float, *, wanted: bool) -> dict[int, Spot | None]:
        """Returns where each seat points. Pointers that are not `wanted` sleep, and cost nothing."""
        for seat, (rig, place) in self._places.items():
            if wanted:
                self._pointers[seat].update(rig.feed.newest(place), now)
            else:
                self._pointers[seat].sleep()
            rig.feed.watch.pointing = any(self._pointers[each].awake for each in rig.seats)
        return {seat: pointer.spot for seat, pointer in self._pointers.items()}

    def progress(self, signal: Signal, now: float) -> float:
        """Returns the progress from 0 to 1, for whoever has held this signal longest."""
        return max(
            (each.progress(now) for each in self.detectors.values() if each.signal is signal), default=0
        )

    def disarm(self) -> None:
        for detector in self.detectors.values():
            detector.disarm()
