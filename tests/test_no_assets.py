"""Everything that is seen or heard is made by code. The only pictures are taken from the game."""

import os
import re
from pathlib import Path

import pytest

from stonetable.games import GAMES
from tools.pictures.stills import MOST_BYTES

ROOT = Path(__file__).parent.parent
CACHES = {"node_modules", "__pycache__"}
BUILT = {"build", "dist", "site", "src/stonetable/client"}
"""Whole paths, because folders of source have some of the same names."""

MODELS = "glb gltf obj fbx stl ply dae blend usdz drc"
TEXTURES = "png jpg jpeg gif webp avif bmp tga tif tiff ico svg hdr exr ktx ktx2 basis dds"
FONTS = "ttf otf woff woff2 eot"
AUDIO = "wav mp3 ogg oga opus flac aac m4a mid midi webm mp4"
ASSETS = {f".{suffix}" for suffix in f"{MODELS} {TEXTURES} {FONTS} {AUDIO}".split()}
EMBEDDED = re.compile(rb"data:(image|audio|font|model|application)/[\w.+-]+;base64,[\w+/]{64}")


def is_source(folder):
    hidden = folder.name.startswith(".") and folder.name not in {".ci", ".github"}
    return not (hidden or folder.name in CACHES or folder.as_posix() in BUILT)


def assets(root):
    for folder, folders, names in os.walk(root):
        folders[:] = [name for name in folders if is_source(Path(folder, name).relative_to(root))]
        for file in (Path(folder, name) for name in names):
            path = file.relative_to(root)
            if path.parts[0] == "docs" and path.suffix in {".jpg", ".png", ".svg", ".webp"}:
                continue
            if path.suffix.lower() in ASSETS or EMBEDDED.search(file.read_bytes()):
                yield path.as_posix()


def test_the_project_holds_no_model_texture_font_or_sound_but_a_small_still_of_each_game():
    stills = {f"web/src/games/{game}/still.avif" for game in GAMES}
    assert set(assets(ROOT)) == stills
    assert max((ROOT / still).stat().st_size for still in stills) <= MOST_BYTES


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("web/src/tile.GLB", ""),
        ("docs/knock.wav", ""),
        ("web/src/walnut.css", "url(data:image/png;base64," + "A" * 80),
        ("web/src/site/icon.png", ""),
        ("tests/client/build/knock.ogg", ""),
    ],
    ids=["model", "sound in the docs", "embedded texture", "in site", "in client and build"],
)
def test_an_asset_would_be_found(tmp_path, name, content):
    (tmp_path / name).parent.mkdir(parents=True)
    (tmp_path / name).write_text(content)
    assert list(assets(tmp_path)) == [name]
