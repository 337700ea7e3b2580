"""The shape of site/facts.json, which tells the site's page what it has been built with."""

from typing import TypedDict


class SiteBuild(TypedDict):
    name: str
    title: str
    uf2: str | None  # Its address.


class SiteFacts(TypedDict):
    builds: list[SiteBuild]
    usual_build: str  # To play on.
    first_build: str  # To build.
    image: str  # Which MicroPython the UF2 files hold.
    missing: str  # Or why there are none.
    python_bytes: int  # What the progress bar counts up to.
