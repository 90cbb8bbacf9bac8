"""Decode a picture file. This is the only use of Pillow."""

import io
import os
import warnings
from typing import IO, TYPE_CHECKING

from tilewise._pictures.picture import MAX_PIXELS, require_size
from tilewise._util.errors import TilewiseError

if TYPE_CHECKING:
    from PIL.Image import Image

ImageSource = str | os.PathLike[str] | bytes

FORMATS = ("PNG", "JPEG", "WEBP", "AVIF", "GIF", "BMP", "TIFF")
HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
LONGEST_SIDE = 2_400  # A longer picture is scaled down by a whole factor.


def decode(image: ImageSource) -> tuple[bytes, int, int]:
    """Return a file's RGB pixels, upright, with their width and height."""
    if isinstance(image, bytes | bytearray | memoryview):
        return _decode(io.BytesIO(image), "the picture")
    if not isinstance(image, str | os.PathLike):
        raise TilewiseError(f"a picture must be a path or bytes; got {type(image).__name__}")
    name = os.fspath(image)
    try:
        with open(name, "rb") as file:
            return _decode(file, name)
    except OSError as error:
        raise TilewiseError(f"cannot read {name}: {error.strerror}") from error


def _decode(file: io.BufferedReader | io.BytesIO, name: str) -> tuple[bytes, int, int]:
    start = (file.getvalue() if isinstance(file, io.BytesIO) else file.peek(32))[:32]
    if start[4:8] == b"ftyp" and start[8:12] in HEIC_BRANDS and b"avif" not in start:
        raise TilewiseError(
            f"{name} is in HEIC format, which cannot be read: export it as JPEG or PNG, "
            "or take a screenshot of it"
        )
    try:
        from PIL import Image, UnidentifiedImageError
    except ImportError:
        raise TilewiseError(
            "reading a picture needs Pillow: install the extra 'images', "
            'as in pip install ".[images]" from a clone of tilewise'
        ) from None
    try:
        with warnings.catch_warnings(action="ignore"):  # Of sizes and metadata that we check.
            picture = _upright_rgb(file)
    except TilewiseError:
        raise
    except Image.DecompressionBombError:
        raise TilewiseError(f"{name} is past the limit of {MAX_PIXELS:,} pixels") from None
    except UnidentifiedImageError:
        raise TilewiseError(
            f"{name} is damaged, or not a picture in one of {', '.join(FORMATS)}"
        ) from None
    except Exception as error:  # Pillow's decoders fail with errors of many types.
        raise TilewiseError(f"{name} is damaged: {error}") from error
    return picture.tobytes(), picture.width, picture.height


def _upright_rgb(file: IO[bytes]) -> "Image":
    from PIL import Image, ImageOps

    Image.init()  # An older Pillow lacks AVIF.
    picture: Image.Image = Image.open(file, formats=[one for one in FORMATS if one in Image.OPEN])
    require_size(*picture.size)
    picture.draft("RGB", (max(picture.width // _excess(picture), 1), 1))
    ImageOps.exif_transpose(picture, in_place=True)
    if picture.mode.startswith("I"):  # Sixteen bits of grey, which `convert` would clip.
        picture = picture.convert("I").point(lambda value: value / 257).convert("L")
    if _is_see_through(picture):
        # Black, as in a browser's canvas. The tiles of every theme stand out from it.
        page = Image.new("RGBA", picture.size, "black")
        picture = Image.alpha_composite(page, picture.convert("RGBA"))
    picture = picture.convert("RGB")
    return picture.reduce(_excess(picture)) if _excess(picture) > 1 else picture


def _is_see_through(picture: "Image") -> bool:
    if picture.mode == "RGBA":  # Most screenshots are, and are opaque all the same.
        return picture.getchannel("A").getextrema() != (255, 255)
    return picture.has_transparency_data


def _excess(picture: "Image") -> int:
    return -(-max(picture.size) // LONGEST_SIDE)
