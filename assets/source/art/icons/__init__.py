"""The icons of classes, upgrades and the chart. Each is a pictogram on an enamel plate, 64 units square."""
