"""The clips that Perch finds by name, for toys, friends, tricks and typing."""

from collections.abc import Mapping

from glb_export import Clip
from hunting import hunting_clips
from rest_poses import Animal
from seated import seated_clips
from tumbling import tumbling_clips


def pastime_clips(animal: Animal, rests: Mapping[str, Clip]) -> dict[str, Clip]:
    """`rests` has the loops on whose first frames they start and end."""
    idle, sitting, lying = (rests[name].pose_at(0) for name in ("Idle", "Sit", "Lie"))
    return {
        **hunting_clips(animal, idle),
        **seated_clips(animal, sitting),
        **tumbling_clips(animal, idle, lying),
    }
