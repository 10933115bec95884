"""Controls, most of them made from declared parameters."""
