"""An icon for each upgrade, grouped by the class that it helps or by what it does."""
