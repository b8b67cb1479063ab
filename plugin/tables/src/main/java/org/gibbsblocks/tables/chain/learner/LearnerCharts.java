package org.gibbsblocks.tables.chain.learner;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gibbsblocks.core.chain.learn.ModelScore;
import org.gibbsblocks.core.chain.learn.ObservedSequences;
import org.gibbsblocks.core.chain.learn.ProbabilityEstimate;
import org.gibbsblocks.tables.view.Heatmap;
import org.gibbsblocks.tables.view.HeatmapBuilder;
import org.gibbsblocks.tables.view.Lines;
import org.gibbsblocks.tables.view.Panel;

/** The learner's view. */
final class LearnerCharts {
  private static final int MOST_POINTS = 200;
  private static final int FEWEST_POINTS = 20;
  private static final int OBSERVATIONS_A_POINT = 25;

  private LearnerCharts() {}

  /** How much of a cell of the sequences belongs to a state. */
  interface Membership {
    double of(int cell, int state);
  }

  /** A law in each row. */
  static Heatmap laws(
      String title,
      HeatmapBuilder.Axis rows,
      String label,
      List<String> columns,
      IntFunction<List<ProbabilityEstimate>> laws) {
    boolean few = columns.size() <= Lines.MOST_SERIES;
    HeatmapBuilder matrix =
        new HeatmapBuilder(
            rows,
            HeatmapBuilder.Axis.of(label, columns.size(), columns::get),
            Heatmap.Colours.of(
                "Probability", few ? Heatmap.Scale.PROBABILITY : Heatmap.Scale.SEQUENTIAL));
    for (int row = 0; row < rows.size(); row++) {
      List<ProbabilityEstimate> law = laws.apply(row);
      for (int column = 0; column < law.size(); column++) {
        matrix.add(row, column, law.get(column).value());
      }
    }
    return matrix.build(title, "Each row adds up to 1.");
  }

  static Panel observedShares(TrainingSequences sequences) {
    int[] cells = sequences.data().cells();
    return shares(
        "state", sequences, sequences.states(), (cell, state) -> cells[cell] == state ? 1 : 0);
  }

  /** Where there are few sequences, a point pools several positions. */
  static Panel shares(
      String noun, TrainingSequences sequences, List<String> states, Membership membership) {
    ObservedSequences data = sequences.data();
    int length = data.longest();
    int wanted =
        Math.max(FEWEST_POINTS, Math.min(MOST_POINTS, data.cells().length / OBSERVATIONS_A_POINT));
    int width = (length + wanted - 1) / wanted;
    double[] totals = new double[(length + width - 1) / width];
    double[][] shares = new double[states.size()][totals.length];
    for (int sequence = 0; sequence < data.count(); sequence++) {
      for (int t = 0, cell = data.starts()[sequence]; t < data.length(sequence); t++, cell++) {
        if (data.cells()[cell] != ObservedSequences.GAP) {
          totals[t / width] += data.frequencies()[sequence];
          for (int state = 0; state < shares.length; state++) {
            shares[state][t / width] += data.frequencies()[sequence] * membership.of(cell, state);
          }
        }
      }
    }
    Arrays.stream(shares).forEach(row -> Arrays.setAll(row, point -> row[point] / totals[point]));
    long first = sequences.extent().first();
    String title = "Share of each " + noun + " along the positions";
    String note = width == 1 ? "" : "Each value pools the " + width + " positions from there on.";
    if (states.size() <= Lines.MOST_SERIES) {
      double[] x =
          IntStream.range(0, totals.length).mapToDouble(i -> first + (double) i * width).toArray();
      Lines.Style style = x.length > 1 ? Lines.Style.LINE : Lines.Style.POINTS;
      List<Lines.Series> series =
          IntStream.range(0, shares.length)
              .mapToObj(z -> Lines.Series.of(states.get(z), style, x, shares[z]))
              .toList();
      return new Lines(title, note, "Position", "Share", series);
    }
    HeatmapBuilder colours =
        new HeatmapBuilder(
            HeatmapBuilder.Axis.of("State", states.size(), states::get),
            HeatmapBuilder.Axis.of(
                "Position", totals.length, i -> Long.toString(first + (long) i * width)),
            Heatmap.Colours.of("Share", Heatmap.Scale.SEQUENTIAL));
    for (int state = 0; state < shares.length; state++) {
      for (int point = 0; point < totals.length; point++) {
        colours.add(state, point, shares[state][point]);
      }
    }
    return colours.build(title, note);
  }

  static Lines bic(String size, String note, List<ModelScore> scores, int selected) {
    List<ModelScore> chosen = scores.stream().filter(score -> score.size() == selected).toList();
    return new Lines(
        "BIC",
        "Lower is better." + note,
        size,
        "BIC",
        List.of(
            series("BIC", Lines.Style.LINE, scores),
            series("Selected", Lines.Style.OPTIMUM, chosen)));
  }

  private static Lines.Series series(String name, Lines.Style style, List<ModelScore> scores) {
    return Lines.Series.of(
        name,
        style,
        scores.stream().mapToDouble(ModelScore::size).toArray(),
        scores.stream().mapToDouble(ModelScore::bic).toArray());
  }
}
