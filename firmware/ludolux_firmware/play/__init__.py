"""What every game on the board is made from: its context, its referee and its base classes."""
