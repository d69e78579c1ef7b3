"""The ships of the sixth stage, High Anchorage."""
