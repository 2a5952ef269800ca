"""Lists what is missing or wrong in one language, with the English beside it.

python -m tools.translation sv
"""

import json
import sys
from itertools import groupby

from tests.text.templates import ENGLISH
from tests.text.translations import faults_in


def main(code):
    folder = ENGLISH.parent / code
    if not folder.is_dir():
        return f"There is no folder {folder}. docs/architecture.md says how to add a language."
    faults = faults_in(folder)
    for file, own in groupby(faults, lambda fault: fault.file):
        if not (folder / file).exists():
            print(f"{file} is missing")
            continue
        print(file)
        for _, key, why, english in own:
            beside = f": {json.dumps(english, ensure_ascii=False)}" if english else ""
            print(f"  {key} {why}{beside}")
    print(f"Faults in {code}: {len(faults)}")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
