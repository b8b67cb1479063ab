package org.gibbsblocks.tables.chain;

import java.util.regex.Pattern;
import org.gibbsblocks.core.chain.model.GibbsChain;
import org.gibbsblocks.core.chain.model.PotentialScale;
import org.gibbsblocks.core.chain.model.TransitionLaws;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.settings.Settings;

/** What the values of a potentials table are: by the setting, else by name, else by value. */
final class ScaleGuess {
  private static final Pattern LOG_PROBABILITY = Pattern.compile("(.*log|ln)(.*prob.*|p)");
  private static final Pattern POTENTIAL =
      Pattern.compile("ln.*|.*(log|potential|energy).*|theta|psi|θ|ψ");
  private static final Pattern PROBABILITY =
      Pattern.compile(".*(prob|percent|proportion|%).*|pr?|pij|pct|share");
  private static final Pattern COUNT = Pattern.compile(".*(count|freq).*|n|nij|number|transitions");

  /** Whole numbers above this are rarely potentials: e^10 is a factor of 22,000. */
  private static final int LARGEST_USUAL_POTENTIAL = 10;

  private ScaleGuess() {}

  static PotentialScale of(PotentialRows rows, GibbsChain chain, Job job, Run run) {
    PotentialScale scale = byName(rows, job.settings());
    if (scale != PotentialScale.AUTO) {
      return scale;
    }
    if (TransitionLaws.lookLikeProbabilities(chain, run)) {
      return PotentialScale.PROBABILITIES;
    }
    boolean counts =
        rows.values().allMatch(value -> value >= 0 && Numbers.isWhole(value))
            && rows.values().anyMatch(value -> value > LARGEST_USUAL_POTENTIAL);
    if (counts && rows.valueColumn().isEmpty()) {
      return PotentialScale.COUNTS;
    }
    if (!counts && !job.get(ChainSettings.POTENTIAL).isEmpty()) {
      return PotentialScale.POTENTIALS;
    }
    if (rows.values().allMatch(value -> value >= 0 && value <= 1)) {
      // Most likely mistyped probabilities, and their check says where.
      return PotentialScale.PROBABILITIES;
    }
    throw job.headers()
        .get(ChainSettings.POTENTIALS)
        .refusal(
            "the values could be potentials, weights or counts, and as probabilities they do not"
                + " add up to 1 out of each state. Say which with the setting scale.");
  }

  /** What the setting or the column's name says, which may be nothing. */
  static PotentialScale byName(PotentialRows rows, Settings settings) {
    if (settings.get(ChainSettings.SCALE) != PotentialScale.AUTO) {
      return settings.get(ChainSettings.SCALE);
    }
    String name = rows.valueColumn().map(field -> Names.fold(field.name())).orElse("value");
    if (LOG_PROBABILITY.matcher(name).matches()) {
      return PotentialScale.LOG_PROBABILITIES;
    }
    if (POTENTIAL.matcher(name).matches() && !name.matches("(?!.*log|ln).*(weight|prob).*")) {
      return PotentialScale.POTENTIALS;
    }
    if (name.contains("weight")) {
      return PotentialScale.WEIGHTS;
    }
    if (PROBABILITY.matcher(name).matches()) {
      return PotentialScale.PROBABILITIES;
    }
    return COUNT.matcher(name).matches() ? PotentialScale.COUNTS : PotentialScale.AUTO;
  }
}
