site_name: Ludolux
site_dir: build/manual
strict: true
use_directory_urls: false
exclude_docs: /tools/
hooks: [docs/tools/linked_files.py]
validation: {anchors: warn, omitted_files: warn, unrecognized_links: warn}
not_in_nav: /project/
theme:
  name: readthedocs
  highlightjs: false  # It would come from another host.
nav:
  - README.md
  - Guide:
      - guide/try-it.md
      - guide/build-the-starter.md
      - guide/play-senet.md
      - guide/play-delhi.md
      - guide/use-the-laptop.md
      - guide/play-on-phones.md
      - guide/real-pieces.md
      - guide/add-a-game.md
  - Playing:
      - reference/board.md
      - reference/senet.md
      - reference/delhi.md
      - reference/computer.md
      - reference/commands.md
      - reference/library.md
      - reference/privacy.md
      - reference/site.md
  - Building:
      - reference/builds.md
      - reference/circuit-boards.md
      - reference/flashing.md
      - reference/wizard.md
      - reference/light.md
  - Formats and code:
      - reference/records.md
      - reference/game-contract.md
      - reference/board-files.md
      - reference/traces.md
      - reference/protocol.md
      - reference/design.md
      - reference/performance.md
