package org.gibbsblocks.core.ising.fit.items;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.fit.Observations;
import org.gibbsblocks.core.ising.fit.Parameter;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.PairPotential;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.Term;

/**
 * The parameters of a questionnaire's model, in which each item has its own fields and each pair
 * its own coupling. It translates them to and from the coefficients of {@link ItemRegression}.
 */
public final class ItemTerms {
  static final int NONE = -1;

  /** Tables by pair of items would outweigh a larger, sparse graph. */
  private static final int MOST_ITEMS = 2000;

  private final Family family;
  private final Spins spins;
  private final int items;
  private final int[] fields;
  private final int[][] couplings;

  private ItemTerms(Family family) {
    this.family = family;
    spins = family.spins();
    items = family.graph().sites();
    fields = new int[items * spins.fieldsPerSite()];
    couplings = new int[items][items];
    Arrays.fill(fields, NONE);
    Arrays.stream(couplings).forEach(row -> Arrays.fill(row, NONE));
  }

  /** Empty for any other kind of model. */
  public static Optional<ItemTerms> of(Observations data) {
    Cohort cohort = data.cohorts().get(0);
    Family family = cohort.family();
    boolean plain =
        data.cohorts().size() == 1
            && cohort.fixed().isEmpty()
            && family.graph().sites() <= Math.min(MOST_ITEMS, family.parameters())
            && (family.spins().states() == 2
                || family.spins().pairPotential() == PairPotential.LEVEL_PRODUCT);
    return plain
        ? Optional.of(new ItemTerms(family)).filter(terms -> terms.index(data.parameters()))
        : Optional.empty();
  }

  private boolean index(List<Parameter> parameters) {
    Graph graph = family.graph();
    int[] fieldsOfItem = new int[items];
    boolean coupled = false;
    for (int k = 0; k < parameters.size(); k++) {
      Term term = family.terms().get(k);
      if (term.size() != 1 || parameters.get(k).kind() == Parameter.Kind.COVARIATE) {
        return false;
      }
      if (term.edges().size() == 1) {
        int source = graph.source(term.edges().index(0));
        int target = graph.target(term.edges().index(0));
        if (term.edges().weight(0) != 1 || couplings[source][target] != NONE) {
          return false;
        }
        couplings[source][target] = k;
        couplings[target][source] = k;
        coupled = true;
      } else {
        int field = term.fields().index(0);
        if (term.fields().weight(0) != 1 || fields[field] != NONE) {
          return false;
        }
        fields[field] = k;
        fieldsOfItem[field / spins.fieldsPerSite()]++;
      }
    }
    return coupled && Arrays.stream(fieldsOfItem).allMatch(own -> own == spins.states() - 1);
  }

  public int items() {
    return items;
  }

  int levels() {
    return spins.states();
  }

  /** The parameter that joins two items, or {@link #NONE}. */
  int coupling(int item, int other) {
    return couplings[item][other];
  }

  /** The slope on levels counted from 0 that a coupling of 1 stands for. */
  double unit() {
    return spins.pair(1, 1) - 2 * spins.pair(0, 1) + spins.pair(0, 0);
  }

  /** Each item's coefficients under the model with these parameters. */
  double[][] coefficients(double[] parameters, AnswerPatterns answers) {
    IsingModel model = family.model(parameters);
    double[][] all = answers.independence();
    for (int item = 0; item < items; item++) {
      double[] own = all[item];
      for (int other = 0; other < items; other++) {
        own[other] = answers.mayJoin(item, other) ? unit() * parameters[coupling(item, other)] : 0;
      }
      int mode = answers.mode(item);
      double origin = model.sitePotential(item, mode) + pull(own, mode, answers);
      for (int level = 0; level < levels(); level++) {
        double intercept = model.sitePotential(item, level) + pull(own, level, answers) - origin;
        if (answers.count(item, level) > 0 && Math.abs(intercept) < -Spins.NEVER / 4) {
          own[items + level] = intercept;
        }
      }
    }
    return all;
  }

  /** Undoes {@link #coefficients}, for slopes that are the same at both ends. */
  double[] parameters(double[][] coefficients, AnswerPatterns answers) {
    double[] parameters = new double[family.parameters()];
    for (int item = 0; item < items; item++) {
      double[] own = coefficients[item];
      for (int other = 0; other < item; other++) {
        if (coupling(item, other) != NONE) {
          parameters[coupling(item, other)] = own[other] / unit();
        }
      }
      double[] potentials = new double[levels()];
      int reference = 0;
      for (int level = 0; level < levels(); level++) {
        potentials[level] = own[items + level] - pull(own, level, answers);
        reference = fields[spins.fieldIndex(item, level)] == NONE ? level : reference;
      }
      double origin = answers.count(item, reference) > 0 ? potentials[reference] : Spins.NEVER;
      double span = spins.hasFieldPerState() ? 1 : spins.value(1) - spins.value(0);
      for (int level = 0; level < levels(); level++) {
        if (level != reference) {
          parameters[fields[spins.fieldIndex(item, level)]] =
              answers.count(item, level) > 0 ? (potentials[level] - origin) / span : Spins.NEVER;
        }
      }
    }
    return parameters;
  }

  /** What the couplings add to a level's log weight where all other items are at their means. */
  private double pull(double[] slopes, int level, AnswerPatterns answers) {
    double lean = (spins.pair(level, 0) - spins.pair(0, 0)) / unit();
    double sum = 0;
    for (int other = 0; other < items; other++) {
      sum += slopes[other] * (lean + level * answers.mean(other));
    }
    return sum;
  }
}
