package org.gibbsblocks.core.ising.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.math3.special.Gamma;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.fit.Observations;
import org.gibbsblocks.core.ising.fit.Parameter;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Term;
import org.gibbsblocks.core.ising.model.WeightedSet;
import org.gibbsblocks.core.run.Run;

/** Observations whose samples are shared out among groups. */
public final class GroupedObservations {
  private final Observations pooled;

  /** How often each group has each sample, by group, cohort and sample. */
  private final long[][][] frequencies;

  private GroupedObservations(Observations pooled, int groups) {
    this.pooled = pooled;
    frequencies = new long[groups][][];
    Arrays.setAll(
        frequencies,
        group ->
            pooled.cohorts().stream()
                .map(c -> new long[c.samples().size()])
                .toArray(long[][]::new));
  }

  /** {@code groupOf} holds each sample's group, by cohort and sample. Groups count from 0. */
  public static GroupedObservations of(Observations pooled, int[][] groupOf) {
    int groups = Arrays.stream(groupOf).flatMapToInt(IntStream::of).max().orElseThrow() + 1;
    GroupedObservations grouped = new GroupedObservations(pooled, groups);
    for (int cohort = 0; cohort < groupOf.length; cohort++) {
      long[] own = pooled.cohorts().get(cohort).frequencies();
      for (int sample = 0; sample < own.length; sample++) {
        grouped.frequencies[groupOf[cohort][sample]][cohort][sample] = own[sample];
      }
    }
    return grouped;
  }

  Observations pooled() {
    return pooled;
  }

  int groups() {
    return frequencies.length;
  }

  long[] frequencies(int group, int cohort) {
    return frequencies[group][cohort];
  }

  boolean isCoupling(int parameter) {
    return pooled.parameters().get(parameter).kind() == Parameter.Kind.COUPLING;
  }

  /** In how many ways the samples can be dealt to groups of these sizes. */
  double dealings() {
    long[] sizes = sizes();
    return Math.exp(
        Gamma.logGamma(LongStream.of(sizes).sum() + 1.0)
            - LongStream.of(sizes).mapToDouble(size -> Gamma.logGamma(size + 1.0)).sum());
  }

  /** One of these ways, at random. Each respondent of a frequent pattern is dealt alone. */
  GroupedObservations dealt(UniformRandomProvider random, Run run) {
    GroupedObservations dealt = new GroupedObservations(pooled, groups());
    long[] vacancies = sizes();
    long left = LongStream.of(vacancies).sum();
    for (int cohort = 0; cohort < pooled.cohorts().size(); cohort++) {
      long[] own = pooled.cohorts().get(cohort).frequencies();
      for (int sample = 0; sample < own.length; sample++) {
        run.checkCancelled();
        for (long copy = 0; copy < own[sample]; copy++) {
          int group = 0;
          for (long seat = random.nextLong(left--); seat >= vacancies[group]; group++) {
            seat -= vacancies[group];
          }
          vacancies[group]--;
          dealt.frequencies[group][cohort][sample]++;
        }
      }
    }
    return dealt;
  }

  /** The samples of one group, with all parameters. */
  Observations group(int group) {
    List<Cohort> cohorts = new ArrayList<>();
    for (int cohort = 0; cohort < frequencies[group].length; cohort++) {
      Cohort all = pooled.cohorts().get(cohort);
      long[] own = frequencies[group][cohort];
      int[] kept = IntStream.range(0, own.length).filter(sample -> own[sample] > 0).toArray();
      if (kept.length > 0) {
        cohorts.add(
            new Cohort(
                all.family(),
                IntStream.of(kept).mapToObj(all.samples()::get).toList(),
                IntStream.of(kept).mapToLong(sample -> own[sample]).toArray(),
                all.fixed(),
                all.siteNames()));
      }
    }
    return pooled.with(cohorts);
  }

  /**
   * One model of all groups, in which each has its own copy of every parameter but the couplings.
   */
  Observations sharingCouplings() {
    int size = pooled.parameters().size();
    int[] own = IntStream.range(0, size).filter(k -> !isCoupling(k)).toArray();
    int[] shared = IntStream.range(0, size).filter(this::isCoupling).toArray();
    List<Parameter> parameters = new ArrayList<>();
    List<Cohort> cohorts = new ArrayList<>();
    for (int group = 0; group < groups(); group++) {
      IntStream.of(own).mapToObj(pooled.parameters()::get).forEach(parameters::add);
      for (Cohort cohort : group(group).cohorts()) {
        Family family = cohort.family();
        List<Term> terms =
            new ArrayList<>(
                Collections.nCopies(groups() * own.length, Term.coupling(WeightedSet.EMPTY)));
        for (int k = 0; k < own.length; k++) {
          terms.set(group * own.length + k, family.terms().get(own[k]));
        }
        IntStream.of(shared).mapToObj(family.terms()::get).forEach(terms::add);
        cohorts.add(cohort.with(new Family(family.spins(), family.graph(), terms)));
      }
    }
    IntStream.of(shared).mapToObj(pooled.parameters()::get).forEach(parameters::add);
    return new Observations(parameters, cohorts, pooled.stateLabels());
  }

  private long[] sizes() {
    return Arrays.stream(frequencies)
        .mapToLong(group -> Arrays.stream(group).flatMapToLong(LongStream::of).sum())
        .toArray();
  }
}
