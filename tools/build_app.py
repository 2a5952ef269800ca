"""One program for this kind of computer, `dist/cuckoo`, with Python inside it."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import PyInstaller.__main__

import cuckoo
from tools import unpack_once

DIST = Path(__file__).parents[1] / "dist"
PACKAGE = Path(cuckoo.__file__).parent
# The lab would be five times the size of the rest. The others are imported only if they are there.
LEFT_OUT = (
    *("cuckoo.lab", "matplotlib", "numba", "numpy", "pettingzoo"),
    *("hypothesis", "mypy", "PIL", "pytest", "readline", "setuptools", "tkinter"),
)


def own_modules() -> list[str]:
    """All of them, since some are imported by name."""
    paths = (file.relative_to(PACKAGE.parent).with_suffix("") for file in PACKAGE.rglob("*.py"))
    return [".".join(path.parts) for path in paths if not path.name.startswith("__")]


def build(folder: Path = DIST, unpacks_once: bool = sys.platform == "darwin") -> None:
    program = folder / ("cuckoo.exe" if sys.platform == "win32" else "cuckoo")
    with TemporaryDirectory() as scratch:
        shape, built = (
            ("--onedir", Path(scratch, "dist")) if unpacks_once else ("--onefile", folder)
        )
        PyInstaller.__main__.run(
            [
                str(PACKAGE / "cli/double_click.py"),
                *(shape, "--name=cuckoo", "--noupx", "--log-level=WARN"),
                *(f"--distpath={built}", f"--workpath={scratch}", f"--specpath={scratch}"),
                *("--collect-data=cuckoo", "--collect-all=font_fredoka_one"),
                f"--additional-hooks-dir={Path(__file__).parent / 'hooks'}",
                "--recursive-copy-metadata=cuckoo-cards",  # The version, and every licence.
                *(f"--exclude-module={name}" for name in LEFT_OUT),
                *(f"--hidden-import={m}" for m in own_modules() if not m.startswith(LEFT_OUT)),
                *(["--strip"] if sys.platform == "linux" else []),
            ]
        )
        if unpacks_once:
            unpack_once.pack(built / "cuckoo", program)
    print(f"Built {program} ({program.stat().st_size / 1e6:.1f} MB).")
