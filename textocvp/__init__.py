"""From one image and one sentence to a video, through object slots."""

from .api import load, train
from .evaluation import evaluate
from .io.errors import InputError
from .io.video import Scene, Video
from .model import Model

__all__ = ["InputError", "Model", "Scene", "Video", "evaluate", "load", "train"]
