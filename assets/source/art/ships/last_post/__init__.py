"""The Standing Order, which is drawn as it is seen: nose down, with its empty throne at the origin."""
