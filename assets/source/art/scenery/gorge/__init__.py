"""Thunder Gorge: up a flooded canyon in a storm, along the railway, through its yard and out onto the long viaduct."""
