package org.gibbsblocks.tables.ising.hidden;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.fit.hidden.HiddenPottsFit;
import org.gibbsblocks.core.ising.fit.hidden.noise.GaussianChannels;
import org.gibbsblocks.core.ising.fit.hidden.noise.NoisyLabels;
import org.gibbsblocks.core.ising.fit.hidden.noise.ObservationLaw;
import org.gibbsblocks.tables.view.Choice;
import org.gibbsblocks.tables.view.Heatmap.Colours;
import org.gibbsblocks.tables.view.Heatmap.Scale;
import org.gibbsblocks.tables.view.HeatmapBuilder;
import org.gibbsblocks.tables.view.Intervals;
import org.gibbsblocks.tables.view.Lines;
import org.gibbsblocks.tables.view.Panel;

/** The panels of the view. */
record SegmenterView(NoisyMap map, ObservationLaw law, HiddenPottsFit fit) {
  static List<String> stateNames(HiddenPottsFit fit) {
    return IntStream.rangeClosed(1, fit.states()).mapToObj(Integer::toString).toList();
  }

  List<Panel> panels() {
    int[] firstSites = NoisyMap.firstSites(map.maps());
    List<Panel> panels =
        new ArrayList<>(
            new Choice(Choice.SAMPLE, map.samples(), k -> maps(k, firstSites[k])).orOnly());
    panels.addAll(
        law instanceof NoisyLabels labels
            ? List.of(confusion(labels))
            : byChannel(channel -> means((GaussianChannels) law, channel)));
    panels.add(
        new Intervals(
            "Coupling",
            "With its 95% interval. Above 0, neighbours tend to be in the same class.",
            "Estimate",
            List.of(Intervals.Estimate.of("coupling", fit.coupling()))));
    List<HiddenPottsFit.Tried> tried =
        fit.tried().stream().filter(one -> one.collapse().isEmpty()).toList();
    if (tried.size() > 1) {
      panels.add(
          new Lines(
              "BIC by the number of states",
              "Lower is better. Approximate: a number that could not win was dropped early.",
              "States",
              "BIC",
              List.of(
                  bic("BIC", Lines.Style.LINE, tried),
                  bic(
                      "Selected",
                      Lines.Style.OPTIMUM,
                      tried.stream().filter(one -> one.states() == fit.states()).toList()))));
    }
    return panels;
  }

  private static Lines.Series bic(
      String name, Lines.Style style, List<HiddenPottsFit.Tried> tried) {
    return Lines.Series.of(
        name,
        style,
        tried.stream().mapToDouble(HiddenPottsFit.Tried::states).toArray(),
        tried.stream().mapToDouble(HiddenPottsFit.Tried::bic).toArray());
  }

  private List<Panel> maps(int sample, int first) {
    List<Panel> panels = new ArrayList<>();
    panels.add(
        map(
            sample,
            "Classes",
            "The most probable state of each site.",
            Colours.states("State", stateNames(fit)),
            site -> fit.mostProbable(first + site)));
    panels.addAll(byChannel(channel -> data(sample, first, channel)));
    panels.add(
        map(
            sample,
            "Certainty",
            "The probability of the most probable state.",
            Colours.of("Probability", Scale.PROBABILITY),
            site -> fit.probability(first + site, fit.mostProbable(first + site))));
    return panels;
  }

  private List<Panel> byChannel(IntFunction<Panel> panel) {
    return new Choice("Channel", map.channels(), k -> List.of(panel.apply(k))).orOnly();
  }

  private Panel data(int sample, int first, int channel) {
    String name = map.channels().get(channel);
    return map(
        sample,
        name.isEmpty() ? "Data" : "Data: " + name,
        "",
        map.hasLabels()
            ? Colours.states("Label", map.labels())
            : Colours.of("Value", Scale.SEQUENTIAL),
        site -> map.values()[channel][first + site]);
  }

  private Panel means(GaussianChannels gaussian, int channel) {
    List<Intervals.Estimate> rows = new ArrayList<>();
    for (int state = 0; state < fit.states(); state++) {
      double mean = gaussian.mean(fit.classes().get(state), channel);
      double spread = Math.sqrt(gaussian.covariance(fit.classes().get(state), channel, channel));
      rows.add(new Intervals.Estimate("State " + (state + 1), mean, mean - spread, mean + spread));
    }
    String name = map.channels().get(channel);
    return new Intervals(
        "Means of the classes",
        "With one standard deviation to each side.",
        name.isEmpty() ? "Value" : name,
        rows);
  }

  private Panel confusion(NoisyLabels labels) {
    HeatmapBuilder matrix =
        new HeatmapBuilder(
            HeatmapBuilder.Axis.of("State", fit.states(), stateNames(fit)::get),
            HeatmapBuilder.Axis.of("Label", map.labels().size(), map.labels()::get),
            Colours.of("Probability", Scale.PROBABILITY));
    for (int state = 0; state < fit.states(); state++) {
      double[] row = labels.probabilities(fit.classes().get(state));
      for (int label = 0; label < row.length; label++) {
        matrix.add(state, label, row[label]);
      }
    }
    return matrix.build("Confusion matrix", "How often a site in each state gets each label.");
  }

  private Panel map(
      int sample, String title, String note, Colours colours, IntToDoubleFunction value) {
    String which = map.samples().size() == 1 ? "" : " Sample " + map.samples().get(sample) + ".";
    return map.maps().get(sample).map(colours, value).build(title, (note + which).strip());
  }
}
