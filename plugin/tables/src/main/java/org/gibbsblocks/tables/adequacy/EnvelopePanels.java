package org.gibbsblocks.tables.adequacy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.gibbsblocks.core.adequacy.Check;
import org.gibbsblocks.core.adequacy.GoodnessOfFit;
import org.gibbsblocks.core.adequacy.GoodnessOfFit.Comparison;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.view.Intervals;
import org.gibbsblocks.tables.view.Lines;
import org.gibbsblocks.tables.view.Panel;

/** Charts of the data beside the central 95% of their simulations. */
public final class EnvelopePanels {
  private static final int MOST_BARS = 12;
  private static final int MOST_STATES = 4;
  private static final String ENVELOPE = "95% of simulations";

  private static final List<Check.Kind> NETWORK_FIGURES =
      List.of(
          Check.Kind.CLUSTERING,
          Check.Kind.RECIPROCITY,
          Check.Kind.EDGES,
          Check.Kind.DEGREE_SPREAD,
          Check.Kind.MEAN_WEIGHT,
          Check.Kind.WEIGHT_SPREAD,
          Check.Kind.STRENGTH_SPREAD);

  private final GoodnessOfFit fit;
  private final UnaryOperator<String> titles;
  private final List<Panel> panels = new ArrayList<>();

  private EnvelopePanels(GoodnessOfFit fit, UnaryOperator<String> titles) {
    this.fit = fit;
    this.titles = titles;
  }

  /** A chart for each kind of check that the test has. {@code titles} may add to their titles. */
  public static List<Panel> of(GoodnessOfFit fit, UnaryOperator<String> titles) {
    EnvelopePanels view = new EnvelopePanels(fit, titles);
    view.byOf(Check.Kind.CORRELATION)
        .forEach((of, own) -> view.addCurve("Correlation, " + of, "Distance", "Correlation", own));
    view.addCurve("Sum scores", "Sum score", "Respondents", view.all(Check.Kind.SUM_SCORE));
    view.addBars("Prevalence", "Share", view.all(Check.Kind.PREVALENCE), Check::of);
    view.byOf(Check.Kind.CLUSTERS).entrySet().stream()
        .limit(MOST_STATES)
        .forEach(
            state ->
                view.addBars(
                    "Clusters of " + Names.quote(state.getKey()) + " by size",
                    "Clusters",
                    state.getValue(),
                    CheckNames::sizes));
    view.addBars("Pairs of items", "Correlation", view.all(Check.Kind.PAIR), Check::of);
    view.addBars("Triples of items", "Co-skewness", view.all(Check.Kind.TRIPLE), Check::of);
    view.byOf(Check.Kind.DEGREE).values().stream()
        .limit(MOST_STATES)
        .forEach(
            own ->
                view.addBars(
                    "Nodes by degree" + CheckNames.part(own.get(0).check()),
                    "Nodes",
                    own,
                    CheckNames::sizes));
    for (Check.Kind kind : NETWORK_FIGURES) {
      String label = Option.labelOf(kind);
      view.addBars(
          label, label, view.all(kind), check -> check.of().isEmpty() ? "network" : check.of());
    }
    return view.panels;
  }

  private List<Comparison> all(Check.Kind kind) {
    return fit.comparisons().stream()
        .filter(comparison -> comparison.check().kind() == kind)
        .toList();
  }

  private Map<String, List<Comparison>> byOf(Check.Kind kind) {
    return all(kind).stream()
        .collect(
            Collectors.groupingBy(
                one -> one.check().of(), LinkedHashMap::new, Collectors.toList()));
  }

  private void addCurve(String title, String xLabel, String yLabel, List<Comparison> curve) {
    if (curve.isEmpty()) {
      return;
    }
    List<Comparison> flagged = curve.stream().filter(Comparison::isFlagged).toList();
    List<Lines.Series> series = new ArrayList<>();
    series.add(series("Data", Lines.Style.LINE, curve, Comparison::observed));
    if (!flagged.isEmpty()) {
      series.add(series("Flagged", Lines.Style.MARKED, flagged, Comparison::observed));
    }
    series.add(series(ENVELOPE, Lines.Style.BOUND, curve, Comparison::upper));
    series.add(series(ENVELOPE, Lines.Style.BOUND, curve, Comparison::lower));
    panels.add(new Lines(titles.apply(title), "", xLabel, yLabel, series));
  }

  private static Lines.Series series(
      String name, Lines.Style style, List<Comparison> curve, ToDoubleFunction<Comparison> y) {
    return Lines.Series.of(
        name,
        style,
        curve.stream().mapToDouble(comparison -> comparison.check().at()).toArray(),
        curve.stream().mapToDouble(y).toArray());
  }

  private void addBars(
      String title, String label, List<Comparison> all, Function<Check, String> name) {
    if (all.isEmpty()) {
      return;
    }
    List<Comparison> worst = all.stream().sorted(CheckNames.WORST_FIRST).limit(MOST_BARS).toList();
    String note = "Dots are the data, bars hold 95% of the simulations, and a star marks a misfit.";
    if (worst.size() < all.size()) {
      note +=
          " These are the "
              + worst.size()
              + " worst of "
              + all.size()
              + ", so some may lie outside by chance.";
    }
    List<Intervals.Estimate> bars =
        all.stream()
            .filter(worst::contains)
            .map(
                one ->
                    new Intervals.Estimate(
                        name.apply(one.check()) + (one.isFlagged() ? " *" : ""),
                        one.observed(),
                        one.lower(),
                        one.upper()))
            .toList();
    panels.add(new Intervals(titles.apply(title), note, label, bars));
  }
}
