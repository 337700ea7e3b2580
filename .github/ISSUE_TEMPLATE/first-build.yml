name: A first build
description: You have built a board, whether or not it works.
labels: [first build]
body:
  - type: markdown
    attributes:
      value: >
        Every figure in the kits is calculated or emulated. Any one of these measurements would
        settle one of them, so fill in what you can and skip the rest.
  - type: dropdown
    id: build
    attributes:
      label: Which build?
      options: [starter, senet-starter, senet-keys, senet-box, senet-pcb, table-pad, table, My own board file]
    validations:
      required: true
  - type: textarea
    id: outcome
    attributes:
      label: Does it work, and where did the guide let you down?
      description: Photographs help.
    validations:
      required: true
  - type: textarea
    id: parts
    attributes:
      label: What did you use?
      value: |
        Pico, Pico W or Pico 2:
        LEDs, as the seller names them:
        Switches and magnets:
        Your computer's system:
        ludolux --version:
  - type: input
    id: effort
    attributes:
      label: What did the parts cost, and how many hours did it take?
  - type: textarea
    id: current
    attributes:
      label: Current
      description: Use a USB meter, or a multimeter in the supply's lead. Your kit's power table has our figures.
      value: |
        With BOOTSEL held as you plug in, so that the LEDs are dark (mA):
        In a game, at light level 4 (mA):
        The most that you see at level 5 (mA):
        Did a USB port ever shut off as you plugged in?
  - type: textarea
    id: voltage
    attributes:
      label: Voltage and heat
      description: Measure in a game, at light level 5.
      value: |
        At the supply, or the Pico's pin 40 (V):
        At the level shifter's pin 14 (V; it needs 4.5):
        At the last LED (V; it needs 3.7):
        Is any part warm after half an hour?
  - type: textarea
    id: light
    attributes:
      label: Light
      value: |
        Do the LEDs flicker or show stray colours?
        Can you read the words and tell the colours apart through the overlay, by day?
        Seconds from plugging in until the game is back:
  - type: textarea
    id: magnets
    attributes:
      label: Magnets, if it has real pieces
      description: Try the worst square that you can find. Raise the piece on sheets of paper to measure heights.
      value: |
        How far off centre a piece is still felt (mm; we calculate 3 or more):
        How far above the top its switch closes, and opens again (mm):
        Does a square stay closed when it is empty and all round it are filled?
