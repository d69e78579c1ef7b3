"""Aurora Shelf: from black water, through the pack and over a glacier, to the anchorage of the prison hulks."""
