"""Cinder City: the foundry, near midnight."""
