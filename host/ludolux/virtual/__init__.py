"""Simulated hardware for the real firmware. It runs under CPython and MicroPython alike."""
