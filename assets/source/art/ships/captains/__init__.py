"""The ship in which each boss's captain joins the fleet: a gilded miniature of the boss, and its shot."""
