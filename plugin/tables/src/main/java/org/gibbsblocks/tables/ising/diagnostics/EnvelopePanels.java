package org.gibbsblocks.tables.ising.diagnostics;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.gibbsblocks.core.ising.adequacy.Check;
import org.gibbsblocks.core.ising.adequacy.GoodnessOfFit.Comparison;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.view.Intervals;
import org.gibbsblocks.tables.view.Lines;
import org.gibbsblocks.tables.view.Panel;

/** Charts of the data beside the central 95% of their simulations. */
final class EnvelopePanels {
  private static final int MOST_BARS = 12;
  private static final int MOST_STATES = 4;
  private static final String ENVELOPE = "95% of simulations";

  private final ModelDiagnosis diagnosis;
  private final List<Panel> panels = new ArrayList<>();

  private EnvelopePanels(ModelDiagnosis diagnosis) {
    this.diagnosis = diagnosis;
  }

  static List<Panel> of(ModelDiagnosis diagnosis) {
    EnvelopePanels view = new EnvelopePanels(diagnosis);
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
    return view.panels;
  }

  private List<Comparison> all(Check.Kind kind) {
    return diagnosis.fit().comparisons().stream()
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
    panels.add(new Lines(diagnosis.title(title), "", xLabel, yLabel, series));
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
    panels.add(new Intervals(diagnosis.title(title), note, label, bars));
  }
}
