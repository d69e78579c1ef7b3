"""Everything that flies or fights."""
