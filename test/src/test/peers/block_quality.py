"""SBM VEM's default fits beside graph-tool and Leiden: block_quality.py [STUDY...].

The studies are random, faint, small, lfr, labelled and enron; without any, all are run. Each
prints a table. It needs NumPy and scikit-learn, and runs the peers that are installed.
GIBBSBLOCKS names another command than ./gibbsblocks, and PEERS=none leaves the peers out.
"""

import csv
import importlib
import os
import shlex
import subprocess
import sys
import tempfile
from itertools import combinations, permutations
from pathlib import Path
from random import seed as seed_python

import numpy
from sklearn.metrics import adjusted_mutual_info_score, adjusted_rand_score

ROOT = Path(__file__).resolve().parents[4]
REFERENCE = ROOT.parent / "shared/reference/sbm"
COMMAND = shlex.split(os.environ.get("GIBBSBLOCKS", "")) or [ROOT / "gibbsblocks"]


def installed(module):
    try:
        return None if os.environ.get("PEERS") == "none" else importlib.import_module(module)
    except ImportError:
        return None


gt = installed("graph_tool.all")
igraph = installed("igraph")


def read(path):
    with open(path, encoding="utf-8") as file:
        return list(csv.DictReader(file))


def ours(networks, *options):
    """Fits each (size, edges) as a group of one command; gives its blocks and probabilities."""
    with tempfile.TemporaryDirectory() as folder:
        names = ["Case", "Source", "Target", "Weight"][: 1 + networks[0][1].shape[1]]
        edges = [(case, *edge) for case, (_, rows) in enumerate(networks) for edge in rows]
        nodes = [(case, node) for case, (size, _) in enumerate(networks) for node in range(size)]
        for port, header, rows in ("edges", names, edges), ("nodes", ["Case", "Node"], nodes):
            path = f"{folder}/{port}.csv"
            numpy.savetxt(path, rows, "%d", ",", header=",".join(header), comments="")
            options += (f"--{port}={path}",)
        command = [*COMMAND, "sbm-vem", "--group-columns=Case", f"--out={folder}/fit", *options]
        subprocess.run(command, check=True, capture_output=True)
        fits = [(numpy.zeros(size, int), numpy.zeros(size)) for size, _ in networks]
        for row in read(f"{folder}/fit/nodes.csv"):
            blocks, probabilities = fits[int(row["Case"])]
            blocks[int(row["Node"])] = int(row["Block"]) - 1
            probabilities[int(row["Node"])] = float(row["Probability"])
        return fits


def peers(size, edges, directed=False):
    """The peers' blocks by name. They do not see the weights."""
    found = {}
    if gt:
        gt.seed_rng(1)
        graph = gt.Graph(directed=directed)
        graph.add_vertex(size)
        graph.add_edge_list(edges[:, :2])
        found["graph-tool"] = gt.minimize_blockmodel_dl(graph).get_blocks().a.copy()
        found["nested"] = gt.minimize_nested_blockmodel_dl(graph).get_bs()[0].copy()
    if igraph:
        seed_python(1)
        graph = igraph.Graph(size, edges[:, :2].tolist()).simplify()
        found["Leiden"] = graph.community_leiden("modularity", n_iterations=-1).membership
    return found


def compare(name, truth, edges, score, directed=False):
    kind = "--network=" + ("directed" if directed else "undirected")
    found = {"ours": ours([(len(truth), edges)], kind)[0][0], **peers(len(truth), edges, directed)}
    scores = {who: score(truth, blocks) for who, blocks in found.items()}
    cells = [f"{who} {scores[who]:.3f} ({len(set(found[who]))})" for who in found]
    print("|", name, "|", " | ".join(cells), "|", flush=True)
    return scores


def simple(ends):
    return numpy.unique(numpy.sort(ends[ends[:, 0] != ends[:, 1]], axis=1), axis=0)


def planted(random, size, blocks, degree, contrast):
    """Equal blocks; `contrast` of the edges stay inside, and the rest fall anywhere."""
    truth = random.permutation(size) % blocks
    members = numpy.argsort(truth).reshape(blocks, -1)
    ends = random.integers(size, size=(int(size * degree / 2), 2))
    inside = random.random(len(ends)) < contrast
    ends[inside, 1] = members[truth[ends[inside, 0]], ends[inside, 1] % members.shape[1]]
    return truth, simple(ends)


def informed(truth, edges, contrast):
    """Belief propagation that knows the parameters, and starts from the truth."""
    size, blocks = len(truth), truth.max() + 1
    senders, receivers = numpy.r_[edges[:, 0], edges[:, 1]], numpy.r_[edges[:, 1], edges[:, 0]]
    beliefs = 0.5 * numpy.eye(blocks)[truth] + 0.5 / blocks
    messages = beliefs[senders]
    for _ in range(100):
        logs = numpy.log(1 - contrast + contrast * blocks * messages)
        sums = numpy.stack([numpy.bincount(receivers, column, size) for column in logs.T], axis=1)
        # The field of the absent edges keeps the blocks equally large.
        beliefs = numpy.exp(sums - sums.max(axis=1, keepdims=True))
        for _ in range(5):
            beliefs /= beliefs.sum(axis=1, keepdims=True)
            beliefs /= beliefs.mean(axis=0)
        fresh = beliefs[senders] * numpy.exp(-numpy.roll(logs, len(edges), axis=0))
        messages = fresh / fresh.sum(axis=1, keepdims=True)
    return beliefs.argmax(axis=1)


def random_graphs(random):
    """Networks without blocks: how many of 100 get one block."""
    for uneven in False, True:
        for weighted in False, True:
            networks = []
            for _ in range(100):
                pull = 1 + uneven * random.pareto(1.8, 200)
                edges = simple(random.choice(200, (2000, 2), p=pull / pull.sum()))
                weights = random.geometric(0.1, (len(edges), int(weighted)))
                networks.append((200, numpy.hstack([edges, weights])))
            ones = sum(blocks.max() == 0 for blocks, _ in ours(networks))
            print(f"| uneven degrees {uneven}, weights {weighted} | {ones} |", flush=True)


def faint(random):
    """10,000 nodes near the Kesten-Stigum threshold."""
    cases = [(q, c, times) for times in (2, 1.5) for q in (2, 4) for c in (3, 10)]
    drawn = [planted(random, 10_000, q, c, (times / c) ** 0.5) for q, c, times in cases]
    fits = ours([(10_000, edges) for _, edges in drawn])
    for (q, c, times), (truth, edges), (blocks, probabilities) in zip(cases, drawn, fits):
        best = adjusted_rand_score(truth, informed(truth, edges, (times / c) ** 0.5))
        right = max(numpy.mean(numpy.array(names)[truth] == blocks) for names in permutations(range(q)))
        print(
            f"| {q} blocks, degree {c}, {times} x | {blocks.max() + 1} blocks"
            f" | ARI {adjusted_rand_score(truth, blocks):.3f} / {best:.3f}"
            f" | Probability {probabilities.mean():.3f} / {right:.3f} |"
        )


def small(random):
    """Many small blocks: ARI (blocks)."""
    ring = [pair for first in range(0, 640, 10) for pair in combinations(range(first, first + 10), 2)]
    ring += [(first, (first + 11) % 640) for first in range(0, 640, 10)]
    compare("64 cliques", numpy.arange(640) // 10, simple(numpy.array(ring)), adjusted_rand_score)
    compare("200 blocks", *planted(random, 10_000, 200, 20, 0.8), adjusted_rand_score)


def lfr(random):
    """After Lancichinetti, Fortunato and Radicchi (2008), without repeated edges: AMI (blocks)."""
    size = 1000
    for mixing in 0.3, 0.5, 0.6, 0.7:
        # Degrees from 10 to 50 with the exponent 2; block sizes from 20 to 100 with the exponent 1.
        degrees = (1 / random.uniform(1 / 50, 1 / 10, size)).round().astype(int)
        sizes = (20 * 5 ** random.random(size)).astype(int)
        truth = numpy.repeat(numpy.arange(size), sizes)[:size]
        inside = numpy.minimum((1 - mixing) * degrees, numpy.bincount(truth)[truth] - 1).round().astype(int)
        groups = [inside * (truth == block) for block in set(truth)] + [degrees - inside]
        stubs = [random.permutation(numpy.repeat(numpy.arange(size), counts)) for counts in groups]
        edges = simple(numpy.vstack([each[: len(each) // 2 * 2].reshape(-1, 2) for each in stubs]))
        compare(f"mixing {mixing}", truth, edges, adjusted_mutual_info_score)


def labelled(_):
    """The reference networks against their known groups: AMI (blocks)."""
    scores = []
    for name in "karate", "football", "frenchblog", "ukfaculty", "polblogs_lcc", "email_eu_core":
        truth = [row["label"] for row in read(REFERENCE / f"{name}.nodes.csv")]
        edges = numpy.loadtxt(REFERENCE / f"{name}.edges.csv", int, delimiter=",", skiprows=1)
        edges[:, :2] -= 1
        directed = name in ("ukfaculty", "email_eu_core")
        scores.append(compare(name, truth, edges, adjusted_mutual_info_score, directed))
    means = [f"{who} {numpy.mean([each[who] for each in scores]):.3f}" for who in scores[0]]
    print("| mean |", " | ".join(means), "|")


def enron(_):
    """graph-tool's description lengths of each partition of its email-Enron: flat, nested (blocks)."""
    if gt:
        lengths = importlib.import_module("blocks")
        edges = lengths.enron_edges()
        graph = lengths.undirected(edges)
        size = graph.num_vertices()
        for who, blocks in {"ours": ours([(size, edges)])[0][0], **peers(size, edges)}.items():
            flat, nested = lengths.flat_length(graph, blocks), lengths.nested_length(graph, blocks)
            print(f"| {who} | {flat:.0f} | {nested:.0f} ({len(set(blocks))}) |", flush=True)


STUDIES = {"random": random_graphs, "faint": faint, "small": small, "lfr": lfr}
STUDIES.update(labelled=labelled, enron=enron)
for study in sys.argv[1:] or STUDIES:
    print("\n" + STUDIES[study].__doc__, flush=True)
    STUDIES[study](numpy.random.default_rng(1))
