"""Bullet patterns that are drawn as pictures."""
