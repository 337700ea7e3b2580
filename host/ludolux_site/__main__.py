"""`python -m ludolux_site FOLDER`."""

import sys
from pathlib import Path

from ludolux.console import err, out
from ludolux.errors import UserError
from ludolux_site.writing import write_site

if len(sys.argv) != 2 or not sys.argv[1]:
    sys.exit("Name the site's folder: make site OUT=DIR")
try:
    facts = write_site(Path(sys.argv[1]).expanduser())
except (UserError, OSError) as error:
    sys.exit(str(error))
if facts["missing"]:
    err.print(f"Warning: {facts['missing']} Set LUDOLUX_UF2 to a Pico's .uf2 file.", style="yellow")
out.print(f"Wrote the site. To try it: python -m http.server -b 127.0.0.1 -d {sys.argv[1]}")
