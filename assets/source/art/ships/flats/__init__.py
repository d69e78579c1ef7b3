"""The ships of the Glass Flats, which all carry mirrors."""
