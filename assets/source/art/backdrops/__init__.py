"""What the scenery darkens to while a boss attacks: one engraved emblem for each boss, in a module for each stage."""
