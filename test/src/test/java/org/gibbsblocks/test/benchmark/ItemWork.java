package org.gibbsblocks.test.benchmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import org.gibbsblocks.core.estimate.Penalty;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.fit.EdgeRule;
import org.gibbsblocks.core.ising.fit.Estimator;
import org.gibbsblocks.core.ising.fit.IsingFitOptions;
import org.gibbsblocks.core.ising.fit.Observations;
import org.gibbsblocks.core.ising.fit.Parameter;
import org.gibbsblocks.core.ising.fit.Refitter;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.Term;
import org.gibbsblocks.core.ising.model.WeightedSet;
import org.gibbsblocks.core.run.Monitor;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.test.Available;

/** Lassos of yes/no items, with spins 0/1. */
final class ItemWork {
  static final String EPI = "ising/epi.csv";

  private ItemWork() {}

  /** The number of edges that are kept for the complete rows. */
  static IntToDoubleFunction epi(Estimator estimator) {
    try {
      List<byte[]> rows =
          Files.readAllLines(Available.reference(EPI)).stream()
              .skip(1)
              .map(line -> line.replace(",", "").replace('1', '\0').replace('2', '\1'))
              .map(line -> line.getBytes(StandardCharsets.US_ASCII))
              .filter(row -> row.length == 57)
              .toList();
      return threads ->
          (double)
              Arrays.stream(couplings(rows, estimator, EdgeRule.AND, threads))
                  .filter(j -> j != 0)
                  .count();
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  /** The estimates alone, from all parameters 0, in the order of {@link Graph#complete}. */
  static double[] couplings(List<byte[]> rows, Estimator estimator, EdgeRule rule, int threads) {
    Graph pairs = Graph.complete(rows.get(0).length);
    List<Term> terms = new ArrayList<>();
    List<Parameter> parameters = new ArrayList<>();
    for (int k = 0; k < pairs.edges() + pairs.sites(); k++) {
      boolean coupling = k < pairs.edges();
      terms.add(
          coupling
              ? Term.coupling(WeightedSet.of(k))
              : Term.field(Spins.ZERO_ONE, WeightedSet.of(k - pairs.edges()), 1));
      parameters.add(
          new Parameter(coupling ? Parameter.Kind.COUPLING : Parameter.Kind.FIELD, "term " + k));
    }
    Cohort cohort =
        new Cohort(
            new Family(Spins.ZERO_ONE, pairs, terms), rows, new BitSet(), item -> "item " + item);
    IsingFitOptions options =
        new IsingFitOptions(
            estimator,
            0,
            Penalty.LASSO,
            OptionalDouble.empty(),
            IsingFitOptions.DEFAULT_DRAWS,
            1,
            OptionalDouble.empty(),
            IsingFitOptions.DEFAULT_EBIC_GAMMA,
            rule);
    Refitter fitter =
        Refitter.of(
            new Observations(parameters, List.of(cohort), List.of("0", "1")),
            options,
            new double[terms.size()]);
    double[] all =
        Run.with(threads, Monitor.SILENT, run -> fitter.refit(cohort.frequencies(), run))
            .parameters();
    return Arrays.copyOf(all, pairs.edges());
  }
}
