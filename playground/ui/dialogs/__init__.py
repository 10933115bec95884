"""Dialogs. Each opens only when the user asks, and none blocks the event loop."""
