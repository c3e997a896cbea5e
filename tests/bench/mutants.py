"""Measures cross-check on faults that its catalogue does not know.

Usage: mutants.py FOLDER_OF_PROGRAMS [SOLVER...]      such as dijkstra.py

Each completed starter is changed in one place at a time: a comparison, an
operator, a number, a dropped statement. A mutant that passes must be listed in
equivalent_mutants.txt, and one that only the growing random inputs catch must be
caught on every seed. No other input depends on the seed.
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
KINDS = ["bfs", "dfs", "dijkstra", "maze", "inroads"]
SEEDS = 20

CHANGES = [
    (" < ", " <= "), (" < ", " > "), (" <= ", " < "), (" > ", " >= "),
    (" > ", " < "), (" >= ", " > "), (" == ", " != "), (" != ", " == "),
    (" + ", " - "), (" - ", " + "), (" * ", " + "), (" += ", " = "),
    (" && ", " || "), (" || ", " && "), (" and ", " or "), (" or ", " and "),
    (" // ", " / "), (" not in ", " in "), ("true", "false"), ("False", "True"),
    ("max(", "min("), ("any(", "all("), ("sum(", "any("), ("std::abs(", "("), (" abs(", " ("),
    (".front()", ".back()"), (".back()", ".front()"),
    ("continue", "break"), ("break", "continue"),
]  # fmt: skip

# Where a line of C++ has a value that can be chosen at run time.
CPP_VALUES = [
    r"(\s*(?:if|while) \()(.*)(\) \{)",
    r"(\s*for \([^;]*; )([^;]*)(;.*\) \{)",
    r"(\s*(?:const )?(?:bool|int|long long|std::\w+_t) \w+ = )(.*)(;)",
]
CPP_STATEMENT = r"(\s*)((?!return|const|std::\w+[< ]|Roads|Graph|Maze|double)\w.*)(;)"
PYTHON_STATEMENT = r"(\s*)((?!import|return)\w.*[^:\[,])"


class Mutant(NamedTuple):
    name: str
    command: list[str]


def changed(text: str) -> Iterator[str]:
    """`text` with each single change."""
    for old, new in CHANGES:
        for found in re.finditer(re.escape(old), text):
            yield text[: found.start()] + new + text[found.end() :]
    for found in re.finditer(r"!(?=\w)", text):
        yield text[: found.start()] + text[found.end() :]
    for found in re.finditer(r"(?<![\w.])-?\d+\b", text):
        for number in (int(found[0]) + 1, int(found[0]) - 1):
            yield text[: found.start()] + str(number) + text[found.end() :]


def solver_lines(solver: str) -> list[tuple[str, bool]]:
    """The completed starter's lines, and whether each is to be mutated.

    Those are the search, and what the Inroads starters do for a move.
    """
    lines = []
    is_logic = False
    for line in (ROOT / "data/starters" / solver).read_text().splitlines():
        is_logic = is_logic and "__name__" not in line
        lines.append((line, is_logic))
        is_logic = is_logic or "takes no turn" in line
        if "Your search goes here" in line:
            search = ROOT / "tests/cross_check/solutions" / f"{solver}.txt"
            lines += [(line, True) for line in search.read_text().splitlines()]
    return lines


def python_mutants(solver: str, folder: Path) -> list[Mutant]:
    """The solver itself, and then its mutants."""
    lines = solver_lines(solver)
    texts = {"": [line for line, _ in lines]}
    for index, (line, is_mutated) in enumerate(lines):
        statement = re.fullmatch(PYTHON_STATEMENT, line)
        dropped = [statement[1] + "pass"] if statement else []
        for new in [*changed(line), *dropped] if is_mutated else []:
            name = f"{line.strip()} => {new.strip()}"
            texts[name] = [*texts[""][:index], new, *texts[""][index + 1 :]]
    mutants = []
    for number, (name, text) in enumerate(texts.items()):
        path = folder / f"mutant{number}.py"
        path.write_text("\n".join(text))
        mutants.append(Mutant(name, [sys.executable, "-SE", str(path)]))
    return mutants


def cpp_mutants(solver: str, folder: Path) -> list[Mutant]:
    """Likewise. One program holds them all, and MUTANT chooses among them."""
    names = [""]
    text = "#include <cstdlib>\n#include <queue>\n"
    text += 'const int mutant = std::atoi(std::getenv("MUTANT"));\n'
    for line, is_mutated in solver_lines(solver):
        value = next(filter(None, (re.fullmatch(p, line) for p in CPP_VALUES)), None)
        site = value or re.fullmatch(CPP_STATEMENT, line)
        if is_mutated and site:
            choice = f"({site[2]})" if value else f"{site[2]};"
            for new in [*changed(site[2]), *([] if value else [""])]:
                test = f"mutant == {len(names)}"
                names.append(f"{line.strip()} => {new or 'nothing'}")
                choice = (
                    f"({test} ? ({new}) : {choice})"
                    if value
                    else f"if ({test}) {{ {new}; }} else {choice}"
                )
            line = site[1] + choice + (site[3] if value else "")
        text += line + "\n"
    program = str(folder / "mutants")
    # An index out of range then ends the program, as under a sanitizer.
    compiler = "c++ -std=c++17 -O1 -w -D_GLIBCXX_ASSERTIONS -x c++ - -o".split()
    subprocess.run([*compiler, program], input=text, text=True, check=True)
    return [
        Mutant(name, ["env", f"MUTANT={number}", program])
        for number, name in enumerate(names)
    ]


def verdicts(arguments: list[str], mutants: list[Mutant]) -> list[str]:
    commands = "".join("\t".join(mutant.command) + "\n" for mutant in mutants)
    program = str(Path(sys.argv[1]) / "first-failure")
    return subprocess.check_output(
        [program, *arguments], input=commands, text=True
    ).splitlines()


def measure(solver: str, folder: Path, equivalent: set[str]) -> int:
    """Prints the solver's row, and returns how many mutants are amiss."""
    kind, language = solver.split(".")
    mutants = (cpp_mutants if language == "cpp" else python_mutants)(solver, folder)
    # Most hang or fail at once, and need neither a long wait nor large inputs.
    quick = [kind, "--without=large", "--time-limit=0.1"]
    ends = verdicts([*quick, "--fixed"], mutants)
    hard = [mutant for mutant, end in zip(mutants, ends) if end == "passed"]
    first = list(zip(hard, verdicts(quick, hard)))
    by_chance = [mutant for mutant, end in first if end.startswith("random")]
    left = [mutant for mutant, end in first if end == "passed"]
    unsure = set()
    for seed in range(2, SEEDS + 1) if by_chance else []:
        ends = verdicts([*quick, f"--seed={seed}"], by_chance)
        unsure |= {m.name for m, end in zip(by_chance, ends) if end == "passed"}
    passed = [m.name for m, end in zip(left, verdicts([kind], left)) if end == "passed"]
    if "" not in passed:
        sys.exit(f"{solver} itself fails")
    missed = [name for name in passed[1:] if f"{solver}: {name}" not in equivalent]
    count = len(mutants) - 1
    survivors = len(passed) - 1
    row = [count, count - survivors - len(unsure), survivors - len(missed)]
    print(f"| `{solver}` |", *(f"{cell} |" for cell in row), flush=True)
    for name in missed:
        print(f"passed: {solver}: {name}", file=sys.stderr, flush=True)
    for name in sorted(unsure):
        print(f"caught on some seeds: {solver}: {name}", file=sys.stderr, flush=True)
    return len(missed) + len(unsure)


def main() -> None:
    solvers = sys.argv[2:] or [f"{k}.{end}" for k in KINDS for end in ("cpp", "py")]
    equivalent = set((HERE / "equivalent_mutants.txt").read_text().splitlines())
    print(f"| Solver | Mutants | Caught on {SEEDS} of {SEEDS} seeds | Still right |")
    print("|---|--:|--:|--:|")
    amiss = 0
    for solver in solvers:
        with tempfile.TemporaryDirectory() as folder:
            amiss += measure(solver, Path(folder), equivalent)
    sys.exit(1 if amiss else 0)


if __name__ == "__main__":
    main()
