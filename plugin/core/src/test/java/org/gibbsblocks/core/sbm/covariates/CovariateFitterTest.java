package org.gibbsblocks.core.sbm.covariates;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Gamma;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.numerics.Cholesky;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.BlockFit;
import org.gibbsblocks.core.sbm.EdgeModel;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.core.sbm.law.Bernoulli;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.core.sbm.law.Gaussian;
import org.gibbsblocks.core.sbm.law.LinkFunction;
import org.gibbsblocks.core.sbm.law.MixedPoisson;
import org.gibbsblocks.core.sbm.law.NegativeBinomial;
import org.gibbsblocks.core.sbm.law.Poisson;
import org.gibbsblocks.core.sbm.law.ZeroInflatedGaussian;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Fits with covariates, against a regression with all of its columns and against planted truth. */
class CovariateFitterTest {
  private final Run run = Run.serial();

  static List<EdgeModel> models() {
    return List.of(
        new EdgeModel(new Bernoulli(), false), new EdgeModel(new Bernoulli(), true),
        new EdgeModel(new Poisson(), false), new EdgeModel(new Poisson(), true),
        new EdgeModel(new NegativeBinomial(), false), new EdgeModel(new NegativeBinomial(), true),
        new EdgeModel(new Gaussian(), false), new EdgeModel(new ZeroInflatedGaussian(), false));
  }

  @ParameterizedTest
  @MethodSource("models")
  void effectsAreThoseOfThePlainRegression(EdgeModel model) {
    for (NetworkKind kind : NetworkKind.values()) {
      int layers = kind == NetworkKind.DIRECTED ? 1 : 2;
      Study study = Study.of(new Study.Design(kind, model, 20, 2, layers, 0.5, 2, 0.1), 1);
      CovariateFit fit = study.fromItsBlocks(run);
      double[][] plain = regression(study, fit.blocks());
      for (int k = 0; k < 2; k++) {
        assertThat(fit.effects().get(k).estimate()).isCloseTo(plain[0][k], within(2e-4));
        assertThat(fit.effects().get(k).standardError()).isCloseTo(plain[1][k], within(2e-4));
      }
    }
  }

  /** Iteratively reweighted least squares on a dense design: the estimates, and their errors. */
  private static double[][] regression(Study study, BlockFit fit) {
    EdgeLaw law = study.design().model().law();
    LinkFunction link = LinkFunction.of(law);
    double dispersion =
        link == LinkFunction.LOG && law.hasVariance()
            ? fit.model().connections()[0][0].variance()
            : 0;
    double[] weights = study.pairs().weights();
    int[] rows =
        IntStream.range(0, weights.length)
            .filter(
                pair ->
                    !Double.isNaN(weights[pair])
                        && !(law instanceof ZeroInflatedGaussian && weights[pair] == 0))
            .toArray();
    double[][] design = design(study, fit.labels(), rows);
    int width = design[0].length;
    double[] estimates = new double[width];
    double[] errors = new double[2];
    for (int step = 0; step < 15; step++) {
      double[][] information = new double[width][width];
      double[] score = new double[width];
      double squares = 0;
      for (int row = 0; row < rows.length; row++) {
        double predictor = ArrayAlgebra.dot(design[row], estimates);
        double mean =
            link == LinkFunction.IDENTITY
                ? predictor
                : Math.exp(predictor) / (link == LinkFunction.LOGIT ? 1 + Math.exp(predictor) : 1);
        double slope =
            link == LinkFunction.IDENTITY
                ? 1
                : link == LinkFunction.LOGIT ? mean * (1 - mean) : mean;
        double residual = weights[rows[row]] - mean;
        squares += residual * residual;
        ArrayAlgebra.add(score, design[row], residual / (1 + dispersion * mean));
        for (int column = 0; column < width; column++) {
          if (design[row][column] != 0) {
            ArrayAlgebra.add(
                information[column],
                design[row],
                design[row][column] * slope / (1 + dispersion * mean));
          }
        }
      }
      int parameters =
          (int) IntStream.range(0, width).filter(column -> information[column][column] > 0).count();
      IntStream.range(0, width).forEach(column -> information[column][column] += 1e-7);
      double[][] inverse = new Cholesky(information, Run.serial()).inverse(Run.serial());
      double[] move = ArrayAlgebra.times(inverse, score);
      ArrayAlgebra.add(
          estimates,
          move,
          link == LinkFunction.IDENTITY ? 1 : Math.min(1, 2 / ArrayAlgebra.largest(move)));
      double noise = link == LinkFunction.IDENTITY ? squares / (rows.length - parameters) : 1;
      Arrays.setAll(errors, k -> Math.sqrt(noise * inverse[k][k]));
    }
    return new double[][] {estimates, errors};
  }

  private static double[][] design(Study study, int[] labels, int[] rows) {
    NodePairs pairs = study.pairs();
    boolean corrected = study.design().model().degreeCorrected();
    boolean directed = study.grid().kind() == NetworkKind.DIRECTED;
    int cells = 2 + 16 * pairs.layers();
    double[][] design =
        new double[rows.length][cells + (corrected ? (directed ? 2 : 1) * labels.length : 0)];
    for (int row = 0; row < rows.length; row++) {
      int i = pairs.sources()[rows[row]];
      int j = pairs.targets()[rows[row]];
      design[row][0] = study.values()[0][rows[row]];
      design[row][1] = study.values()[1][rows[row]];
      int cell =
          directed
              ? 4 * labels[i] + labels[j]
              : 4 * Math.min(labels[i], labels[j]) + Math.max(labels[i], labels[j]);
      design[row][2 + 16 * pairs.layerOf(rows[row]) + cell] = 1;
      if (corrected) {
        design[row][cells + i] = 1;
        design[row][design[row].length - labels.length + j] = 1;
      }
    }
    return design;
  }

  /** With blocks so clear that every node is sure, J is the log-likelihood of the outputs. */
  @ParameterizedTest
  @MethodSource("models")
  void theOutputsHaveTheLikelihoodThatIsReported(EdgeModel model) {
    Study study =
        Study.of(new Study.Design(NetworkKind.DIRECTED, model, 40, 2, 1, -1, 4.5, 0.1), 2);
    CovariateFit fit = study.fromItsBlocks(run);
    BlockFit blocks = fit.blocks();
    LinkFunction link = LinkFunction.of(model.law());
    double sum =
        Arrays.stream(blocks.labels())
            .mapToDouble(block -> Math.log(blocks.model().proportion(block)))
            .sum();
    for (int pair = 0; pair < study.pairs().size(); pair++) {
      int i = study.pairs().sources()[pair];
      int j = study.pairs().targets()[pair];
      double shift = Math.log(blocks.out()[i] * blocks.in()[j]);
      for (int k = 0; k < 2; k++) {
        shift +=
            fit.effects().get(k).estimate()
                * (study.values()[k][pair] - fit.effects().get(k).mean());
      }
      double weight = study.pairs().weights()[pair];
      sum +=
          Double.isNaN(weight)
              ? 0
              : logDensity(
                  model.law(),
                  link.shifted(
                      blocks.model().between(blocks.labels()[i], blocks.labels()[j]), shift),
                  weight);
    }
    assertThat(blocks.score().elbo()).isCloseTo(sum, within(1e-3));
  }

  private static double logDensity(EdgeLaw law, Connection cell, double weight) {
    double mean = cell.connectivity();
    double variance = cell.variance();
    double normal =
        -0.5 * (Math.log(2 * Math.PI * variance) + (weight - mean) * (weight - mean) / variance);
    return switch (law.support()) {
      case BINARY -> Math.log(weight == 1 ? mean : 1 - mean);
      case REALS ->
          !law.hasPresence()
              ? normal
              : weight == 0 ? Math.log1p(-cell.presence()) : Math.log(cell.presence()) + normal;
      case COUNTS ->
          weight * Math.log(mean)
              - Gamma.logGamma(weight + 1)
              + (law.hasVariance()
                  ? Gamma.logGamma(weight + 1 / variance)
                      - Gamma.logGamma(1 / variance)
                      + weight * Math.log(variance)
                      - (weight + 1 / variance) * Math.log1p(variance * mean)
                  : -mean);
    };
  }

  @ParameterizedTest
  @MethodSource("models")
  void findsTheBlocksAndTheModelBehindADistance(EdgeModel model) {
    List<EdgeModel> rivals =
        models().stream()
            .filter(other -> other.law().support() == model.law().support())
            .filter(other -> other.law().support() != EdgeLaw.Support.REALS || other.equals(model))
            .toList();
    Study study =
        Study.of(new Study.Design(NetworkKind.UNDIRECTED, model, 75, 3, 1, -0.3, 2.2, 0), 3);
    BlockFit fit = study.search(rivals, false, run).blocks();
    assertThat(fit.score().model()).isEqualTo(model);
    assertThat(fit.sizes()).hasSize(3);
    assertThat(study.shareRight(fit)).isGreaterThan(0.95);
  }

  @Test
  void aDistanceAloneLeavesOneBlockUnderBothCriteria() {
    EdgeModel model = models().get(0);
    Study study = Study.of(new Study.Design(NetworkKind.UNDIRECTED, model, 90, 1, 1, 2, 0, 0), 4);
    for (boolean byIcl : new boolean[] {false, true}) {
      assertThat(study.search(List.of(model), byIcl, run).blocks().sizes()).hasSize(1);
    }
  }

  @Test
  void intervalsCoverTheTrueEffects() {
    int covered = 0;
    for (int seed = 0; seed < 200; seed++) {
      EdgeModel model = models().get(2 * (seed % 4));
      List<Effect> effects =
          Study.of(new Study.Design(NetworkKind.UNDIRECTED, model, 30, 2, 1, 0, 2.5, 0), seed)
              .fromItsBlocks(run)
              .effects();
      for (int k = 0; k < 2; k++) {
        covered +=
            Math.abs(effects.get(k).estimate() - Study.EFFECTS[k])
                    < 1.96 * effects.get(k).standardError()
                ? 1
                : 0;
      }
    }
    assertThat(covered / 400.0).isBetween(0.92, 0.98);
  }

  @Test
  void mixedCountsHaveTheirLaw() {
    EdgeLaw law = new MixedPoisson();
    Connection cell = new Connection(1.5, 2, Double.NaN);
    UniformRandomProvider random = RandomStreams.of(5);
    double[] shares = new double[5];
    shares[0] = Math.exp(-law.hazard(cell));
    for (int draw = 0; draw < 100_000; draw++) {
      int count = (int) law.drawWeight(cell, 1, random);
      if (count < shares.length) {
        shares[count] += (1 - shares[0]) / 100_000;
      }
    }
    for (int count = 0; count < shares.length; count++) {
      assertThat(shares[count]).isCloseTo(Math.exp(logDensity(law, cell, count)), within(0.003));
    }
  }
}
