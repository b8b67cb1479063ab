package org.gibbsblocks.core.ising.fit.problem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.gibbsblocks.core.estimate.Newton;
import org.gibbsblocks.core.estimate.Penalty;
import org.gibbsblocks.core.estimate.SearchSpace;
import org.gibbsblocks.core.estimate.WeightedPenalty;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.fit.Observations;
import org.gibbsblocks.core.ising.fit.Parameter;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Term;
import org.gibbsblocks.core.ising.model.WeightedSet;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Run;

/**
 * The same models with each covariate centred and of size 1, so that no fit depends on a unit or an
 * origin. Medians are used, since one extreme value would make all others look alike. The fields
 * take up the centre.
 */
public final class CovariateScaling {
  /** A covariate's scaled coefficient, times {@code offset}, is taken from these fields. */
  private record Shift(int covariate, int[] fields, double offset) {}

  private final List<Shift> shifts = new ArrayList<>();
  private final double[] units;
  private final double[] penaltyScales;
  private final double[] largestWeights;
  private Observations data;

  public CovariateScaling(Observations given, Run run) {
    data = given.with(given.cohorts().stream().map(Cohort::withoutUnusedEdges).toList());
    int size = given.parameters().size();
    units = DoubleStream.generate(() -> 1).limit(size).toArray();
    largestWeights = units.clone();
    penaltyScales = new double[size];
    for (int k = 0; k < size; k++) {
      run.checkCancelled();
      Parameter.Kind kind = given.parameters().get(k).kind();
      penaltyScales[k] = kind == Parameter.Kind.FIELD ? 0 : 1;
      if (kind == Parameter.Kind.COVARIATE && weights(k).findAny().isPresent()) {
        standardise(k);
      }
    }
  }

  public static double bytes(Observations data) {
    double values = 0;
    for (int k = 0; k < data.parameters().size(); k++) {
      for (Cohort cohort : data.cohorts()) {
        boolean covariate = data.parameters().get(k).kind() == Parameter.Kind.COVARIATE;
        values += covariate ? cohort.family().terms().get(k).fields().size() : 0;
      }
    }
    return 8 * values;
  }

  public Observations data() {
    return data;
  }

  public SearchSpace search(int[] free, Penalty penalty, double weight) {
    return new SearchSpace(
        free, new WeightedPenalty(penalty, weight, penaltyScales), largestWeights);
  }

  /** Moves the centres back from the fields. What remains is to divide by each {@link #unit}. */
  public double[] uncentre(double[] scaled) {
    double[] values = scaled.clone();
    for (Shift shift : shifts) {
      for (int field : shift.fields) {
        values[field] -= shift.offset * scaled[shift.covariate];
      }
    }
    return values;
  }

  /** The variances of the {@link #uncentre uncentred} parameters. */
  public double[] variances(double[][] covariance) {
    double[][] half = Arrays.stream(covariance).map(this::uncentre).toArray(double[][]::new);
    return IntStream.range(0, half.length)
        .mapToDouble(k -> uncentre(Arrays.stream(half).mapToDouble(row -> row[k]).toArray())[k])
        .toArray();
  }

  public double unit(int parameter) {
    return units[parameter];
  }

  private void standardise(int covariate) {
    int[] fields = fieldsThatSumToItsSites(covariate);
    double centre = fields.length == 0 ? 0 : new Median().evaluate(weights(covariate).toArray());
    double[] sizes =
        weights(covariate).map(w -> Math.abs(deviation(w, centre))).filter(d -> d > 0).toArray();
    double unit = sizes.length == 0 ? 1 : new Median().evaluate(sizes);
    SummaryStatistics spread = new SummaryStatistics();
    List<Cohort> cohorts = new ArrayList<>();
    for (Cohort cohort : data.cohorts()) {
      Family family = cohort.family();
      List<Term> terms = new ArrayList<>(family.terms());
      WeightedSet set = terms.get(covariate).fields();
      double[] scaled = new double[set.size()];
      Arrays.setAll(scaled, k -> deviation(set.weight(k), centre) / unit);
      Arrays.stream(scaled).forEach(spread::addValue);
      terms.set(covariate, new Term(set.weighted(scaled), WeightedSet.EMPTY));
      cohorts.add(cohort.with(new Family(family.spins(), family.graph(), terms)));
    }
    data = data.with(cohorts);
    units[covariate] = unit;
    penaltyScales[covariate] = Math.sqrt(spread.getPopulationVariance());
    largestWeights[covariate] = Math.max(spread.getMax(), -spread.getMin());
    shifts.add(new Shift(covariate, fields, centre / unit));
    if (!Double.isFinite(penaltyScales[covariate]) || !Double.isFinite(unit)) {
      throw Newton.overflow();
    }
  }

  /** Values that differ from the centre by rounding alone count as equal to it. */
  private static double deviation(double value, double centre) {
    return Math.abs(value - centre) <= 4 * Math.ulp(centre) ? 0 : value - centre;
  }

  /** The fields within a covariate's sites, if together they cover each of them once. */
  private int[] fieldsThatSumToItsSites(int covariate) {
    List<double[]> left = new ArrayList<>();
    for (Cohort cohort : data.cohorts()) {
      Family family = cohort.family();
      double[] marks = new double[family.graph().sites() * family.spins().fieldsPerSite()];
      WeightedSet set = family.terms().get(covariate).fields();
      IntStream.range(0, set.size()).forEach(k -> marks[set.index(k)] = 1);
      left.add(marks);
    }
    IntStream.Builder fields = IntStream.builder();
    for (int k = 0; k < units.length; k++) {
      List<WeightedSet> sets = sets(k);
      boolean within =
          data.parameters().get(k).kind() == Parameter.Kind.FIELD
              && IntStream.range(0, sets.size())
                  .allMatch(c -> sets.get(c).dot(left.get(c)) == sets.get(c).size());
      if (within && weights(k).findAny().isPresent()) {
        fields.add(k);
        IntStream.range(0, sets.size()).forEach(c -> sets.get(c).addTo(left.get(c), -1));
      }
    }
    boolean covered = left.stream().allMatch(marks -> ArrayAlgebra.largest(marks) == 0);
    return covered ? fields.build().toArray() : new int[0];
  }

  private List<WeightedSet> sets(int parameter) {
    return data.cohorts().stream().map(c -> c.family().terms().get(parameter).fields()).toList();
  }

  private DoubleStream weights(int parameter) {
    return sets(parameter).stream()
        .flatMapToDouble(set -> IntStream.range(0, set.size()).mapToDouble(set::weight));
  }
}
