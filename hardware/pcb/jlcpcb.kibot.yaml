# What `make pcb` has KiBot check and export, for JLCPCB. README.md explains each file.
kibot:
  version: 1

global:
  field_lcsc_part: LCSC

preflight:
  run_erc: true
  update_xml:
    check_pcb_parity: true
  run_drc: true
  check_zone_fills: true

filters:
  - name: by_the_house
    type: generic
    include_only: [{column: Fitted, regex: by the house}]
  - name: by_hand
    type: generic
    include_only: [{column: Fitted, regex: by hand}]

outputs:
  - name: gerbers
    type: gerber
    dir: gerbers
    layers: [copper, F.Mask, B.Mask, F.SilkS, B.SilkS, F.Paste, Edge.Cuts]
    options:
      use_aux_axis_as_origin: true
      use_protel_extensions: true
      use_gerber_x2_attributes: false
      use_gerber_net_attributes: false
      disable_aperture_macros: true
      create_gerber_job_file: false
      plot_footprint_values: false
      exclude_edge_layer: true

  - name: drills
    type: excellon
    dir: gerbers
    options:
      use_aux_axis_as_origin: true
      pth_and_npth_single_file: false
      pth_id: -PTH
      npth_id: -NPTH
      output: "%f%i.%x"

  - name: placement
    type: position
    options:
      # KiBot's table of corrections. A part's "JLCPCB Rotation Offset" field overrules it.
      pre_transform: _rot_footprint_jlcpcb
      dnf_filter: by_the_house
      output: placement.csv
      format: CSV
      units: millimeters
      use_aux_axis_as_origin: true
      separate_files_for_front_and_back: false
      columns:
        - {id: Ref, name: Designator}
        - {id: PosX, name: Mid X}
        - {id: PosY, name: Mid Y}
        - {id: Side, name: Layer}
        - {id: Rot, name: Rotation}

  - name: parts
    type: bom
    options: &parts
      output: parts.csv
      exclude_filter: by_the_house
      format: CSV
      ref_separator: ","
      csv: {hide_pcb_info: true, hide_stats_info: true}
      columns:
        - {field: Value, name: Comment}
        - {field: References, name: Designator}
        - Footprint
        - {field: LCSC, name: "LCSC Part #"}
        - {field: Quantity Per PCB, name: Quantity}
        - Manufacturer
        - MPN
        - Substitute
        - {field: USD, name: Guessed USD each}

  - name: parts-by-hand
    type: bom
    options:
      <<: *parts
      output: parts-by-hand.csv
      exclude_filter: by_hand

  - name: schematic
    type: pdf_sch_print
    options: {output: schematic.pdf}

  - name: top
    type: pcbdraw
    options: &picture
      output: top.png
      format: png
      dpi: 200
      show_components: none
      show_solderpaste: false

  - name: bottom
    type: pcbdraw
    options:
      <<: *picture
      output: bottom.png
      bottom: true
