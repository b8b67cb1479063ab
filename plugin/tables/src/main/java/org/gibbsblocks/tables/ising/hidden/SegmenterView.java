package org.gibbsblocks.tables.ising.hidden;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.ising.fit.hidden.HiddenPottsFit;
import org.gibbsblocks.core.ising.fit.hidden.noise.GaussianChannels;
import org.gibbsblocks.core.ising.fit.hidden.noise.NoisyLabels;
import org.gibbsblocks.core.ising.fit.hidden.noise.ObservationLaw;
import org.gibbsblocks.tables.view.Heatmap.Colours;
import org.gibbsblocks.tables.view.Heatmap.Scale;
import org.gibbsblocks.tables.view.HeatmapBuilder;
import org.gibbsblocks.tables.view.Intervals;
import org.gibbsblocks.tables.view.Lines;
import org.gibbsblocks.tables.view.Panel;

/** The panels of the view. The maps are the first sample's. */
record SegmenterView(NoisyMap map, ObservationLaw law, HiddenPottsFit fit) {
  private static final int MOST_CHANNELS = 3;

  static List<String> stateNames(HiddenPottsFit fit) {
    return IntStream.rangeClosed(1, fit.states()).mapToObj(Integer::toString).toList();
  }

  List<Panel> panels() {
    List<Panel> panels = new ArrayList<>();
    panels.add(
        map(
            "Classes",
            "The most probable state of each site.",
            Colours.states("State", stateNames(fit)),
            fit::mostProbable));
    for (int channel = 0; channel < Math.min(MOST_CHANNELS, map.channels().size()); channel++) {
      double[] values = map.values()[channel];
      String name = map.channels().get(channel);
      Colours colours =
          map.hasLabels()
              ? Colours.states("Label", map.labels())
              : Colours.of("Value", Scale.SEQUENTIAL);
      panels.add(map(name.isEmpty() ? "Data" : "Data: " + name, "", colours, site -> values[site]));
    }
    panels.add(
        map(
            "Certainty",
            "The probability of the most probable state.",
            Colours.of("Probability", Scale.PROBABILITY),
            site -> fit.probability(site, fit.mostProbable(site))));
    panels.add(
        law instanceof NoisyLabels labels ? confusion(labels) : means((GaussianChannels) law));
    Estimate coupling = fit.coupling();
    panels.add(
        new Intervals(
            "Coupling",
            "With its 95% interval. Above 0, neighbours tend to be in the same class.",
            "Estimate",
            List.of(
                new Intervals.Estimate(
                    "coupling",
                    coupling.value(),
                    coupling.lower().orElse(Double.NaN),
                    coupling.upper().orElse(Double.NaN)))));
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
                  Lines.Series.of(
                      "BIC",
                      Lines.Style.LINE,
                      tried.stream().mapToDouble(HiddenPottsFit.Tried::states).toArray(),
                      tried.stream().mapToDouble(HiddenPottsFit.Tried::bic).toArray()))));
    }
    return panels;
  }

  private Panel means(GaussianChannels gaussian) {
    List<Intervals.Estimate> rows = new ArrayList<>();
    for (int state = 0; state < fit.states(); state++) {
      double mean = gaussian.mean(fit.classes().get(state), 0);
      double spread = Math.sqrt(gaussian.covariance(fit.classes().get(state), 0, 0));
      rows.add(new Intervals.Estimate("State " + (state + 1), mean, mean - spread, mean + spread));
    }
    String channel = map.channels().get(0);
    return new Intervals(
        "Means of the classes",
        "With one standard deviation to each side.",
        channel.isEmpty() ? "Value" : channel,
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

  private Panel map(String title, String note, Colours colours, IntToDoubleFunction value) {
    int count = map.samples().size();
    String sample = count == 1 ? "" : " Sample " + map.samples().get(0) + " of " + count + ".";
    return map.maps().get(0).map(colours, value).build(title, (note + sample).strip());
  }
}
