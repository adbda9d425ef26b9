"""A game whose turns travel as links."""
