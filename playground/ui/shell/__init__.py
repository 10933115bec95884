"""The application, its window and its commands."""
