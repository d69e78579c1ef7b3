"""The faces beside the radio lines. Each is 96 units square, with the origin at its upper left."""
