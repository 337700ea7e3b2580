"""Rules, record lines, wire frames and computer players, for CPython and MicroPython alike.

The public modules are `games`, `game`, `grid` and `lines`. The others are private.
"""
