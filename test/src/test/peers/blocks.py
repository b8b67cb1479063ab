"""The installed graph-tool's side of the benchmarks: blocks.py WORK EDGES.csv [LABELS.csv].

The work `enron` writes the edges of graph-tool's email-Enron. `plain` and `corrected` write each
node's block, without and with degree correction. `flat` and `nested` read the blocks.
Each prints the seconds that it took, and the edges or the description length.
"""

import csv
import sys
import time

import graph_tool.all as gt
import numpy


def enron_edges():
    ends = gt.collection.data["email-Enron"].get_edges().astype(int)
    return numpy.unique(numpy.sort(ends[ends[:, 0] != ends[:, 1]], axis=1), axis=0)


def undirected(edges):
    graph = gt.Graph(directed=False)
    graph.add_edge_list(edges)
    return graph


def flat_length(graph, blocks):
    return gt.BlockState(graph, b=graph.new_vp("int", vals=blocks)).entropy()


def nested_length(graph, blocks):
    """The blocks stay as they are, and graph-tool's own search finds the levels above them."""
    gt.seed_rng(1)
    lowest = numpy.unique(blocks, return_inverse=True)[1]
    state = gt.NestedBlockState(graph, bs=[lowest] + [numpy.zeros(1, int)] * 9)
    level = 1
    while level >= 1:
        change = state.multilevel_mcmc_sweep(ls=[level], niter=1, psingle=0, beta=numpy.inf)[0]
        level = level - 1 if abs(change) < 1e-8 else min(level + 1, len(state.levels) - 1)
    return state.entropy()


def main(work, edges_file, labels_file=None):
    if work == "enron":
        edges = enron_edges()
        numpy.savetxt(edges_file, edges, "%d", ",", header="Source,Target", comments="")
        return 0, len(edges)
    gt.seed_rng(1)
    graph = undirected(numpy.loadtxt(edges_file, delimiter=",", skiprows=1, dtype=int))
    start = time.perf_counter()
    if work in ("flat", "nested"):
        with open(labels_file, encoding="utf-8") as labels:
            found = {int(row["Node"]): int(row["Block"]) for row in csv.DictReader(labels)}
        blocks = [found[node] for node in range(graph.num_vertices())]
        length = (flat_length if work == "flat" else nested_length)(graph, blocks)
        return time.perf_counter() - start, length
    state = gt.minimize_blockmodel_dl(graph, state_args={"deg_corr": work == "corrected"})
    seconds = time.perf_counter() - start
    with open(labels_file, "w", encoding="utf-8") as labels:
        print("Node,Block", file=labels)
        for node, block in enumerate(state.get_blocks().a):
            print(f"{node},{block}", file=labels)
    return seconds, state.entropy()


if __name__ == "__main__":
    print(*main(*sys.argv[1:]))
