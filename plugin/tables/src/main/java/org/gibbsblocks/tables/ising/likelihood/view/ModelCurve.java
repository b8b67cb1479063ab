package org.gibbsblocks.tables.ising.likelihood.view;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.ising.likelihood.ModelAnalysis;
import org.gibbsblocks.tables.ising.model.TermName;
import org.gibbsblocks.tables.view.Heatmap;
import org.gibbsblocks.tables.view.HeatmapBuilder;
import org.gibbsblocks.tables.view.Intervals;
import org.gibbsblocks.tables.view.Lines;
import org.gibbsblocks.tables.view.Panel;

/** The log-likelihood of several models, or their Log Z without data, against what varies. */
final class ModelCurve {
  private final List<ModelAnalysis> analyses;
  private final boolean hasLikelihood;
  private final List<Map<TermName, Double>> parameters = new ArrayList<>();

  ModelCurve(List<ModelAnalysis> analyses) {
    this.analyses = analyses;
    hasLikelihood = analyses.stream().anyMatch(analysis -> analysis.scores().isPresent());
    for (ModelAnalysis analysis : analyses) {
      Map<TermName, Double> own = new LinkedHashMap<>();
      analysis.estimates().forEach(e -> own.put(analysis.termOf(e), e.value() + 0.0));
      parameters.add(own);
    }
  }

  /** The most likely model first; without data, in their order. */
  List<ModelAnalysis> ranked() {
    return analyses.stream()
        .sorted(Comparator.comparingDouble(a -> hasLikelihood ? -a.logLikelihood() : 0))
        .toList();
  }

  private ModelAnalysis best() {
    return ranked().get(0);
  }

  Panel panel() {
    List<TermName> varying =
        parameters.stream()
            .flatMap(own -> own.keySet().stream())
            .distinct()
            .filter(term -> levels(term).length > 1)
            .limit(3)
            .toList();
    if (varying.size() == 1 && levels(varying.get(0)).length == analyses.size()) {
      return curve(varying.get(0).describe(), values(varying.get(0)));
    }
    if (varying.size() == 2
        && (long) levels(varying.get(0)).length * levels(varying.get(1)).length
            == analyses.size()) {
      return surface(varying.get(0), varying.get(1));
    }
    double[] names = analyses.stream().mapToDouble(a -> Numbers.parse(a.name(), '.')).toArray();
    if (Arrays.stream(names).allMatch(Double::isFinite)) {
      return curve("Model", names);
    }
    return new Intervals(
        title(),
        hasLikelihood ? "The most likely first." : "",
        figure(),
        ranked().stream()
            .filter(analysis -> !Double.isNaN(height(analysis)))
            .map(a -> new Intervals.Estimate(a.name(), height(a), Double.NaN, Double.NaN))
            .toList());
  }

  private Panel curve(String label, double[] x) {
    List<Integer> order =
        IntStream.range(0, x.length).boxed().sorted(Comparator.comparingDouble(k -> x[k])).toList();
    List<Lines.Series> series = new ArrayList<>();
    series.add(
        Lines.Series.of(
            figure(),
            Lines.Style.LINE,
            order.stream().mapToDouble(k -> x[k]).toArray(),
            order.stream().map(analyses::get).mapToDouble(this::height).toArray()));
    if (hasLikelihood) {
      ModelAnalysis best = best();
      series.add(
          Lines.Series.of(
              "Most likely",
              Lines.Style.MARKED,
              new double[] {x[analyses.indexOf(best)]},
              new double[] {height(best)}));
    }
    return new Lines(title(), "", label, figure(), series);
  }

  private Panel surface(TermName down, TermName across) {
    double[] rows = levels(down);
    double[] columns = levels(across);
    HeatmapBuilder map =
        new HeatmapBuilder(
            HeatmapBuilder.Axis.of(down.describe(), rows.length, k -> brief(rows[k])),
            HeatmapBuilder.Axis.of(across.describe(), columns.length, k -> brief(columns[k])),
            Heatmap.Colours.of(figure(), Heatmap.Scale.SEQUENTIAL));
    double[] y = values(down);
    double[] x = values(across);
    for (int k = 0; k < x.length; k++) {
      map.add(
          Arrays.binarySearch(rows, y[k]),
          Arrays.binarySearch(columns, x[k]),
          height(analyses.get(k)));
    }
    int best = analyses.indexOf(best());
    if (hasLikelihood) {
      map.mark(Arrays.binarySearch(rows, y[best]), Arrays.binarySearch(columns, x[best]));
    }
    String peak =
        String.format(
            "Largest at %s = %s and %s = %s.",
            down.describe(), brief(y[best]), across.describe(), brief(x[best]));
    return map.build(title(), hasLikelihood ? peak : "");
  }

  /** Without the rounding noise of a grid that was made by adding steps. */
  private static String brief(double level) {
    return BigDecimal.valueOf(level)
        .setScale(12, RoundingMode.HALF_EVEN)
        .stripTrailingZeros()
        .toPlainString();
  }

  private double[] values(TermName term) {
    return parameters.stream().mapToDouble(own -> own.getOrDefault(term, 0.0)).toArray();
  }

  private double[] levels(TermName term) {
    return Arrays.stream(values(term)).distinct().sorted().toArray();
  }

  private double height(ModelAnalysis analysis) {
    return hasLikelihood ? analysis.logLikelihood() : analysis.summary().logZ();
  }

  private String figure() {
    return hasLikelihood ? "Log-likelihood" : "Log Z";
  }

  private String title() {
    return figure() + " of " + analyses.size() + " models";
  }
}
