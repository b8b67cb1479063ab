package org.gibbsblocks.core.ising.fit.hidden;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.ising.compressed.CompressedInference;
import org.gibbsblocks.core.ising.fit.hidden.HiddenLikelihood.Evaluation;
import org.gibbsblocks.core.ising.fit.hidden.HiddenPottsFit.Tried;
import org.gibbsblocks.core.ising.fit.hidden.LikelihoodAscent.Summit;
import org.gibbsblocks.core.ising.fit.hidden.StateSearch.Sketch;
import org.gibbsblocks.core.ising.fit.hidden.noise.ObservationLaw;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/**
 * Fits a hidden Potts model (Geman and Geman 1984) by maximum likelihood: the classes, the coupling
 * and, where BIC asks for them, fields. Every model is sketched, those that may win are climbed
 * with rough passes, and the winner is finished within the tolerance. It takes about five
 * compressed passes, each linear in the sites.
 */
public final class HiddenPottsFitter {
  public static final int MOST_STATES = 8;

  /** The most cells times states², or states⁴ with 8 neighbours. */
  private static final double MOST_WORK = 1 << 22;

  private static final int MOST_FINALISTS = 3;

  /** A step that gains less than this is shorter than a quarter of a standard error. */
  private static final double SETTLED = 0.03;

  private final List<Lattice> maps;
  private final ObservationLaw law;
  private final double tolerance;
  private final StateSearch search;
  private final List<Tried> tried = new ArrayList<>();
  private final FitDoubts doubts = new FitDoubts();

  private record Finalist(
      HiddenLikelihood likelihood, HiddenInformation information, Evaluation top) {}

  private HiddenPottsFitter(List<Lattice> maps, ObservationLaw law, double tolerance, long seed) {
    this.maps = maps;
    this.law = law;
    this.tolerance = tolerance;
    search = new StateSearch(maps, law, tolerance, seed);
  }

  /**
   * Fits one model to maps with free boundaries, whose sites the law numbers in a row.
   *
   * @param states empty for the number with the least BIC
   * @param tolerance of the log-likelihood; by default 0.001, or 1e-5 a site if that is more
   */
  public static HiddenPottsFit fit(
      List<Lattice> maps,
      ObservationLaw law,
      OptionalInt states,
      OptionalDouble tolerance,
      long seed,
      Run run) {
    if (maps.stream().mapToLong(map -> map.graph().sites()).sum() != law.sites()
        || maps.stream().anyMatch(map -> map.shape().boundary() != Boundary.FREE)
        || states.orElse(2) < 2
        || states.orElse(2) > MOST_STATES) {
      throw new IllegalArgumentException("the maps, the data and the states do not match");
    }
    double cells = maps.stream().mapToDouble(map -> map.shape().sites()).sum();
    double edges = maps.stream().mapToDouble(map -> map.graph().edges()).sum();
    int neighbours = maps.get(0).shape().neighbours();
    int least = states.orElse(2);
    requireWithinLimit(cells, least, neighbours);
    int distinct = law.distinct(MOST_STATES + 1);
    if (distinct < least) {
      throw new Refusal(
          String.format(
              "There are more classes than values: states is %d, and the map has only %d different values. Lower states, or leave it empty.",
              least, distinct));
    }
    if (edges == 0) {
      throw new Refusal(
          "No two sites of the map are neighbours, so it has no coupling. Check its Row and Column.");
    }
    int most = least;
    while (states.isEmpty()
        && most < Math.min(MOST_STATES, distinct)
        && cells <= mostCells(most + 1, neighbours)) {
      most++;
    }
    HiddenPottsFitter fitter =
        new HiddenPottsFitter(
            maps, law, tolerance.orElse(Math.max(1e-3, 1e-5 * law.sites())), seed);
    List<Sketch> sketches = fitter.sketches(least, most, cells, edges, run.part(0, 0.3));
    int chosen = sketches.get(0).states();
    if (states.isEmpty() && chosen == most && most < distinct) {
      fitter.doubts.noteMostStates(most);
    }
    int widest = sketches.stream().mapToInt(Sketch::states).max().orElseThrow();
    // Each further finalist keeps its layout, about a third of what a pass needs.
    double bytes =
        (sketches.size() + 2) / 3.0 * CompressedInference.bytes(cells, edges, widest)
            + sketches.size() * bytes(cells, edges, widest);
    return withClaim(bytes, run, () -> fitter.finish(sketches, run.part(0.3, 1)));
  }

  /** Refuses a map that is past the size limit, even before it is read. */
  public static void requireWithinLimit(double cells, int states, int neighbours) {
    if (cells > mostCells(states, neighbours)) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "The map has %,.0f cells, and the limit for %d states and %d neighbours is %,.0f. Use fewer states or neighbours, coarsen the map, or cut it into tiles with the setting group-columns.",
              cells,
              states,
              neighbours,
              mostCells(states, neighbours)));
    }
  }

  private static double mostCells(int states, int neighbours) {
    return Math.floor(MOST_WORK / Math.pow(states, neighbours / 2.0));
  }

  private static double bytes(double cells, double edges, int states) {
    return 56.0 * cells * states + edges * (20 + 16.0 * states);
  }

  private static <T> T withClaim(double bytes, Run run, Supplier<T> work) {
    return run.withClaim(bytes, "Segmenting the map", "Use a smaller map or fewer states.", work);
  }

  /** Those that may have the least BIC, the best first. */
  private List<Sketch> sketches(int least, int most, double cells, double edges, Run run) {
    List<Sketch> all = new ArrayList<>();
    double best = Double.POSITIVE_INFINITY;
    for (int count = least; count <= most; count++) {
      int states = count;
      Run part =
          run.part(
              (count - least) / (most + 1.0 - least), (count + 1 - least) / (most + 1.0 - least));
      List<Sketch> own =
          withClaim(bytes(cells, edges, states), run, () -> search.sketch(states, part));
      Sketch first = own.get(0);
      tried.add(new Tried(states, first.bic(), first.collapse()));
      all.addAll(own);
      if (first.collapse().isPresent() && states == least) {
        throw FitDoubts.collapsed(states, first.collapse().get());
      }
      if (first.bic() >= best) {
        break;
      }
      best = first.bic();
    }
    double bar = best + search.close();
    return all.stream()
        .filter(sketch -> sketch.bic() <= bar)
        .sorted(Comparator.comparingDouble(Sketch::bic))
        .limit(MOST_FINALISTS)
        .toList();
  }

  private HiddenPottsFit finish(List<Sketch> sketches, Run run) {
    List<Finalist> finalists = new ArrayList<>();
    double share = 0.5 / sketches.size();
    for (Sketch sketch : sketches) {
      finalists.add(
          refine(sketch, run.part(finalists.size() * share, (finalists.size() + 1) * share)));
    }
    Finalist winner = finalists.stream().min(Comparator.comparingDouble(this::bic)).orElseThrow();
    HiddenLikelihood likelihood = winner.likelihood;
    likelihood.forgetMessages();
    Summit summit =
        new LikelihoodAscent(
                likelihood, Effort.SURE, winner.information.sketch(), run.part(0.5, 0.85))
            .climb(
                winner.top.at(),
                SETTLED,
                Double.NEGATIVE_INFINITY,
                6,
                "Summing within the tolerance");
    Evaluation top = summit.point();
    int states = likelihood.states;
    if (top.collapse().isPresent()) {
      throw FitDoubts.collapsed(states, top.collapse().get());
    }
    int[] order =
        IntStream.range(0, states)
            .boxed()
            .sorted(Comparator.comparingDouble(k -> law.rank(likelihood.ofClass(top.at(), k))))
            .mapToInt(Integer::intValue)
            .toArray();
    List<Estimate> estimates = new ArrayList<>();
    for (int k = 0; k < likelihood.firstOf(0); k++) {
      run.progress(0.85 + 0.15 * k / likelihood.firstOf(0), "Finding the standard errors");
      estimates.add(estimate(winner, top.at(), k, order));
    }
    double[] probabilities = new double[top.probabilities().length];
    for (int at = 0; at < probabilities.length; at++) {
      probabilities[at] = top.probabilities()[at - at % states + order[at % states]];
    }
    double bic = search.bic(top.value(), top.at().length);
    doubts.judge(summit, estimates.get(0), tolerance);
    doubts.judgeSearch(search.bicOfOneClass() < bic, states, tried.get(tried.size() - 1));
    return new HiddenPottsFit(
        estimates.get(0),
        List.copyOf(estimates.subList(1, estimates.size())),
        IntStream.of(order).mapToObj(k -> likelihood.ofClass(top.at(), k)).toList(),
        probabilities,
        top.value(),
        top.accuracy(),
        top.at().length,
        bic,
        List.copyOf(tried),
        doubts.all());
  }

  private Finalist refine(Sketch sketch, Run run) {
    HiddenLikelihood likelihood =
        new HiddenLikelihood(
            maps, law, sketch.states(), sketch.hasFields(), tolerance, run.quiet());
    HiddenInformation information =
        new HiddenInformation(likelihood, sketch.parameters(), run.part(0, 0.2));
    boolean exact = likelihood.isExact(Effort.ROUGH);
    Summit summit =
        new LikelihoodAscent(likelihood, Effort.ROUGH, information.sketch(), run.part(0.2, 1))
            .climb(
                sketch.parameters(),
                exact ? 1e-10 : SETTLED / 5,
                Double.NEGATIVE_INFINITY,
                exact ? 200 : 30,
                "Fitting " + sketch.states() + " states");
    return new Finalist(likelihood, information, summit.point());
  }

  private double bic(Finalist finalist) {
    Evaluation top = finalist.top;
    return top.collapse().isPresent()
        ? Double.POSITIVE_INFINITY
        : search.bic(top.value(), top.at().length);
  }

  /** The coupling for 0, and else the field of the state in that place against the first. */
  private static Estimate estimate(Finalist fit, double[] parameters, int place, int[] order) {
    double[] combination = new double[parameters.length];
    if (place > 0) {
      combination[order[place]] = 1;
      combination[order[0]] = -1;
    }
    // The field that is held at 0 has no place of its own: this one is the coupling's.
    combination[0] = place == 0 ? 1 : 0;
    return new Estimate(
        place,
        ArrayAlgebra.dot(combination, parameters),
        fit.information.standardError(fit.top, combination),
        OptionalDouble.empty());
  }
}
