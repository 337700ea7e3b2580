"""The hardware kit of a board file: what to buy, how to wire it and what to cut.

    board file -> netlist -> parts list, schematic, wiring pictures, power table
               -> body -> construction -> layout -> sheets -> SVG, DXF, PDF

`files.kit_files` puts them together. Lengths are in millimetres, with y running down.
"""
