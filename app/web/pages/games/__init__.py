"""This browser's earlier games, and carrying one on."""
