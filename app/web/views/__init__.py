"""Turns games and analyses into the plain values that templates show."""
