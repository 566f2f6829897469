"""Builds MediaPipe's `.task` bundles from the bare models in Google's wheel, and checks stored ones."""

import hashlib
import io
import zipfile
import zlib
from pathlib import Path
from typing import Any

import flatbuffers

from assets.errors import UserError

# Google's own names, so that files from their site serve as well.
HANDS, POSE = "hand_landmarker.task", "pose_landmarker_full.task"
# A quicker form, which Google does not publish.
POSE_TRIMMED = "pose_landmarker_trimmed.task"

HAND_PARTS = ("hand_detector.tflite", "hand_landmarks_detector.tflite")
POSE_PARTS = ("pose_detector.tflite", "pose_landmarks_detector.tflite")
LARGEST_FILE = 64 * 2**20
"""Google's heaviest bundle has 31 MB."""
SILHOUETTE_OUTPUT = 2

CHECKSUMS = {
    "palm_detection/palm_detection_full": "1b14e9422c6ad006cde6581a46c8b90dd573c07ab7f3934b5589e7cea3f89a54",
    "hand_landmark/hand_landmark_full": "11c272b891e1a99ab034208e23937a8008388cf11ed2a9d776ed3d01d0ba00e3",
    "pose_detection/pose_detection": "9ba9dd3d42efaaba86b4ff0122b06f29c4122e756b329d89dca1e297fd8f866c",
    "pose_landmark/pose_landmark_full": "e9a5c5cb17f736fafd4c2ec1da3b3d331d6edbe8a0d32395855aeb2cdfd64b9f",
}
# What zipfile raises on a damaged archive depends on where the damage is.
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError)


def bundles_from_wheel(wheel: Path) -> dict[str, bytes]:
    """By file name."""
    palm, hand, person, pose = _verified_models(wheel)
    whole_pose, trimmed_pose = _adapted_poses(pose)
    return {
        HANDS: _bundle(HAND_PARTS, (palm, hand)),
        POSE_TRIMMED: _bundle(POSE_PARTS, (person, trimmed_pose)),
        POSE: _bundle(POSE_PARTS, (person, whole_pose)),
    }


def read_bundle(path: Path) -> bytes | None:
    """None unless the file is the kind of bundle that its name says, and its own checksums hold."""
    parts = HAND_PARTS if path.name == HANDS else POSE_PARTS
    try:
        if path.stat().st_size > LARGEST_FILE:
            return None
        content = path.read_bytes()
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            for part in parts:
                _member(archive, part)
    except (OSError, *DAMAGE):
        return None
    return content


def _verified_models(wheel: Path) -> list[bytes]:
    try:
        with zipfile.ZipFile(wheel) as archive:
            models = [_member(archive, f"mediapipe/modules/{name}.tflite") for name in CHECKSUMS]
    except OSError as error:
        raise UserError("models.unreadable", path=wheel, reason=error.strerror or error) from error
    except DAMAGE as error:
        raise UserError("models.corrupt", name=wheel.name) from error
    if [hashlib.sha256(model).hexdigest() for model in models] != list(CHECKSUMS.values()):
        raise UserError("models.corrupt", name=wheel.name)
    return models


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    if archive.getinfo(name).file_size > LARGEST_FILE:
        raise zipfile.BadZipFile(name)
    return archive.read(name)


def _bundle(names: tuple[str, str], models: tuple[bytes, bytes]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_STORED) as archive:
        for name, model in zip(names, models, strict=True):
            archive.writestr(zipfile.ZipInfo(name), model)
    return content.getvalue()


def _adapted_poses(model: bytes) -> tuple[bytes, bytes]:
    """With the silhouette and without."""
    # Importing MediaPipe takes a second, which only the first fetch should pay.
    from mediapipe.tasks.metadata import schema_py_generated as tflite

    network = tflite.ModelT.InitFromObj(tflite.Model.GetRootAs(model, 0))

    def stored(content: bytes) -> int:
        network.buffers.append(_table(tflite.BufferT, data=list(content)))
        return len(network.buffers) - 1

    entry = _table(tflite.MetadataT, name="TFLITE_METADATA", buffer=stored(_input_scaling()))
    network.metadata = [*(network.metadata or []), entry]
    whole = _packed(network, b"TFL3")
    _cut_off_silhouette(network.subgraphs[0], stored(bytes(4)))
    return whole, _packed(network, b"TFL3")


def _input_scaling() -> bytes:
    """The Tasks API refuses a float model that does not say how to scale its input (0-255 to 0-1)."""
    from mediapipe.tasks.metadata import metadata_schema_py_generated as metadata

    scaling = _table(
        metadata.ProcessUnitT,
        optionsType=metadata.ProcessUnitOptions.NormalizationOptions,
        options=_table(metadata.NormalizationOptionsT, mean=[0.0], std=[255.0]),
    )
    image = _table(metadata.TensorMetadataT, name="image", processUnits=[scaling])
    graph = _table(metadata.SubGraphMetadataT, inputTensorMetadata=[image])
    return _packed(_table(metadata.ModelMetadataT, subgraphMetadata=[graph]), b"M001")


def _cut_off_silhouette(graph: Any, zero: int) -> None:
    """A third of the model's time goes on a mask that we never ask for. The landmarks stay the same.

    MediaPipe counts the outputs, so the mask stays as one pixel, which is read from the buffer `zero`.
    """
    mask = graph.outputs[SILHOUETTE_OUTPUT]
    needed, kept = set(graph.outputs) - {mask}, []
    for operator in reversed(graph.operators):
        if needed.intersection(operator.outputs):
            needed.update(operator.inputs)
            kept.append(operator)
    graph.operators = kept[::-1]
    vars(graph.tensors[mask]).update(shape=[1, 1, 1, 1], buffer=zero)


def _table(kind: type, **fields: object) -> Any:
    table = kind()
    vars(table).update(fields)
    return table


def _packed(table: Any, identifier: bytes) -> bytes:
    builder = flatbuffers.Builder()
    builder.Finish(table.Pack(builder), identifier)
    return bytes(builder.Output())
