"""scripts/build-web OUT [--base /path/]"""

import argparse
import sys
from pathlib import Path

from scripts.web.site import BuildError, build

parser = argparse.ArgumentParser(prog="scripts/build-web", description="Build the installable phone app.")
parser.add_argument("out", metavar="OUT", type=Path, help="a new or empty folder, or an earlier build")
parser.add_argument("--base", default="/", help="the path that it will be served under (default: /)")
arguments = parser.parse_args()
try:
    build(arguments.out, arguments.base)
except (BuildError, OSError) as error:
    print(error, file=sys.stderr)
    sys.exit(2)
print(f"Built {arguments.out}. Copy it to a static HTTPS host.")
