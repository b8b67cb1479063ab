"""The compressed front in NumPy, for the benchmarks: front.py SIDE COUPLING FIELD RANK.

One pass over a square of spins -1/+1 whose site i has the field FIELD * sin(i). As in our own
pass, rows are walked in alternate directions and the front is cut once at each site, here by
LAPACK's SVD. Prints the CPU seconds that the pass took, and Log Z.
"""

import sys
import time

import numpy

side, coupling, field, rank = int(sys.argv[1]), float(sys.argv[2]), float(sys.argv[3]), int(sys.argv[4])
spins = numpy.array([-1.0, 1.0])
half_edge = numpy.stack([numpy.full(2, numpy.cosh(coupling) ** 0.5), spins * numpy.sinh(coupling) ** 0.5], 1)
no_edge = numpy.ones((2, 1))
weights = numpy.exp(field * numpy.sin(numpy.arange(side * side))[:, None] * spins).reshape(side, side, 2)


def cell_kinds():
    """For each choice of legs that exist, the tensor [down, exit, entry, up, spin]."""
    kinds = {}
    for legs in numpy.ndindex(2, 2, 2, 2):
        kinds[legs] = numpy.einsum("sd,sx,se,su->dxeus", *(half_edge if leg else no_edge for leg in legs))
    return kinds


def log_z():
    kinds = cell_kinds()
    front = [numpy.ones((1, 1)) for _ in range(side)]
    total = 0.0
    for row in range(side):
        carry = numpy.ones((1, 1))
        for step in range(side):
            column = step if row % 2 == 0 else side - 1 - step
            cell = kinds[row < side - 1, step < side - 1, step > 0, row > 0] @ weights[row, column]
            down, exits, entries, up = cell.shape
            outer = carry.shape[0] // entries
            product = (carry @ front[column]).reshape(outer, entries * up, -1)
            matrix = (cell.reshape(down * exits, -1) @ product).reshape(outer * down, -1)
            left, values, right = numpy.linalg.svd(matrix, full_matrices=False)
            kept = min(rank, len(values))
            front[column] = left[:, :kept].reshape(outer, down, kept).transpose(2, 1, 0).reshape(kept, -1)
            carry = (values[:kept, None] / values[0] * right[:kept]).reshape(kept * exits, -1)
            total += numpy.log(values[0])
    return total


start = time.process_time()
answer = log_z()
print(time.process_time() - start, answer)
