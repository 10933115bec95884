"""Basis-function regression and kernel SVMs, as in Bishop's PRML."""
