"""Geometry, colour and SVG output, shared by every sprite."""
