"""Stop the lanes of LEDs. This is loaded only at the end, to spare the heap until then."""

from ludolux_firmware.drivers.hardware import Hardware
from ludolux_firmware.drivers.pio import release

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_firmware.drivers.hardware import Clock


def stop_lanes(hardware: Hardware, darken: bool = True) -> None:
    """LEDs keep their last frame, and before MicroPython 1.27 a soft reset leaves DMA running."""
    if hardware.silence:  # PWM would hold a note for ever.
        hardware.silence()
    while hardware.lanes:
        lane = hardware.lanes[-1]
        pause(hardware.clock, lane.frame_us)  # The last frame may still be on its way.
        if darken and lane.used and (lane.sense is None or lane.sense()):
            for led in range(len(lane.words)):
                lane.words[led] = 0
            lane.send()
            pause(hardware.clock, lane.frame_us)
        lane.used = False
        try:
            release(lane.dma)
        except ValueError:  # It was closed by a stop that Ctrl-C then cut short.
            pass
        hardware.lanes.pop()


def pause(clock: "Clock", duration_us: int) -> None:
    """Wait, in steps that are too short for MicroPython to sleep through. See `UsbSerial.wait`."""
    for _ in range(duration_us // 1000 + 1):
        clock.sleep_us(1000)
