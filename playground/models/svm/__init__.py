"""Support vector machines (§7.1)."""
