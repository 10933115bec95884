"""Panels of the Regression workspace."""
