"""The ships of Thunder Gorge: four hulls, an airship and an armoured train."""
