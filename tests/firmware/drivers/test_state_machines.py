"""A Pico W's radio may hold any one state machine, and the sampler may fail."""

import json

import pytest

from ludolux_firmware import boot
from ludolux_firmware.ui.error_log import LOG
from support.rig import Rig


@pytest.mark.parametrize("taken", range(8))
@pytest.mark.parametrize("build", ["senet-pcb", "table-pad"])
def test_the_board_starts_and_saves_whichever_machine_is_taken(build, taken):
    rig = Rig(build)
    rig.hardware.rp2.taken.add(taken)
    rig.storage.always_erase = True
    rig.power_on()
    rig.menu(brightness=1)
    assert json.loads(rig.storage.files["ludolux/settings.json"])["brightness"] == 0


def test_a_fault_of_the_sampler_is_logged():
    rig = Rig()
    rig.storage.always_erase = True
    machine = rig.hardware.rp2.StateMachine

    def refusing(number, program=None, **settings):
        if list(settings) == ["freq"]:
            raise ValueError("the sampler has failed")
        return machine(number, program, **settings)

    rig.hardware.rp2.StateMachine = refusing
    boot.run(rig.hardware)
    assert b"the sampler has failed" in rig.storage.files[LOG]
