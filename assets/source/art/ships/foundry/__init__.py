"""The ships of Cinder City."""
