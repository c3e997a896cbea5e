"""Write home_points(), then check it: cross-check inroads -- python3 inroads.py"""

import sys

# roads[a][b] is the time from a to b, and from b to a. A name starts with R for
# a home, S for a store, M for medical care or L for the library.
Roads = dict[str, dict[str, int]]


def home_points(improved: Roads, home: str) -> int:
    """What one home scores in a turn. Every location is a key of `improved`.

    It gets 15 if it reaches the library, 10 for each store at most two roads
    away, and 420 // n if its nearest medical location takes time n.
    """
    points = 0
    # Your search goes here.
    return points


def main() -> None:
    with open(sys.argv[-1], encoding="utf-8") as file:
        fields = file.read().splitlines()
    improved: Roads = {}
    times: dict[tuple[str, str], int] = {}
    for start in range(0, fields.index("end"), 4):
        record, one, other, time = fields[start : start + 4]
        if record == "vertex":
            improved[one] = {}
        else:
            times[one, other] = times[other, one] = int(time)
    total = 0
    for move in sys.stdin:
        one, other = move.split()
        # A road that is already improved takes no turn.
        if other not in improved[one]:
            improved[one][other] = improved[other][one] = times[one, other]
            homes = [name for name in improved if name[0] == "R"]
            total += sum(home_points(improved, home) for home in homes)
        print(total)


if __name__ == "__main__":
    main()
