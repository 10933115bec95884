"""Where the manual's pictures go, and how they are kept small."""

from pathlib import Path

from PIL import Image

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
WINDOW = 1280, 720


def shrink(path: Path, crop: tuple[int, int, int, int] | None = None) -> None:
    with Image.open(path) as image:
        small = image.convert("RGB").crop(crop).quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=3)
    small.save(path, optimize=True)
