"""Times hmmlearn on readings.txt and parameters.txt. Prints the seconds and the answer."""
import statistics
import sys
import time

import numpy
from hmmlearn import hmm

law, work = sys.argv[1:]
readings = numpy.loadtxt("readings.txt").reshape(-1, 1)
parameters = numpy.loadtxt("parameters.txt")


def once(implementation):
    options = dict(n_components=4, n_iter=1, init_params="", implementation=implementation)
    if law == "gaussian":
        model, observed = hmm.GaussianHMM(**options), readings
        model.means_ = parameters[20::2].reshape(4, 1).copy()
        model.covars_ = numpy.exp(parameters[21::2]).reshape(4, 1)
    else:
        model, observed = hmm.CategoricalHMM(**options), readings.astype(int)
        model.emissionprob_ = parameters[20:].reshape(4, 4).copy()
    model.startprob_ = parameters[:4].copy()
    model.transmat_ = parameters[4:20].reshape(4, 4).copy()
    start = time.perf_counter()
    if work == "iteration":
        answer = model.fit(observed).transmat_[0, 0]
    else:
        answer = model.score_samples(observed)[0]
    return time.perf_counter() - start, answer


# The quicker of its two implementations counts.
runs = [statistics.median_low(once(name) for _ in range(3)) for name in ("log", "scaling")]
print(*min(runs))
