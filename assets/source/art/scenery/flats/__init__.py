"""The Glass Flats: across a dried sea at noon, to the solar tower where the Twins wait."""
