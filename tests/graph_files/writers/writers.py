"""Each text format of NetworkX, pandas, SciPy, igraph and Graphviz.

A writer is a function of a random source and a graph. It chooses its settings
and returns the file that the library wrote, with what its user knows of it.
"""

import csv
import importlib.util
import io
import shutil
import subprocess
import tempfile
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Callable, Optional


@dataclass(frozen=True)
class Graph:
    names: list
    edges: list  # Of (from, to, weight), with the ends as indices.
    is_directed: bool
    has_weights: bool
    quotes_names: bool = False  # The user has been asked to quote them.


@dataclass
class Written:
    text: str
    extension: str = "txt"
    kind: str = "other"  # Or edges, adjacency, bare matrix or foreign.
    declares_direction: bool = False
    keeps_lone_vertices: bool = False
    keeps_weights: bool = True
    first_number: Optional[int] = None  # Set if numbers replace the names.
    separator: str = " "
    has_header: bool = False
    columns: list = field(default_factory=lambda: ["1", "2"])
    weight: str = "weight"


WRITERS: dict[str, list[Callable]] = {}


def writer(library):
    def register(function):
        WRITERS.setdefault(library, []).append(function)
        return function

    return register


def is_installed(library):
    if library == "graphviz":
        return shutil.which("dot") is not None
    return importlib.util.find_spec(library) is not None


def saved(write):
    """The text that write(path) leaves in a file."""
    with tempfile.TemporaryDirectory() as folder:
        write(f"{folder}/graph.mtx")
        return Path(folder, "graph.mtx").read_text(encoding="utf-8")


def bare_names(graph):
    """The names for a writer that never quotes, and so leaves it to its user."""
    if not graph.quotes_names:
        return graph.names
    return ['"' + str(name).replace('"', '""') + '"' for name in graph.names]


def matrix_of(graph, gap):
    rows = [[gap] * len(graph.names) for _ in graph.names]
    for start, end, weight in graph.edges:
        rows[start][end] = weight
        if not graph.is_directed:
            rows[end][start] = weight
    return rows


def as_networkx(graph, names, **attributes):
    import networkx

    result = networkx.DiGraph() if graph.is_directed else networkx.Graph()
    for start, end, weight in graph.edges:
        length = {"weight": weight} if graph.has_weights else {}
        result.add_edge(names[start], names[end], **length, **attributes)
    result.add_nodes_from(names)
    return result


@writer("networkx")
def networkx_edge_list(random, graph):
    import networkx

    separator = random.choice("   ,\t;")
    data = random.choice([True, True, False, ["weight"], ["colour"], ["weight", "colour"]])
    colour = {"colour": "red"} if data is not True or random.random() < 0.3 else {}
    source = as_networkx(graph, bare_names(graph), **colour)
    text = saved(lambda path: networkx.write_edgelist(source, path, delimiter=separator, data=data))
    has_column = isinstance(data, list) and "weight" in data and graph.has_weights
    columns = ["1", "2", "3"] if has_column else ["1", "2"]
    return Written(text, kind="edges", separator=separator, columns=columns,
                   keeps_weights=data is True or has_column, weight="3")


@writer("networkx")
def networkx_weighted_edge_list(random, graph):
    import networkx

    source = as_networkx(graph, bare_names(graph))
    text = saved(lambda path: networkx.write_weighted_edgelist(source, path))
    return Written(text, random.choice(["txt", "edgelist"]), "edges")


@writer("networkx")
def networkx_adjacency_list(random, graph):
    import networkx

    source = as_networkx(graph, bare_names(graph))
    separator = random.choice("   ,\t")
    text = saved(lambda path: networkx.write_adjlist(source, path, delimiter=separator))
    return Written(text, random.choice(["txt", "adjlist"]), "adjacency",
                   keeps_lone_vertices=True, keeps_weights=False)


@writer("networkx")
def networkx_graphml(random, graph):
    import networkx

    source = as_networkx(graph, [str(name) for name in graph.names])
    if random.random() < 0.3:
        networkx.set_node_attributes(source, {name: random.randrange(2) for name in source}, "label")
    text = saved(lambda path: networkx.write_graphml_xml(source, path))
    return Written(text, random.choice(["graphml", "xml"]), declares_direction=True,
                   keeps_lone_vertices=True)


@writer("networkx")
def networkx_other_formats(random, graph):
    import json

    import networkx

    source = as_networkx(graph, [str(name) for name in graph.names])
    write = random.choice([
        networkx.write_gml, networkx.write_gexf, networkx.write_pajek, networkx.write_multiline_adjlist,
        lambda source, path: Path(path).write_text(json.dumps(networkx.node_link_data(source)))])
    return Written(saved(lambda path: write(source, path)), kind="foreign")


def as_csv(random, graph, frame, **settings):
    separator = random.choice(",,,\t; ")
    decimal = random.choice(".,") if separator == ";" else "."
    quotes_all = random.random() < 0.15 or graph.quotes_names
    text = frame.to_csv(sep=separator, decimal=decimal, **settings,
                        quoting=csv.QUOTE_ALL if quotes_all else csv.QUOTE_MINIMAL)
    return Written(text, "csv", separator=separator)


@writer("pandas")
def pandas_edge_table(random, graph):
    import pandas

    ends = random.choice([("source", "target"), ("from", "to"), ("u", "v"), ("node1", "node2"),
                          ("person", "friend"), (0, 1)])
    weight = 2 if ends == (0, 1) else random.choice(["weight", "km", "score"])
    frame = pandas.DataFrame({
        ends[0]: [graph.names[edge[0]] for edge in graph.edges],
        ends[1]: [graph.names[edge[1]] for edge in graph.edges],
        **({weight: [edge[2] for edge in graph.edges]} if graph.has_weights else {})})
    # Numbers above or beside numbers are, byte for byte, another graph's edges.
    has_numbers = any(str(name).isdigit() for name in graph.names)
    has_header = random.random() < 0.8 and not (ends == (0, 1) and has_numbers)
    has_index = random.random() < 0.4 and (has_header or not has_numbers)
    written = as_csv(random, graph, frame, index=has_index, header=has_header)
    numbers = [str(column + 1 + has_index) for column in range(len(frame.columns))]
    is_headed = has_header and ends != (0, 1)
    return replace(written, kind="edges", has_header=has_header, weight=str(weight),
                   columns=list(frame.columns) if is_headed else numbers)


@writer("pandas")
def pandas_matrix(random, graph):
    import pandas

    gap = random.choice([0, float("inf"), float("nan")])
    names = [str(name) for name in graph.names]
    frame = pandas.DataFrame(matrix_of(graph, gap), index=names, columns=names)
    return replace(as_csv(random, graph, frame, na_rep=random.choice(["", "-"])), kind="matrix",
                   keeps_lone_vertices=True)


@writer("scipy")
def scipy_matrix_market(random, graph):
    import numpy
    import scipy.io
    import scipy.sparse

    dense = numpy.array(matrix_of(graph, 0))
    if dense.dtype.kind == "i":
        dense = dense.astype(random.choice(["int64", "uint64", "float64"]))
    matrix = random.choice([dense, scipy.sparse.coo_matrix(dense), scipy.sparse.csr_matrix(dense)])
    is_pattern = matrix is not dense and not graph.has_weights and random.random() < 0.5
    # Left to itself, SciPy calls any symmetric matrix symmetric.
    symmetry = "general" if graph.is_directed or random.random() < 0.3 else None
    text = saved(lambda path: scipy.io.mmwrite(path, matrix, field="pattern" if is_pattern else None,
                                               symmetry=symmetry))
    return Written(text, random.choice(["mtx", "txt"]), declares_direction=symmetry is None,
                   keeps_lone_vertices=True, first_number=1)


def as_igraph(graph, names):
    import igraph

    result = igraph.Graph(len(names), [edge[:2] for edge in graph.edges], graph.is_directed)
    result.vs["name"] = [str(name) for name in names]
    if graph.has_weights:
        result.es["weight"] = [edge[2] for edge in graph.edges]
    return result


@writer("igraph")
def igraph_edge_list(random, graph):
    if random.random() < 0.3:
        text = saved(as_igraph(graph, graph.names).write_edgelist)
        return Written(text, kind="edges", keeps_weights=False, first_number=0)
    source = as_igraph(graph, bare_names(graph))
    text = saved(lambda path: source.write_ncol(path, weights="weight" if graph.has_weights else None))
    return Written(text, random.choice(["ncol", "txt"]), "edges")


@writer("igraph")
def igraph_graphml_or_dot(random, graph):
    source = as_igraph(graph, graph.names)
    write, extension = random.choice([(source.write_graphml, "graphml"), (source.write_dot, "dot")])
    return Written(saved(write), random.choice([extension, "txt"]), declares_direction=True,
                   keeps_lone_vertices=True)


@writer("igraph")
def igraph_other_formats(random, graph):
    source = as_igraph(graph, [f"v{index}" for index in range(len(graph.names))])
    weights = "weight" if graph.has_weights else None
    if len(graph.names) > 3 and random.random() < 0.3:
        text = saved(lambda path: source.write_adjacency(path, attribute=weights))
        return Written(text, kind="bare matrix", keeps_lone_vertices=True, first_number=0)
    write, extension = random.choice([
        (source.write_gml, "txt"), (source.write_pajek, "txt"),
        (lambda path: source.write_leda(path, weights=weights), "txt"),
        (lambda path: source.write_lgl(path, weights=weights), "lgl"),
        (lambda path: source.write_dimacs(path, 0, 1, [1] * len(graph.edges)), "txt")])
    return Written(saved(write), extension, "foreign")


@writer("graphviz")
def graphviz_dot(random, graph):
    def quoted(name):
        return '"' + str(name).replace('"', '\\"') + '"'

    # Graphviz itself renames a vertex whose id starts with %.
    ids = [quoted(str(name).replace("%", "_")) for name in graph.names]

    link = "->" if graph.is_directed else "--"
    attribute = random.choice(["len", "length"])
    source = io.StringIO()
    print("digraph {" if graph.is_directed else "graph {", file=source)
    for vertex, name in zip(ids, graph.names):
        print(vertex, "" if vertex == quoted(name) else f"[label={quoted(name)}]", file=source)
    for start, end, weight in graph.edges:
        length = f'[{attribute}="{weight}"]' if graph.has_weights else ""
        print(ids[start], link, ids[end], length, file=source)
    output = random.choice(["canon", "dot", "xdot", "canon", "dot", "dot_json"])
    text = subprocess.run(["dot", "-T" + output], input=source.getvalue() + "}", encoding="utf-8",
                          capture_output=True, check=True).stdout
    return Written(text, "txt", "foreign" if output == "dot_json" else "other",
                   declares_direction=True, keeps_lone_vertices=True)
