"""From pins to changes of switches, and from those to presses and holds."""
