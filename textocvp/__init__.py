"""From one image and one sentence to a video, through object slots."""

from .app.api import load, train
from .evaluation import evaluate
from .io.errors import InputError
from .io.video import Scene, Video
from .model import Model, StrangeScene

__all__ = ["InputError", "Model", "Scene", "StrangeScene", "Video", "evaluate", "load", "train"]
