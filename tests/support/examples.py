"""The example board files, by the names that `Rig` takes."""

from ludolux import paths

FOLDER = paths.shipped("hardware/boards")
EXAMPLES = sorted(f"examples/{file.stem}" for file in FOLDER.glob("examples/*.json"))
