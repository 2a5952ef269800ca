"""The large programs that only the slow tests need. `check.py --all` installs them.

This runs before anything is installed, so it imports the standard library alone.
"""

import os
import shutil
import subprocess
import sys

from run import PYTHON, REQUIREMENTS, ROOT, VENV, install, once

DEBIAN_PACKAGES = [
    *("binutils", "firefox-esr", "python3-pyqt5.qtwebengine", "webkit2gtk-driver"),
    *("speech-dispatcher", "speech-dispatcher-espeak-ng"),
    *("systemd", "wine", "wine64", "xauth", "xterm", "xvfb"),
]
PROGRAMS = VENV / "conda/bin"
WINDOWS = VENV / "wine/python"  # Any nearer to pyvenv.cfg, and it would take itself for the venv.
WINDOWS_VERSION = "3.12"
# Wine 8 lacks a library that newer releases of pydantic's core load.
FOR_WINE = ["pydantic==2.6.4", "pydantic-core==2.16.3"]
# pip picks dependencies for the system that it runs on, even when told another platform.
ONLY_ON_WINDOWS = ["colorama", "pefile", "pywin32-ctypes"]
# These have no wheel for Windows. Without a compiler, they build one that runs anywhere.
MINIFIERS = ["rcssmin", "rjsmin"]


def install_slow_tools():
    install("slow tests", ["--group=slow"])
    once("conda-forge's programs", _install_programs)
    once("Python for Windows", _install_windows_python)


def _install_programs():
    """The proxies come from here because Debian's packages would start them on port 80."""
    linters = ("actionlint", "docker-compose", "shellcheck")
    _from_conda_forge(PROGRAMS.parent, "caddy", "nginx", "openssl", "geckodriver", *linters)


def _install_windows_python():
    _from_conda_forge(WINDOWS, "--platform=win-64", f"python={WINDOWS_VERSION}")
    shutil.rmtree(WINDOWS / "lib", ignore_errors=True)  # Wine would take it for `Lib`.
    (WINDOWS / "DLLs/_wmi.pyd").unlink()  # Wine 8 cannot load it, and Python can do without.
    pins = [pin for pin in REQUIREMENTS[1].read_text("utf-8").splitlines() if "pydantic" not in pin]
    (WINDOWS / "constraints.txt").write_text("\n".join(pins + FOR_WINE), "utf-8")
    _call(
        *(PYTHON, "-m", "pip", "wheel", "--quiet", "--no-cache-dir", "--no-build-isolation"),
        *("--no-binary=:all:", "--constraint=constraints.txt", f"--wheel-dir={WINDOWS}"),
        *MINIFIERS,
        CC="false",
    )
    _call(
        *(PYTHON, "-m", "pip", "install", "--quiet", "--no-compile", "--no-build-isolation"),
        *("--platform=win_amd64", f"--python-version={WINDOWS_VERSION}", "--only-binary=:all:"),
        *(f"--target={WINDOWS}/Lib/site-packages", f"--constraint={WINDOWS}/constraints.txt"),
        *(f"--find-links={WINDOWS}", ".", "--group=app", *ONLY_ON_WINDOWS),
    )


def _from_conda_forge(folder, *wanted):
    if not shutil.which("micromamba"):
        sys.exit("The slow tests need micromamba on the PATH, to install from conda-forge.")
    shutil.rmtree(folder, ignore_errors=True)
    _call("micromamba", "create", "-qy", "-p", folder, "-c", "conda-forge", *wanted)


def _call(*command, **variables):
    if subprocess.call(command, cwd=ROOT, env=os.environ | variables):
        sys.exit("The install failed, for the reason above.")
