"""The committed files to print, read back as a slicer would."""

import functools
import math
import time

import numpy as np
import pytest
import trimesh
from manifold3d import Manifold, Mesh64, OpType

from ludolux import paths
from ludolux_hardware.documents.case_files import print_files
from ludolux_hardware.mechanical import senet_pcb
from ludolux_hardware.mechanical.case import pieces
from ludolux_hardware.mechanical.case.plates import plates

FOLDER = paths.shipped("hardware/case")
GUIDE = paths.shipped("hardware/case/README.md").read_text("utf-8")
COUNTS = {"lid-left": 1, "lid-right": 1, "tray-left": 1, "tray-right": 1, "caps": 4}
COUNTS |= {"pieces-a": 7, "pieces-b": 7}
every_file = pytest.mark.parametrize("name", COUNTS)


@functools.cache
def meshes_of(name):
    """With corners at the same place taken as one."""
    scene = trimesh.load_scene(FOLDER / f"{name}.3mf")
    assert scene.units == "millimeter"
    return [trimesh.Trimesh(mesh.vertices, mesh.faces) for mesh in scene.dump()]


def solid_of(mesh):
    return Manifold(Mesh64(np.array(mesh.vertices), np.array(mesh.faces, np.uint64)))


@pytest.fixture(scope="module")
def fresh():
    return plates()


def test_the_folder_has_each_plate_in_both_formats():
    files = {f"{name}.{kind}" for name in COUNTS for kind in ("3mf", "stl")}
    others = "README.md", "case.png", "card-senet-a4.pdf", "card-senet-letter.pdf"
    assert {path.name for path in FOLDER.iterdir()} == {*files, *others}


@every_file
def test_the_committed_file_is_not_stale(fresh, name):
    made, held = fresh[name][0], solid_of(meshes_of(name)[0])
    assert (made - held).volume() + (held - made).volume() < 2, "run `make case`"


@every_file
def test_the_stl_is_watertight_and_holds_what_the_3mf_does(name):
    stl, whole = (
        trimesh.load_mesh(FOLDER / f"{name}.stl"),
        trimesh.util.concatenate(meshes_of(name)),
    )
    assert stl.is_watertight
    assert [stl.volume, *stl.bounds.flat] == pytest.approx([whole.volume, *whole.bounds.flat], 1e-4)


def test_another_run_at_another_time_writes_the_same_bytes(fresh, monkeypatch):
    first = print_files("lid-left", fresh["lid-left"])
    monkeypatch.setattr(time, "time", lambda: 2e9)
    assert print_files("lid-left", plates()["lid-left"]) == first


@every_file
def test_each_part_is_watertight_and_lies_on_a_220_mm_bed(name):
    meshes = meshes_of(name)
    assert len(meshes) == COUNTS[name]
    for mesh in meshes:
        assert mesh.is_watertight
        assert mesh.is_winding_consistent
        assert mesh.volume > 0
        (left, near, low), (right, far, _) = mesh.bounds
        assert low == 0
        assert min(left, near) >= 5
        assert max(right, far) <= 215
        assert sum(shell.volume() > 0 for shell in solid_of(mesh).decompose()) == 1
    together = Manifold.batch_boolean(list(map(solid_of, meshes)), OpType.Add)
    assert together.volume() == pytest.approx(sum(mesh.volume for mesh in meshes))


@every_file
def test_nothing_overhangs_by_more_than_45_degrees_but_short_bridges(name):
    mesh = meshes_of(name)[0]
    down, heights = -mesh.face_normals[:, 2], mesh.triangles_center[:, 2]
    steep = (down > math.sin(math.radians(46))) & (heights > 0.01) & (mesh.area_faces > 0.01)
    assert down[steep] == pytest.approx(1, abs=1e-3)
    solid = solid_of(mesh)
    for height in set(np.round(heights[steep], 2)):
        under, over = solid.slice(height - 0.02), solid.slice(height + 0.02)
        bridged = over - under.offset(0.4)
        assert (bridged - under.offset(7.1)).area() < 0.1, height
        assert (bridged - under.hull().offset(0.4)).area() < 0.1, height


@pytest.mark.parametrize("name", ["pieces-a", "pieces-b"])
def test_the_largest_magnet_fits_and_is_sealed_in_on_every_side(name):
    piece = solid_of(meshes_of(name)[0])
    shells = sorted(meshes_of(name)[0].split(repair=False), key=lambda shell: shell.volume)
    pocket, outside = map(solid_of, shells)
    left, near, low, right, far, high = pocket.bounding_box()
    assert pocket.volume() < 0
    assert outside.genus() == 0
    middle = ((left + right) / 2, (near + far) / 2)
    diameter, height = senet_pcb.MAGNET.diameter_mm + 0.1, senet_pcb.MAGNET.height_mm + 0.1
    magnet = Manifold.cylinder(height, diameter / 2, quality=64).translate((*middle, low + 0.001))
    assert (magnet ^ piece).is_empty()
    assert high - low - height >= 0.2
    armour = Manifold.cylinder(high + 3, diameter / 2 + 1.2).translate((*middle, 0.001))
    assert (armour - outside).is_empty()
    assert low >= 1.2
    assert f"{high:g} mm" in GUIDE
    assert high == pytest.approx(pieces.PAUSE)


def test_a_hand_can_tell_a_cone_from_a_spool():
    cone, spool = (pieces.piece(seat) for seat in "AB")
    tops = [solid.bounding_box()[5] for solid in (cone, spool)]
    assert tops[0] > tops[1] + 5
    assert spool.slice(tops[1] - 1).area() > 5 * cone.slice(tops[0] - 1).area()


@pytest.mark.parametrize("seat", "AB")
def test_looking_down_at_45_degrees_a_player_sees_the_light_behind_a_piece(seat):
    behind = senet_pcb.SENSORS[0][1] - senet_pcb.LEDS[0][1]
    corners = np.array(pieces.piece(seat).to_mesh().vert_properties)
    assert max(corners[:, 1] + corners[:, 2]) < behind


def test_the_guide_gives_each_files_weight_in_pla():
    for name in COUNTS:
        grams = 1.24 * sum(mesh.volume for mesh in meshes_of(name)) / 1000
        (row,) = [line for line in GUIDE.splitlines() if f"({name}.3mf" in line]
        assert f"| {math.ceil(grams)} g |" in row
