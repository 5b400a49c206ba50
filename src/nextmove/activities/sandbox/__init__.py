"""The sandbox: an opponent to draw, settings to drag, and games to play by hand."""
