"""Pictures as plain data: coordinates, marks and figures. Nothing here draws."""
