"""Build the self-contained bundle, and an archive of it, in dist/: python packaging/build.py"""

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
ICON = ROOT / "resources" / "icon.svg"
BUNDLED = ("numpy", "pyqtgraph", "fsrs", "platformdirs", "colorama", "typing_extensions")


def native_icon() -> dict[str, str]:
    """Linux takes the drawing itself."""
    if not (suffix := {"win32": "ico", "darwin": "icns"}.get(sys.platform)):
        return {}
    reader, target = QImageReader(str(ICON)), BUILD / f"icon.{suffix}"
    reader.setScaledSize(QSize(256, 256))
    BUILD.mkdir(exist_ok=True)
    if not reader.read().save(str(target)):
        sys.exit(f"The icon could not be written to {target}.")
    return {"CRIB_TRAINER_ICON": str(target)}


def add_licences(folder: Path) -> None:
    shutil.copytree(HERE / "licences", folder)
    shutil.copy(ROOT / "LICENSE", folder)
    texts = {
        Path(name, *file.parts[1:]): Path(str(file.locate()))
        for name in BUNDLED
        for file in metadata.files(name) or ()
        if file.parts[0].endswith(".dist-info") and "licen" in str(file).lower()
    }
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    texts |= {
        Path("python", "LICENSE.txt"): text for home in homes for text in home.glob("LICENSE.txt")
    }
    for place, text in texts.items():
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(text, folder / place)


def finish_for_linux(bundle: Path) -> None:
    # Only Python's own parts: the wheels' libraries come stripped, and a second strip breaks some.
    inner = bundle / "_internal"
    subprocess.run(
        ["strip", *inner.glob("libpython*"), *inner.glob("**/lib-dynload/*.so")], check=True
    )
    shutil.copy(ICON, bundle / "crib-trainer.svg")
    shutil.copy(HERE / "crib-trainer.desktop", bundle)
    shutil.copy(HERE / "add-to-menu.sh", bundle)


def main() -> None:
    recipe: list[str | Path] = [
        HERE / "crib-trainer.spec",
        "--workpath",
        BUILD,
        "--distpath",
        DIST,
        "--noconfirm",
    ]
    command: list[str | Path] = [
        sys.executable,
        "-m",
        "PyInstaller",
        "--log-level",
        "WARN",
        *recipe,
    ]
    subprocess.run(command, env=os.environ | native_icon(), check=True)
    bundle = DIST / "crib-trainer"
    if sys.platform == "darwin":  # The licences go beside the app, which is signed as it stands.
        shutil.rmtree(bundle)
        bundle.mkdir()
        shutil.move(DIST / "Crib Trainer.app", bundle)
    elif sys.platform == "linux":
        finish_for_linux(bundle)
    add_licences(bundle / "licences")
    name = DIST / f"crib-trainer-{platform.system()}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "gztar"
    archive = Path(shutil.make_archive(str(name), kind, DIST, bundle.name))
    size = sum(file.lstat().st_size for file in bundle.rglob("*") if not file.is_dir())
    print(f"{bundle}: {size / 1e6:.0f} MB\n{archive}: {archive.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
