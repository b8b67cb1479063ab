package org.gibbsblocks.core.ising.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.estimate.Penalty;
import org.gibbsblocks.core.ising.mcmc.IsingSampler;
import org.gibbsblocks.core.ising.mcmc.SamplingMethod;
import org.gibbsblocks.core.ising.mcmc.SamplingOptions;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.Term;
import org.gibbsblocks.core.ising.model.WeightedSet;
import org.gibbsblocks.core.run.Run;

/** A family that a test builds term by term, draws from and fits. */
final class Study {
  final Graph graph;
  final Spins spins;
  final BitSet fixed = new BitSet();
  private final List<Term> terms = new ArrayList<>();
  private final List<Parameter> parameters = new ArrayList<>();

  Study(Graph graph, Spins spins) {
    this.graph = graph;
    this.spins = spins;
  }

  static Study on(Lattice lattice, Spins spins) {
    Study study = new Study(lattice.graph(), spins);
    if (lattice.shape().boundary() == Boundary.FIXED) {
      study.fixed.or(lattice.outerRing());
    }
    return study;
  }

  static Study lattice(int rows, int columns) {
    return lattice(rows, columns, 4, Boundary.FREE);
  }

  static Study lattice(int rows, int columns, int neighbours, Boundary boundary) {
    return on(Lattice.of(new Shape(rows, columns, neighbours, boundary)), Spins.PLUS_MINUS);
  }

  static Study items(int count) {
    return new Study(Graph.complete(count), Spins.PLUS_MINUS).ownFields().ownCouplings();
  }

  Study field() {
    return field("the field", WeightedSet.range(0, graph.sites()));
  }

  Study field(String name, WeightedSet sites) {
    for (int state = 1; state < spins.states(); state++) {
      String full = spins.states() > 2 ? name + " for state " + state : name;
      add(Parameter.Kind.FIELD, full, Term.field(spins, sites, state));
    }
    return this;
  }

  Study ownFields() {
    IntStream.range(0, graph.sites())
        .forEach(site -> field("the field of item " + site, WeightedSet.of(site)));
    return this;
  }

  Study covariate(String name, IntToDoubleFunction value) {
    double[] values = IntStream.range(0, graph.sites()).mapToDouble(value).toArray();
    WeightedSet sites = WeightedSet.range(0, graph.sites()).weighted(values);
    return add(Parameter.Kind.COVARIATE, "the covariate " + name, Term.field(spins, sites, 1));
  }

  Study coupling() {
    return coupling("the coupling", WeightedSet.range(0, graph.edges()));
  }

  Study coupling(String name, WeightedSet edges) {
    return add(Parameter.Kind.COUPLING, name, Term.coupling(edges));
  }

  Study ownCouplings() {
    for (int edge = 0; edge < graph.edges(); edge++) {
      coupling(
          "the coupling " + graph.source(edge) + "-" + graph.target(edge), WeightedSet.of(edge));
    }
    return this;
  }

  int size() {
    return terms.size();
  }

  Family family() {
    return new Family(spins, graph, terms);
  }

  Cohort cohort(List<byte[]> samples) {
    return new Cohort(family(), samples, fixed, site -> "item " + site);
  }

  Observations pooled(List<Cohort> cohorts) {
    List<String> labels =
        spins.states() == 2
            ? List.of("no", "yes")
            : IntStream.range(0, spins.states()).mapToObj(state -> "s" + state).toList();
    return new Observations(parameters, cohorts, labels);
  }

  Fit fit(List<byte[]> samples, Estimator estimator) {
    return fit(samples, IsingFitOptions.of(estimator));
  }

  Fit fit(List<byte[]> samples, IsingFitOptions options) {
    return IsingFitter.fit(pooled(List.of(cohort(samples))), options, Run.serial());
  }

  List<byte[]> draw(int count, long seed, double... values) {
    List<byte[]> samples = new ArrayList<>();
    Run run = Run.serial();
    IsingSampler.of(family().model(values), SamplingOptions.of(SamplingMethod.AUTO, seed), run)
        .draw(1, count, states -> samples.add(sample(states)), run);
    return samples;
  }

  static byte[] sample(int... states) {
    byte[] sample = new byte[states.length];
    IntStream.range(0, states.length).forEach(site -> sample[site] = (byte) states[site]);
    return sample;
  }

  /** One sample for each word, with a digit for each state and a dot where a value is missing. */
  static List<byte[]> typed(String words) {
    return Arrays.stream(words.split(" "))
        .map(word -> sample(word.chars().map(c -> c == '.' ? -1 : c - '0').toArray()))
        .toList();
  }

  static List<byte[]> withMissing(
      List<byte[]> samples, double share, UniformRandomProvider random) {
    return samples.stream()
        .map(
            full ->
                sample(
                    IntStream.range(0, full.length)
                        .map(site -> random.nextDouble() < share ? -1 : full[site])
                        .toArray()))
        .toList();
  }

  static IsingFitOptions penalised(Estimator estimator, Penalty penalty, double... weight) {
    OptionalDouble given = Arrays.stream(weight).findAny();
    return new IsingFitOptions(estimator, 0, penalty, given, IsingFitOptions.DEFAULT_DRAWS, 1);
  }

  static IsingFitOptions codingSet(int set) {
    return new IsingFitOptions(
        Estimator.CODING,
        set,
        Penalty.NONE,
        OptionalDouble.empty(),
        IsingFitOptions.DEFAULT_DRAWS,
        1);
  }

  static double error(Fit fit, int index) {
    return fit.estimates().get(index).standardError().orElseThrow();
  }

  private Study add(Parameter.Kind kind, String name, Term term) {
    parameters.add(new Parameter(kind, name));
    terms.add(term);
    return this;
  }
}
