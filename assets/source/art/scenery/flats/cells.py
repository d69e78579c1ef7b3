"""Voronoi cells, which are how both salt and glass crack."""

from typing import NamedTuple

from art.drawing.geometry import Outline, Point, between, box, distance


class Cell(NamedTuple):
    site: Point
    edge: Outline

    def shrunk(self, share: float) -> Outline:
        middle = Point(sum(p.x for p in self.edge) / len(self.edge), sum(p.y for p in self.edge) / len(self.edge))
        return [between(middle, corner, share) for corner in self.edge]


def _nearer(polygon: Outline, site: Point, rival: Point) -> Outline:
    """The part of `polygon` that is nearer to `site` than to `rival`."""
    middle = between(site, rival)
    beyond = [(p.x - middle.x) * (rival.x - site.x) + (p.y - middle.y) * (rival.y - site.y) for p in polygon]
    kept = []
    for index, corner in enumerate(polygon):
        before, here = beyond[index - 1], beyond[index]
        if (before > 0) != (here > 0):
            kept.append(between(polygon[index - 1], corner, before / (before - here)))
        if here <= 0:
            kept.append(corner)
    return kept


def cells(sites: Outline, rivals: Outline, reach: float) -> list[Cell]:
    """The ground within `reach` of each site that is nearer to it than to any of `rivals`."""
    found = []
    for site in sites:
        edge = box(site.x - reach, site.y - reach, 2 * reach, 2 * reach)
        for rival in rivals:
            if abs(rival.y - site.y) < 2 * reach and 0 < distance(site, rival) < 2 * reach:
                edge = _nearer(edge, site, rival)
        found.append(Cell(site, edge))
    return found
