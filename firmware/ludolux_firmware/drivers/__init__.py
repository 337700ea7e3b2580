"""The Pico's own hardware: clock, heap, flash, USB and the LED lanes."""
