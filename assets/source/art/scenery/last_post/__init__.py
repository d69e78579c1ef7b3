"""The last stage: far above the anchorage in full dawn, among three hundred years of undelivered post."""
