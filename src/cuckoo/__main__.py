"""`python -m cuckoo`, for where the `cuckoo` script is not on the PATH."""

from cuckoo.cli import main

main()
