"""The installed graph-tool's side of the benchmarks: blocks.py EDGES.csv LABELS.csv.

Writes each node's block, and prints the seconds that the fit took and its description length.
"""

import sys
import time

import graph_tool.all as gt
import numpy

gt.seed_rng(1)
graph = gt.Graph(directed=False)
graph.add_edge_list(numpy.loadtxt(sys.argv[1], delimiter=",", skiprows=1, dtype=int))

start = time.perf_counter()
state = gt.minimize_blockmodel_dl(graph, state_args={"deg_corr": False})
seconds = time.perf_counter() - start

with open(sys.argv[2], "w", encoding="utf-8") as labels:
    print("Node,Block", file=labels)
    for node, block in enumerate(state.get_blocks().a):
        print(f"{node},{block}", file=labels)
print(seconds, state.entropy())
