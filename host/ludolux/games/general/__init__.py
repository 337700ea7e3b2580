"""Any game that another package has added: all that is shown of it is made from its `GridGame`."""
