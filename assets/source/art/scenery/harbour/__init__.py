"""Daybreak Harbour: from the open sea before sunrise to the dreadnought's berth."""
