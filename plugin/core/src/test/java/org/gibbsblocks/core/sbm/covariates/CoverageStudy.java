package org.gibbsblocks.core.sbm.covariates;

import java.util.Locale;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.EdgeModel;
import org.gibbsblocks.core.sbm.NetworkKind;

/**
 * Prints how often the 95% intervals hold the planted effects, with VEM started at the planted
 * blocks.
 */
final class CoverageStudy {
  private CoverageStudy() {}

  /** Takes the number of networks for each model. */
  public static void main(String[] arguments) {
    int networks = Integer.parseInt(arguments[0]);
    for (EdgeModel model : CovariateFitterTest.models()) {
      int[] covered = new int[2];

      for (int seed = 0; seed < networks; seed++) {
        Study study =
            Study.of(new Study.Design(NetworkKind.UNDIRECTED, model, 60, 2, 1, -0.5, 1.5, 0), seed);
        CovariateFit fit = study.fromItsBlocks(Run.serial());

        for (int k = 0; k < covered.length; k++) {
          Effect effect = fit.effects().get(k);
          covered[k] +=
              Math.abs(effect.estimate() - Study.EFFECTS[k])
                      < Estimate.Z_95 * effect.standardError()
                  ? 1
                  : 0;
        }
      }
      System.out.printf(
          Locale.ROOT, "%s: of %d, covered %d and %d%n", model, networks, covered[0], covered[1]);
    }
  }
}
