"""Turns a Pattern into BulletML.

A stroke is one `repeat` of `sequence` shots, which spread out along a line, an arc or a spiral. Each bullet's `accel`
adds the same velocity to all of them, which carries the stroke to its place in the figure. When the figure is full
size they lose their own speed, and share one.
"""

import math
from collections.abc import Iterator

from figures.script import Fan, Figure, Pattern, Step, Thread, Throw
from figures.shapes import ORIGIN, Stroke

DENSITY = "0.56 + 1.95*$rank - 1.4*$rank*$rank"  # Over half of normal's bullets on easy, and a fifth more from hard.
SIZE = "1.04 - 0.38/(1 + 7*$rank)"  # Two thirds on easy, whose way through must be wider, and full on insane.
PACE = "(0.78 + 0.74*$rank)"  # Near enough to each difficulty's `speed`, so that speed changes no size.
SETTLING = 16  # Ticks in which it slows from opening to drifting.
LATE = 2  # Ticks before a bullet's `accel` takes hold.
WAITS_ON_NORMAL, WAITS_ON_INSANE = 1.18, 0.9
CROWDING = "(1.07 - 0.2*$rank)"  # Harder difficulties bring figures nearer to the middle.


def _number(value: float) -> str:
    return f"{round(value, 3) + 0.0:g}"


def _times(value: float, param: str) -> str:
    return "0" if _number(value) == "0" else f"{_number(value)}*{param}"


def _call(tag: str, label: str, *params: str) -> str:
    return f'<{tag} label="{label}">' + "".join(f"<param>{param}</param>" for param in params) + f"</{tag}>"


def _block(opening: str, body: list[str]) -> list[str]:
    return [f"<{opening}>", *("  " + line for line in body), f"</{opening.split()[0]}>"]


def _repeat(times: str, body: list[str]) -> list[str]:
    return _block("repeat", [f"<times>{times}</times>", *_block("action", body)])


def _fire(kind: str, direction: str, speed: str, bullet: str, speed_kind: str = "absolute") -> str:
    aim = f'<direction type="{kind}">{direction}</direction>'
    return f'<fire>{aim}<speed type="{speed_kind}">{speed}</speed>{bullet}</fire>'


def _accel(x: str, y: str, term: int) -> str:
    return f"<accel><horizontal>{x}</horizontal><vertical>{y}</vertical><term>{term}</term></accel>"


def _spacing(bullet: str) -> float:
    gaps = {"pellet": 12.5, "needle": 21.0, "kite": 17.0, "prism": 16.0, "burr": 19.0, "comet": 24.0, "heavy": 30.0}
    return gaps.get(bullet.split("-")[-1], 14.5)


class FigureWriter:
    def __init__(self, figure: Figure, throws: list[Throw]) -> None:
        if (figure.spin or figure.expands) and any(math.dist(s.centre, ORIGIN) > 0.01 for s in figure.shape):
            raise ValueError(f"{figure.name} spins or expands, so each stroke must be about its middle")
        self.figure = figure
        outline = [stroke.at(i / 4) for stroke in figure.shape for i in range(5)]
        reach = max(math.hypot(abs(x) + abs(throw.x), y + throw.y) for x, y in outline for throw in throws)
        self.ticks = reach / figure.rush

    def throw(self, throw: Throw) -> str:
        turn = "$rand*360" if self.figure.expands else "0"
        place = (_times(self._carried(throw.x), CROWDING), _number(self._carried(throw.y)))
        return _call("actionRef", self.figure.name, "-1" if throw.mirrored else "1", *place, DENSITY, turn, SIZE)

    def definitions(self) -> Iterator[str]:
        yield "<!-- $1 mirrors it, $2 and $3 carry it to its place, $4 is its density, $5 turns it, $6 is its size. -->"
        yield from _block(f'action label="{self.figure.name}"', [x for s in self.figure.shape for x in self._draw(s)])
        for bullet in dict.fromkeys(stroke.bullet for stroke in self.figure.shape):
            if any(stroke.bullet == bullet and self._is_long(stroke) for stroke in self.figure.shape):
                yield from self._stroke_action(bullet)
            yield from _block(f'bullet label="{bullet}:{self.figure.name}"', self._flight())

    def _carried(self, distance: float) -> float:
        return distance / (self.ticks - LATE)

    @staticmethod
    def _is_long(stroke: Stroke) -> bool:
        return stroke.length() / _spacing(stroke.bullet) >= 2.3

    def _draw(self, stroke: Stroke) -> Iterator[str]:
        count = stroke.length() / _spacing(stroke.bullet)
        x, y = (self._carried(value) for value in stroke.centre)
        carry = (f"$2+{_times(x, '$1*$6')}".replace("+-", "-"), f"$3+{_times(y, '$6')}".replace("+-", "-"), "$1")
        if self._is_long(stroke):
            turning = (f"$5+{_times(stroke.angle % 360, '$1')}", _times(stroke.sweep, "$1"))
            speeds = (_times(stroke.radius / self.ticks, "$6"), _times(stroke.growth / self.ticks, "$6"))
            label = f"{self.figure.name} {stroke.bullet}s"
            yield _call("actionRef", label, *carry, *turning, *speeds, f"{count:.1f}*$4+0.75")
            return
        few = max(1, round(count))
        for i in range(few):
            direction = f"$5+{_times((stroke.angle + stroke.sweep * i / few) % 360, '$1')}"
            speed = _times((stroke.radius + stroke.growth * i / few) / self.ticks, "$6")
            bullet = _call("bulletRef", f"{stroke.bullet}:{self.figure.name}", *carry)
            yield _fire("absolute", direction, speed, bullet)

    def _stroke_action(self, bullet: str) -> Iterator[str]:
        shot = _call("bulletRef", f"{bullet}:{self.figure.name}", "$1", "$2", "$3")
        rest = _fire("sequence", "$5/($8-$8%1)", "$7/($8-$8%1)", shot, "sequence")
        yield "<!-- $8 bullets, from direction $4 and speed $6, which change by $5 and $7 in all. -->"
        body = [_fire("absolute", "$4", "$6", shot), *_repeat("$8-1", [rest])]
        yield from _block(f'action label="{self.figure.name} {bullet}s"', body)

    def _flight(self) -> list[str]:
        figure = self.figure
        if figure.expands:
            return []
        drift = (_times(figure.drift[0], "$3"), _number(figure.drift[1]))
        steps = [_accel("$1", "$2", 1), f"<wait>{self.ticks:.0f}/{PACE} - {SETTLING // 2}</wait>"]
        steps.append(_accel("0", "0", SETTLING) if figure.hang else _accel(*drift, SETTLING))
        if figure.spin:
            # At the speed at which it left the middle, but sideways, each keeps its distance if it turns at this rate.
            rate = f"{_times(figure.spin * math.degrees(1) / self.ticks, '$3')}*{PACE}"
            turn = '<changeDirection><direction type="{}">{}</direction><term>{}</term></changeDirection>'
            steps += [f"<wait>{SETTLING // 2}</wait>", turn.format("relative", _times(figure.spin * 90, "$3"), 1)]
            steps += ["<wait>2</wait>", turn.format("sequence", rate, 1200)]
        else:
            steps.append(f"<changeSpeed><speed>0</speed><term>{SETTLING}</term></changeSpeed>")
        if figure.hang:
            steps += [f"<wait>{figure.hang}/{PACE}</wait>", _accel(*drift, 40)]
        return _block("action", steps)


def _fan(fan: Fan) -> list[str]:
    shot = f'<bullet label="{fan.bullet}:"/>'
    first = (fan.towards or 0) - fan.apart * (fan.count - 1) / 2
    kind = "aim" if fan.towards is None else "absolute"

    def row(opening: str) -> list[str]:
        rest = [_fire("sequence", _number(fan.apart), _number(fan.speed), shot)]
        return [opening, *(_repeat(str(fan.count - 1), rest) if fan.count > 1 else [])]

    body = row(_fire(kind, _number(first), _number(fan.speed), shot))
    if fan.bursts > 1:
        back = _fire("sequence", _number(-fan.apart * (fan.count - 1)), _number(fan.speed), shot)
        body += _repeat(str(fan.bursts - 1), ["<wait>9</wait>", *row(back)])
    return body


def _stretch(easy: float) -> str:
    """Of a wait: `easy` at a $rank of 0, WAITS_ON_NORMAL at 0.3, and WAITS_ON_INSANE at 0.9."""
    ratio = (easy - WAITS_ON_INSANE) / (easy - WAITS_ON_NORMAL)
    steepness = (3 - ratio) / (0.9 * ratio - 0.9)
    span = (easy - WAITS_ON_NORMAL) * (1 + 0.3 * steepness) / (0.3 * steepness)
    return f"{_number(easy - span)} + {_number(span)}/(1 + {_number(steepness)}*$rank)"


def _thread(number: int, thread: Thread, pattern: Pattern, writers: dict[Figure, FigureWriter]) -> list[str]:
    def write(step: Step) -> list[str]:
        if isinstance(step, Throw):
            return [writers[step.figure].throw(step)]
        return _fan(step) if isinstance(step, Fan) else [f"<wait>{step}*$1</wait>"]

    label = f"thread {number}"
    opening = [f"<wait>({thread.least_rank} - $rank)*1000000</wait>"] if thread.least_rank else []
    opening += [f"<wait>{thread.delay}</wait>"] if thread.delay else []
    opening.append(_call("actionRef", label, _stretch(pattern.easy)))
    body = [line for step in thread.steps for line in write(step)]
    body += [_call("actionRef", label, "$1")] if pattern.loops else []
    return _block(f'action label="top{number}"', opening) + _block(f'action label="{label}"', body)


def document(pattern: Pattern) -> str:
    throws = [step for thread in pattern.threads for step in thread.steps if isinstance(step, Throw)]
    figures = dict.fromkeys(throw.figure for throw in throws)
    writers = {figure: FigureWriter(figure, [one for one in throws if one.figure is figure]) for figure in figures}
    body = [line for i, thread in enumerate(pattern.threads) for line in _thread(i + 1, thread, pattern, writers)]
    body += [line for writer in writers.values() for line in writer.definitions()]
    # With no XML declaration, which is optional, since every replay carries each of these files.
    head = [f"<!-- {pattern.about} -->", "<!-- Written by source/patterns/render.py. -->"]
    root = 'bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml"'
    return "\n".join(head + _block(root, body)) + "\n"
