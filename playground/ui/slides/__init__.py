"""Presenting: a step as a slide, and ink over it."""
