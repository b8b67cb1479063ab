package org.gibbsblocks.core.ising.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.Term;
import org.gibbsblocks.core.ising.model.WeightedSet;

/**
 * An ordinal item's reference level has no field, and a group or a resample may never have chosen
 * it. The item is then fitted against its lowest chosen level, and all its chosen levels are raised
 * so far that the reference has the probability 0.
 */
final class UnchosenReferences {
  private static final int NONE = -1;

  private final Observations given;
  private final Observations moved;

  /** The fields that stand for a reference during the fit. */
  private final BitSet lent = new BitSet();

  private final BitSet raised = new BitSet();

  UnchosenReferences(Observations given) {
    this.given = given;
    List<Cohort> cohorts = given.cohorts().stream().map(this::move).toList();
    moved = lent.isEmpty() ? given : given.with(cohorts);
  }

  /** The observations to fit. */
  Observations moved() {
    return moved;
  }

  /** Their fit, in the parameters that were given. */
  Fit restore(Fit fit) {
    if (lent.isEmpty()) {
      return fit;
    }
    double[] parameters = fit.parameters().clone();
    raised.stream().forEach(k -> parameters[k] = (lent.get(k) ? 0 : parameters[k]) - Spins.NEVER);
    return new Fit(
        fit.estimates().stream()
            .map(
                one ->
                    raised.get(one.parameter())
                        ? Estimate.given(one.parameter(), parameters[one.parameter()])
                        : one)
            .toList(),
        parameters,
        fit.objective(),
        fit.freeParameters(),
        fit.penaltyWeight(),
        fit.scores(),
        fit.independence(),
        fit.estimator(),
        fit.method(),
        fit.warnings());
  }

  private Cohort move(Cohort cohort) {
    Family family = cohort.family();
    Spins spins = family.spins();
    if (spins.kind() != Spins.Kind.ORDINAL || family.graph().sites() > family.parameters()) {
      return cohort;
    }
    int[] owners = ownFields(cohort);
    List<Term> terms = new ArrayList<>(family.terms());
    for (int item = 0; item < family.graph().sites(); item++) {
      int first = spins.fieldIndex(item, 0);
      int[] references =
          IntStream.range(0, spins.states()).filter(k -> owners[first + k] == NONE).toArray();
      BitSet chosen = chosen(cohort, item);
      if (references.length == 1 && !chosen.get(references[0]) && chosen.cardinality() > 1) {
        int lowest = owners[first + chosen.nextSetBit(0)];
        terms.set(lowest, Term.field(spins, WeightedSet.range(item, item + 1), references[0]));
        lent.set(lowest);
        chosen.stream().forEach(level -> raised.set(owners[first + level]));
      }
    }
    return terms.equals(family.terms())
        ? cohort
        : cohort.with(new Family(spins, family.graph(), terms));
  }

  /** For each item and level, the parameter that is its field and nothing else. */
  private int[] ownFields(Cohort cohort) {
    Family family = cohort.family();
    int[] owners = new int[family.graph().sites() * family.spins().states()];
    Arrays.fill(owners, NONE);
    for (int k = 0; k < family.parameters(); k++) {
      int parameter = k;
      Term term = family.terms().get(k);
      if (given.parameters().get(k).kind() == Parameter.Kind.FIELD
          && term.fields().size() == 1
          && given.cohorts().stream().filter(one -> one.bearsOn(parameter)).count() == 1) {
        owners[term.fields().index(0)] = k;
      }
    }
    return owners;
  }

  private static BitSet chosen(Cohort cohort, int item) {
    BitSet chosen = new BitSet();
    for (int sample = 0; sample < cohort.samples().size(); sample++) {
      int level = cohort.samples().get(sample)[item];
      if (level != IsingModel.FREE && cohort.frequencies()[sample] > 0) {
        chosen.set(level);
      }
    }
    return chosen;
  }
}
