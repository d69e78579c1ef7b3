"""The sea chart on which a route is chosen."""
