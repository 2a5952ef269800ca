"""Install Cuckoo in `.venv`, if it is not there yet, and run it: `python3 run.py [ARGUMENTS]`.

Only the first run needs the internet.
"""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(name: str, *steps: "list[str]") -> None:
    """Run `pip install` for each step, unless that was done since the requirements changed."""
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before anything is installed)
        sys.exit("Cuckoo needs Python 3.11 or newer.")
    stamp = VENV / f"installed-{name}"
    needs = [(ROOT / file).read_bytes() for file in ("pyproject.toml", "constraints.txt")]
    wanted = b"".join([bytes(ROOT), *needs])  # A moved folder needs installing again.
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Installing {name} in {VENV} ...", flush=True)
    if not (PYTHON.exists() and any(PYTHON.parent.glob("pip*"))):
        venv.create(VENV, clear=not PYTHON.exists(), with_pip=True, symlinks=os.name != "nt")
    for step in steps:
        pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *step]
        if subprocess.call(pip, cwd=ROOT):
            sys.exit("The install failed, for the reason above.")
    stamp.write_bytes(wanted)


if __name__ == "__main__":
    install("cuckoo", ["--editable", "."])
    command = [str(PYTHON), "-m", "cuckoo", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for Cuckoo to answer.
    sys.exit(subprocess.call(command))
