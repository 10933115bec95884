"""Pictures, tables and scripts for other programs."""
