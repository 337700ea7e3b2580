"""Talking to a Pico's MicroPython, compiling for it and installing on it."""
