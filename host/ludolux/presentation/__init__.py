"""What the page, the terminal and the exports share: what to show and say, and what to hide."""
