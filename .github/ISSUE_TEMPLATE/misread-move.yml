name: A misread move
description: The board took another move than the one that you made, or took none.
labels: [misread move]
body:
  - type: markdown
    attributes:
      value: >
        Before you play on or switch off, plug a laptop in and run `ludolux trace record misread.trace`.
        A trace shows every hand and the throws to come, so open it after the game.
  - type: textarea
    id: happened
    attributes:
      label: What did your hands do, and what did the board take?
      placeholder: I swapped 5 and 7, lifting both at once. The board moved 9 to 11.
    validations:
      required: true
  - type: textarea
    id: trace
    attributes:
      label: The trace
      description: Paste the file. If you can, change its `expect` line to the move that you meant.
      render: text
    validations:
      required: true
  - type: textarea
    id: board-file
    attributes:
      label: Your board file, if you have changed the build
      render: json
  - type: input
    id: parts
    attributes:
      label: Which switches and magnets does the board have?
  - type: input
    id: version
    attributes:
      label: What does `ludolux --version` print?
    validations:
      required: true
