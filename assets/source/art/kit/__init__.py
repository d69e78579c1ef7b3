"""What every stage's scenery is made with. Nothing here belongs to one place, and docs/art.md is its manual."""
