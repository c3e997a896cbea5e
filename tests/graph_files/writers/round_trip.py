"""Writes random graphs with real libraries, and reads them back.

    round_trip.py LIST_EDGES [SEED...]

Each file must come back as the same graph, or be refused with a remedy that,
when followed, brings it back. GRAPHPLAY_WRITER_FILES sets how many files are
tried, and then every library must be installed.
"""

import os
import re
import shlex
import subprocess
import sys
import tempfile
import unicodedata
import warnings
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

from writers import WRITERS, Graph, is_installed, networkx_graphml

PLAIN = ["ann", "bob", "cy", "dee"]
NAME_POOLS = [
    list(range(9)),
    list(range(1, 10)),
    [3, 20, 100, 4711, 10**9, 10**12, 2**64 + 1],
    [f"node{number}" for number in range(1, 8)],
    list("uvijabcpe"),
    "source target from to weight head tail start end vertex edge graph".split(),
    ["New York", "Pier 4", "Pier 5", "Las Palmas de Gran Canaria", "York"],
    ["a,b", "a;b", "#tag", "%20", "it's", 'say "hi"', "a->b", "x:y", "<b>&", "a\\b", "{x}", "(a", "a|b"],
    ["Zu\u0308rich", "Łódź", "東京", "القاهرة", "🙂", "Ñandú", "Οδός", "long name " * 20 + "x"],
    ["NA", "null", "None", "nan", "N/A", "#N/A"],
    ["007", "7", "1e+05", "100000", "2.0", "2", "-1", "1.5"],
    [(x, y) for x in range(3) for y in range(3)],
    ["oslo", "Oslo", "OSLO", "a", "A"],
]
WEIGHT_POOLS = [[1], [1, 2, 3, 40, 1250], [0.5, 1.0, 1.125, 2.25, 1e-07, 3e20], [1.125, 2, 250.375]]


def random_graph(random):
    pool = random.choice(NAME_POOLS)
    names = random.sample(pool, random.randint(2, len(pool)))
    pairs = [(start, end) for start in range(len(names)) for end in range(len(names))]
    is_directed = random.random() < 0.6
    pairs = [(start, end) for start, end in pairs
             if (is_directed or start <= end) and (start != end or random.random() < 0.2)]
    pairs = random.sample(pairs, random.randint(1, min(len(pairs), 14)))
    # If every row held a separator in a name, it would be another graph's file.
    if any(re.search(r"[ ,;>]", name) for name in names if isinstance(name, str)):
        pairs.insert(random.randint(0, len(pairs)), (len(names), len(names) + 1))
        names += random.sample(PLAIN, 2)
    weights = random.choice(WEIGHT_POOLS)
    edges = [(start, end, random.choice(weights)) for start, end in pairs]
    return Graph(names, edges, is_directed, len(weights) > 1)


def summary(names, edges, is_directed):
    """A graph in a form that can be compared."""
    order = tuple if is_directed else sorted
    return is_directed, sorted(names), sorted(
        (*order((start, end)), float(f"{float(weight):.12g}")) for start, end, weight in edges)


def expected_summary(graph, written):
    names = [unicodedata.normalize("NFC", str(name)) for name in graph.names]
    if written.first_number is not None:
        names = [str(written.first_number + index) for index in range(len(names))]
    edges = [(names[start], names[end], weight if written.keeps_weights else 1)
             for start, end, weight in graph.edges]
    if not written.keeps_lone_vertices:
        names = {name for edge in edges for name in edge[:2]}
    return summary(names, edges, graph.is_directed)


def read_summary(output):
    direction, *rows = [line.split("\t") for line in output.split("\n")[:-1]]
    # A label that is another vertex's id is shown with its own id after it.
    names = [row[1].removesuffix(f" ({row[2]})") for row in rows if row[0] == "vertex"]
    edges = [(names[int(row[1])], names[int(row[2])], row[3]) for row in rows if row[0] == "edge"]
    return summary(names, edges, direction == ["1"])


class User:
    """Has a graph and a writer, and does what each refusal says."""

    def __init__(self, seed, write):
        self.seed, self.write = seed, write
        self.graph = random_graph(Random(seed))
        self.flags, self.edits, self.followed = [], [], []

    def file(self):
        written = self.write(Random(-self.seed - 1), self.graph)
        for edit in self.edits:
            written.text = edit(written.text)
        return written

    def remedies(self, message, written):
        """Each that the message offers and that suits the file, with its name."""
        def flag(*words):
            return " ".join(words), lambda: self.flags.extend(words)

        def edit(name, change):
            return name, lambda: self.edits.append(change)

        def rewrite(name, **changes):
            return name, lambda: setattr(self, "graph", replace(self.graph, **changes))

        if written.kind == "foreign":
            if re.search("(convert|save) .*GraphML", message):
                yield "convert", lambda: setattr(self, "write", networkx_graphml)
            return
        if written.kind == "bare matrix" and "rows' names as headings" in message:
            yield edit("add headings", with_headings)
        if written.kind == "edges":
            if asked := re.search(r"add (--columns .*) if it is a header", message):
                yield flag(*shlex.split(asked[1] if written.has_header else "--columns 1,2"))
            if "'# ' before it if it numbers them" in message and written.has_header:
                yield edit("comment out", lambda text: "# " + text)
            if re.search("or else (add )?--columns 1,2", message) and not written.has_header:
                yield flag("--columns", "1,2")
            if "--format=edges" in message:
                yield flag("--format", "edges")
            if "add a header" in message and not written.has_header:
                headings = ["from", "to", "weight"][:2 + (self.graph.has_weights and written.keeps_weights)]
                yield edit("add a header", lambda text: written.separator.join(headings) + "\n" + text)
        if "put the number or name in double quotes" in message:
            yield edit("quote numbers", lambda text: re.sub(r"=(\S+e[-+]\d+)", r'="\1"', text))
        elif "quotes" in message:
            yield rewrite("quote", quotes_names=True)
        if written.kind == "edges" and re.search("--columns (FROM,TO|2,3)", message):
            columns = written.columns
            if "--columns 2,3" in message:
                columns = ["2", "3", "4"][:len(columns)]
            yield flag("--columns", ",".join(columns))
        if f"--weight={written.weight}" in message:
            yield flag("--weight", written.weight)
        if fraction := re.search("weight '(.*)' could be .* add a 0", message):
            yield edit(f"pad {fraction[1]}", lambda text: text.replace(fraction[1], fraction[1] + "0"))
        if twins := re.search("and '(.*)' could be one vertex.*rename one", message):
            names = ["x" + name if name == twins[1] else name for name in self.graph.names]
            yield rewrite(f"rename {twins[1]}", names=names)

    def fault(self, reader, folder):
        """What went wrong, or nothing."""
        while True:
            written = self.file()
            path = Path(folder, "graph." + written.extension)
            path.write_text(written.text, encoding="utf-8")
            told = [] if self.graph.is_directed or written.declares_direction else ["--undirected"]
            result = subprocess.run([reader, *told, *self.flags, path], capture_output=True,
                                    encoding="utf-8", check=False)
            story = f"after {self.followed}\n{written.text[:400]}"
            if result.returncode == 0:
                found, wanted = read_summary(result.stdout), expected_summary(self.graph, written)
                return None if found == wanted else f"misread {story}\nread {found}\nnot  {wanted}"
            untried = [remedy for remedy in self.remedies(result.stderr, written)
                       if remedy[0] not in self.followed and result.returncode == 2]
            if not untried:
                return f"no remedy works {story}\n{result.stderr}"
            self.followed.append(untried[0][0])
            untried[0][1]()


def with_headings(matrix):
    rows = matrix.splitlines()
    return " ".join(map(str, range(len(rows)))) + "".join(
        f"\n{number} {row}" for number, row in enumerate(rows))


def main():
    warnings.simplefilter("ignore")
    asked = os.environ.get("GRAPHPLAY_WRITER_FILES")
    missing = [library for library in WRITERS if not is_installed(library)]
    if missing:
        print("not installed, so skipped:", *missing)
    writers = [(library, write) for library, its in WRITERS.items() for write in its]
    counts = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for seed in map(int, sys.argv[2:] or range(int(asked or 5 * len(writers)))):
            library, write = writers[seed % len(writers)]
            if library in missing or ("networkx" in missing and library in ("igraph", "graphviz")):
                continue
            user = User(seed, write)
            fault = user.fault(sys.argv[1], folder)
            if fault:
                print(f"seed {seed}, {write.__name__}: {fault}\n")
            counts["failed" if fault else "read after converting" if "convert" in user.followed
                   else "read after a remedy" if user.followed else "read at once"] += 1
    print(dict(counts))
    return 1 if counts["failed"] or (asked and missing) else 0


if __name__ == "__main__":
    sys.exit(main())
