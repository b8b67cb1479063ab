package org.gibbsblocks.tables.ising.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.gibbsblocks.core.estimate.Penalty;
import org.gibbsblocks.core.ising.fit.EdgeRule;
import org.gibbsblocks.core.ising.fit.Estimator;
import org.gibbsblocks.core.ising.fit.IsingFitOptions;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.data.Option;

/** The settings of a fit in the model table, as in "estimator=exact|penalty=none". */
final class FitMethod {
  private final Map<String, String> stated = new HashMap<>();

  private FitMethod(String text) {
    for (String entry : CellLists.split(text, false)) {
      String[] parts = entry.split("=", 2);
      stated.put(parts[0], parts[parts.length - 1]);
    }
  }

  /** Those that bear on the estimates. */
  static String write(IsingFitOptions options) {
    Estimator estimator = options.estimator();
    List<String> entries = new ArrayList<>();
    entries.add("estimator=" + Option.idOf(estimator));
    entries.add("penalty=" + Option.idOf(options.penalty()));
    options.penaltyWeight().ifPresent(weight -> entries.add("penalty-weight=" + weight));
    options.tolerance().ifPresent(tolerance -> entries.add("tolerance=" + tolerance));
    if (options.choosesWeight()) {
      entries.add("ebic-gamma=" + options.ebicGamma());
    }
    if (estimator == Estimator.NODEWISE) {
      entries.add("edge-rule=" + Option.idOf(options.edgeRule()));
      entries.add("respondents=" + (options.completeRowsOnly() ? "complete" : "all"));
    } else if (estimator == Estimator.MONTE_CARLO) {
      entries.addAll(List.of("draws=" + options.draws(), "seed=" + options.seed()));
    } else if (options.codingSet() != IsingFitOptions.MEAN_OF_SETS) {
      entries.add("coding-set=" + options.codingSet());
    }
    return CellLists.join(entries);
  }

  /** Empty where it is no such list. */
  static Optional<IsingFitOptions> read(String text) {
    try {
      return Optional.of(new FitMethod(text).options());
    } catch (IllegalArgumentException outOfRange) {
      return Optional.empty();
    }
  }

  private IsingFitOptions options() {
    return new IsingFitOptions(
        choice(Estimator.class, "estimator", ""),
        Integer.parseInt(stated.getOrDefault("coding-set", "" + IsingFitOptions.MEAN_OF_SETS)),
        choice(Penalty.class, "penalty", "none"),
        number("penalty-weight"),
        Integer.parseInt(stated.getOrDefault("draws", "" + IsingFitOptions.DEFAULT_DRAWS)),
        Long.parseLong(stated.getOrDefault("seed", "1")),
        number("tolerance"),
        number("ebic-gamma").orElse(IsingFitOptions.DEFAULT_EBIC_GAMMA),
        choice(EdgeRule.class, "edge-rule", "and"),
        "complete".equals(stated.get("respondents")));
  }

  private <E extends Enum<E>> E choice(Class<E> type, String key, String otherwise) {
    return Option.find(type, stated.getOrDefault(key, otherwise))
        .orElseThrow(() -> new IllegalArgumentException(key));
  }

  private OptionalDouble number(String key) {
    String text = stated.get(key);
    return text == null ? OptionalDouble.empty() : OptionalDouble.of(Numbers.parse(text, '.'));
  }
}
