"""The laptop's end of the emulated Pico's USB cable."""

from rp2040py.peripherals import usb as registers
from rp2040py.usb.cdc import USBCDC

_PACKET_US = 50  # About what 64 bytes take at full speed.
_FRAME_NS = 1_000_000
# Or the firmware could not clear the bit, and the storm of interrupts would look like a freeze.
registers.SIE_WRITECLEAR_MASK |= registers.SIE_SUSPENDED | registers.SIE_RESUME


class Usb(USBCDC):
    """rp2040py's host, with flow control both ways.

    Its own answers an idle chip with an empty packet every 10 µs, which keeps the processor
    awake, and it can't leave a packet unread.
    """

    def __init__(self, mcu):
        super().__init__(mcu.usb_ctrl)
        self.received = bytearray()  # From the chip, and not yet taken by `read`.
        self.log = bytearray()  # All that it has ever sent.
        self._unsent = bytearray()
        self._room = 0  # The size of the packet that the chip is waiting for.
        self._open = self._reading = True
        self._unread = None  # The packet that the chip has offered to a laptop that isn't reading.
        controller = self.usb
        controller.read_delay_microseconds = _PACKET_US
        self._control_read, controller.on_endpoint_read = controller.on_endpoint_read, self._asked
        self._start_transfer, controller.dpram_updated = controller.dpram_updated, self._offered
        self.on_serial_data = self._receive
        self._awake = True
        self._frames = mcu.clock.create_alarm(self._count_frame)
        self._suspending = mcu.clock.create_alarm(lambda: self._signal(registers.SIE_SUSPENDED))
        self._frames.schedule(_FRAME_NS)

    def _count_frame(self):
        if self._awake and self.connected:
            self.usb._sof_frame_number = self.usb._sof_frame_number + 1 & 0x7FF
        self._frames.schedule(_FRAME_NS)

    def _signal(self, bit):
        self.usb._sie_status |= bit
        self.usb._sie_status_updated()

    def suspend(self):
        """Pull the cable of a board on its own supply, or let the laptop sleep."""
        self._awake = False
        self.stop_reading()
        self._suspending.schedule(2 * _FRAME_NS)  # Three after the last frame, at the soonest.

    def resume(self):
        self._awake = True
        self._signal(registers.SIE_RESUME)
        self.resume_reading()

    def _receive(self, data):
        self.received += data
        self.log += data

    @property
    def connected(self):
        """Whether the chip has enumerated."""
        return self._initialized

    def write(self, data):
        self._unsent += data
        self._send()

    def read(self, count=None):
        """Take `count` of the bytes received, or all of them."""
        data = bytes(self.received[:count])
        del self.received[:count]
        return data

    def open(self):
        """Open the port: raise DTR and read."""
        self._open = True
        if self.connected:
            self.set_control_lines(dtr=True, rts=True)
        self.resume_reading()

    def close(self):
        """Close the port. Before the chip runs, this is a board with no program listening."""
        self._open = self._reading = False
        if self.connected:
            self.set_control_lines(dtr=False, rts=False)

    def stop_reading(self):
        """Hold the port open and take nothing, like a frozen program with full buffers."""
        self._reading = False

    def resume_reading(self):
        self._reading = True
        if self._unread:
            packet, self._unread = self._unread, None
            self._start_transfer(*packet)

    def _cdc_set_control_line_state(self, value=None, interface_number=None):
        super()._cdc_set_control_line_state(value if self._open else 0, interface_number)

    def _asked(self, endpoint, size):
        if endpoint == self._out_endpoint:
            self._room = size
            self._send()
        else:
            self._control_read(endpoint, size)

    def _send(self):
        if self._room and self._unsent:
            packet = self._unsent[: self._room]
            del self._unsent[: self._room]
            self._room = 0
            self.usb.endpoint_read_done(self._out_endpoint, packet)

    def _offered(self, offset, value):
        """The chip wrote to USB memory. It may be the buffer control word of its data."""
        if not self._reading and self._in_endpoint > 0 and offset == 0x80 + 8 * self._in_endpoint:
            self._unread = offset, value
        else:
            self._start_transfer(offset, value)

    def _on_controller_reset(self):
        super()._on_controller_reset()
        self._unsent.clear()
        self._room, self._unread = 0, None
