"""Giving and writing lessons."""
