package org.gibbsblocks.core.ising.fit.hidden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.MultivariateNormalDistribution;
import org.gibbsblocks.core.ising.exact.Marginals;
import org.gibbsblocks.core.ising.fit.hidden.HiddenLikelihood.Evaluation;
import org.gibbsblocks.core.ising.fit.hidden.noise.GaussianChannels;
import org.gibbsblocks.core.ising.fit.hidden.noise.NoisyLabels;
import org.gibbsblocks.core.ising.fit.hidden.noise.ObservationLaw;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.numerics.Cholesky;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The likelihood, its gradient and its standard errors against sums over all configurations. */
class HiddenLikelihoodTest {
  private static final Run RUN = Run.serial();

  /** The log density of a site's observation in a state. */
  private interface LogDensity {
    double of(int site, int state);
  }

  /** Log Z, and each site's law. */
  private static Marginals enumerate(Graph graph, int states, double coupling, LogDensity own) {
    double[] logs = new double[graph.sites() * states];
    Arrays.setAll(logs, at -> own.of(at / states, at % states));
    double[] laws = new double[logs.length];
    int[] x = new int[graph.sites()];
    double total = 0;
    for (int code = 0; code < Math.pow(states, x.length); code++) {
      double exponent = 0;
      for (int site = 0, rest = code; site < x.length; site++, rest /= states) {
        x[site] = rest % states;
        exponent += logs[site * states + x[site]];
      }
      for (int edge = 0; edge < graph.edges(); edge++) {
        exponent += x[graph.source(edge)] == x[graph.target(edge)] ? coupling : 0;
      }
      double weight = Math.exp(exponent);
      total += weight;
      for (int site = 0; site < x.length; site++) {
        laws[site * states + x[site]] += weight;
      }
    }
    double z = total;
    return new Marginals(
        Math.log(z), states, Arrays.stream(laws).map(w -> w / z).toArray(), new double[0]);
  }

  private static LogDensity density(ObservationLaw law, double[][] values, List<double[]> classes) {
    return (site, state) -> {
      double[] own = classes.get(state);
      if (law instanceof NoisyLabels labels) {
        return values[0][site] < 0 ? 0 : Math.log(labels.probabilities(own)[(int) values[0][site]]);
      }
      GaussianChannels gaussian = (GaussianChannels) law;
      int[] seen =
          IntStream.range(0, values.length).filter(a -> !Double.isNaN(values[a][site])).toArray();
      if (seen.length == 0) {
        return 0;
      }
      double[][] covariance =
          IntStream.of(seen)
              .mapToObj(
                  a ->
                      IntStream.of(seen)
                          .mapToDouble(
                              b -> gaussian.covariance(own, Math.min(a, b), Math.max(a, b)))
                          .toArray())
              .toArray(double[][]::new);
      double[] means = IntStream.of(seen).mapToDouble(a -> gaussian.mean(own, a)).toArray();
      return Math.log(
          new MultivariateNormalDistribution(means, covariance)
              .density(IntStream.of(seen).mapToDouble(a -> values[a][site]).toArray()));
    };
  }

  @ParameterizedTest
  @CsvSource({
    "2,1,4,false",
    "3,1,8,true",
    "2,3,4,true",
    "3,2,4,false",
    "2,0,8,false",
    "3,0,4,true"
  })
  void valueLawsAndGradientAreThoseOfEnumeration(
      int states, int channels, int neighbours, boolean fields) {
    Random random = new Random(states + 10L * channels);
    Lattice map =
        Lattice.of(new Shape(3, 3, neighbours, Boundary.FREE), new int[] {0, 1, 2, 3, 4, 6, 7, 8});
    double[][] values = new double[Math.max(1, channels)][8];
    for (double[] channel : values) {
      Arrays.setAll(
          channel, site -> channels == 0 ? random.nextInt(4) - 1 : 5 + 3 * random.nextGaussian());
      channel[random.nextInt(8)] = channel[2] = channels == 0 ? -1 : Double.NaN;
    }
    ObservationLaw law =
        channels == 0
            ? new NoisyLabels(Arrays.stream(values[0]).mapToInt(v -> (int) v).toArray(), 3)
            : new GaussianChannels(values);
    HiddenLikelihood likelihood =
        new HiddenLikelihood(List.of(map), law, states, fields, 1e-3, RUN);
    double[] at = random.doubles(likelihood.firstOf(states), -0.6, 0.6).toArray();
    double[] own = likelihood.fields(at);
    LogDensity density =
        density(
            law,
            values,
            IntStream.range(0, states).mapToObj(k -> likelihood.ofClass(at, k)).toList());
    Marginals given =
        enumerate(map.graph(), states, at[0], (site, k) -> own[k] + density.of(site, k));
    Marginals alone = enumerate(map.graph(), states, at[0], (site, k) -> own[k]);

    Evaluation found = likelihood.at(at, Effort.SURE);

    assertThat(found.value()).isCloseTo(given.logZ() - alone.logZ(), within(1e-10));
    assertThat(found.probabilities()).containsExactly(given.probabilities(), within(1e-10));
    for (int k = 0; k < at.length; k++) {
      double[] moved = at.clone();
      moved[k] += 1e-7;
      double slope = (likelihood.at(moved, Effort.SURE).value() - found.value()) / 1e-7;
      assertThat(found.gradient()[k]).isCloseTo(slope, within(1e-4));
    }
  }

  @Test
  void theFitIsTheMaximumOfEnumerationWithItsCurvature() {
    Lattice map = Lattice.of(new Shape(3, 4, 4, Boundary.FREE));
    double[] y = {0.3, -0.4, 1.1, 3.2, 0.1, 0.9, 2.7, 3.9, -0.8, 1.6, 2.2, 3.1};
    GaussianChannels law = new GaussianChannels(new double[][] {y});
    HiddenPottsFit fit =
        HiddenPottsFitter.fit(List.of(map), law, OptionalInt.of(2), OptionalDouble.empty(), 1, RUN);
    double[] at = new double[5];
    at[0] = fit.coupling().value();
    for (int k = 0; k < 2; k++) {
      at[1 + k] = law.mean(fit.classes().get(k), 0);
      at[3 + k] = Math.sqrt(law.covariance(fit.classes().get(k), 0, 0));
    }
    ToDoubleFunction<double[]> brute =
        p ->
            enumerate(
                        map.graph(),
                        2,
                        p[0],
                        (site, k) ->
                            -Math.pow((y[site] - p[1 + k]) / p[3 + k], 2) / 2
                                - Math.log(p[3 + k] * Math.sqrt(2 * Math.PI)))
                    .logZ()
                - enumerate(map.graph(), 2, p[0], (site, k) -> 0).logZ();
    double h = 1e-3;
    double[][] information = new double[5][5];
    for (int a = 0; a < 5; a++) {
      for (int b = 0; b < 5; b++) {
        for (int corner = 0; corner < 4; corner++) {
          double[] moved = at.clone();
          moved[a] += corner < 2 ? h : -h;
          moved[b] += corner % 2 == 0 ? h : -h;
          double value = brute.applyAsDouble(moved);
          information[a][b] -= (corner % 3 == 0 ? value : -value) / (4 * h * h);
          assertThat(value).isLessThan(fit.logLikelihood() + 1e-9);
        }
      }
    }

    assertThat(fit.fields()).isEmpty();
    assertThat(at[1]).isLessThan(at[2]);
    assertThat(fit.logLikelihood()).isCloseTo(brute.applyAsDouble(at), within(1e-9));
    assertThat(fit.coupling().standardError().orElseThrow())
        .isCloseTo(Math.sqrt(new Cholesky(information, RUN).inverse(RUN)[0][0]), within(1e-3));
  }

  /** Warm, ordered and opposed fields, against the sum over the whole rectangle. */
  @ParameterizedTest
  @CsvSource({"2,4,0.5,0", "2,4,1.3,0", "2,4,-0.4,0", "2,4,0.6,0.3", "2,8,0.7,0"})
  void smallSquaresGiveLogZOfARectangleWithinTheStatedError(
      int states, int neighbours, double coupling, double field) {
    LatticeSums whole =
        new LatticeSums(Lattice.of(new Shape(36, 45, neighbours, Boundary.FREE)), states);
    double[] fields = new double[states];
    fields[1] = field;
    PottsSums direct = PottsSums.of(whole.sure(whole.everywhere(fields), coupling, 1e-4, RUN));

    PottsSums found =
        new FieldNormaliser(whole, states, 0.05).sums(fields, coupling, Effort.SURE, RUN);

    assertThat(found.logZ()).isNotEqualTo(direct.logZ());
    assertThat(found.logZ()).isCloseTo(direct.logZ(), within(found.accuracy().error() + 1e-4));
    assertThat(found.agreement()).isCloseTo(direct.agreement(), within(0.3));
  }

  @Test
  void propagationIsExactOnAChain() {
    Graph chain = Lattice.of(new Shape(1, 7, 4, Boundary.FREE)).graph();
    double[] fields = new Random(1).doubles(21, -2, 2).toArray();
    Marginals truth = enumerate(chain, 3, 0.9, (site, k) -> fields[3 * site + k]);

    Marginals found = new PottsPropagation(chain, 3).marginals(fields, 0.9, 10, RUN).value();

    assertThat(found.logZ()).isCloseTo(truth.logZ(), within(1e-6));
    assertThat(found.probabilities()).containsExactly(truth.probabilities(), within(1e-4));
  }
}
