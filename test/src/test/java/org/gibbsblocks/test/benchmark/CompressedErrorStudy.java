package org.gibbsblocks.test.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.gibbsblocks.core.ising.compressed.CompressedInference;
import org.gibbsblocks.core.ising.exact.Answer;
import org.gibbsblocks.core.ising.exact.Inference;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Run;

/**
 * The stated error of compressed Log Z beside the true one, which elimination gives.
 *
 * @param ratios true over stated, for each model
 * @param outOfReach the models whose stated error stayed above the tolerance
 */
record CompressedErrorStudy(List<Double> ratios, int outOfReach) {
  private static final double TOLERANCE = 1e-3;

  /** The longest pass that is tried, which keeps a few hard Potts models from taking minutes. */
  private static final double PATIENCE_SECONDS = 1;

  static CompressedErrorStudy of(int seedsOfEachKind, int widest) {
    List<Double> ratios = new ArrayList<>();
    int outOfReach = 0;
    for (SeededLattices.Kind kind : SeededLattices.Kind.values()) {
      for (int seed = 0; seed < seedsOfEachKind; seed++) {
        IsingModel model = SeededLattices.model(kind, seed, widest);
        double exact = Inference.of(model.graph(), model.spins()).logZ(model).get(Run.serial());
        Answer<Double> found =
            CompressedInference.of(model.graph(), model.spins())
                .orElseThrow()
                .givingUpAt(PATIENCE_SECONDS)
                .logZ(model, TOLERANCE, Run.serial());
        ratios.add(Math.abs(found.value() - exact) / found.accuracy().error());
        outOfReach += found.accuracy().error() > TOLERANCE ? 1 : 0;
      }
    }
    return new CompressedErrorStudy(ratios, outOfReach);
  }

  double worst() {
    return ratios.stream().mapToDouble(ratio -> ratio).max().orElseThrow();
  }

  Line line() {
    String counts =
        String.format(
            Locale.ROOT,
            "%,d models, %d above 1, %d out of reach",
            ratios.size(),
            ratios.stream().filter(ratio -> !(ratio <= 1)).count(),
            outOfReach);
    return new Line(
        "true error",
        "stated error",
        "at worst " + Line.times(worst()),
        "at most 3 x",
        worst() <= 3,
        counts,
        worst() <= 3);
  }
}
