"""What several panels share. A panel imports from here, never from another panel."""
