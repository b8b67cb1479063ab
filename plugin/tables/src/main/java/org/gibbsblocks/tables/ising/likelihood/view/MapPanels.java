package org.gibbsblocks.tables.ising.likelihood.view;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.tables.ising.dataset.Dataset;
import org.gibbsblocks.tables.ising.likelihood.SiteProbabilities;
import org.gibbsblocks.tables.ising.likelihood.SiteProbabilities.Law;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.view.Choice;
import org.gibbsblocks.tables.view.Heatmap.Colours;
import org.gibbsblocks.tables.view.Heatmap.Scale;
import org.gibbsblocks.tables.view.HeatmapBuilder;
import org.gibbsblocks.tables.view.Panel;

/** The maps of one sample on a lattice. {@code which} names the model, where there are several. */
record MapPanels(Dataset data, int sample, String which) {
  /** The maps of each sample, to choose from. */
  static List<Panel> of(Dataset data, Optional<SiteProbabilities> probabilities, String which) {
    return new Choice(
            Choice.SAMPLE,
            data.samples().stream().map(Dataset.Sample::name).toList(),
            sample -> new MapPanels(data, sample, which).panels(probabilities))
        .orOnly();
  }

  private LatticeSites sites() {
    return (LatticeSites) data.sitesOf(data.samples().get(sample));
  }

  private List<Panel> panels(Optional<SiteProbabilities> probabilities) {
    byte[] states = data.samples().get(sample).states();
    boolean observed = data.samples().get(sample).observed() > 0;
    List<Panel> panels = new ArrayList<>();
    if (observed) {
      panels.add(
          map(
              "Data",
              which,
              Colours.states("Value", data.labels().names()),
              site -> states[site] == IsingModel.FREE ? Double.NaN : states[site]));
    }
    probabilities.ifPresent(
        laws -> {
          Law marginal = laws.marginal().get(sample);
          if (!Double.isNaN(marginal.probability(0, 0))) {
            panels.add(law("Fitted probability", "From the model alone.", marginal, observed));
          }
          if (observed) {
            Law conditional = laws.conditional().get(sample);
            panels.add(
                law("Conditional probability", "Given all other values.", conditional, true));
            panels.add(residuals(laws, states));
          }
        });
    return panels;
  }

  private Panel law(String title, String note, Law law, boolean observed) {
    List<String> names = data.labels().names();
    if (names.size() == 2) {
      return map(
          title,
          which + " " + note,
          Colours.of("Probability of " + names.get(1), Scale.PROBABILITY),
          site -> law.probability(site, 1));
    }
    byte[] states = data.samples().get(sample).states();
    return map(
        title,
        which + " " + note + (observed ? " Of the state that was observed." : ""),
        Colours.of(observed ? "Probability" : "Probability of " + names.get(0), Scale.PROBABILITY),
        site ->
            observed && states[site] == IsingModel.FREE
                ? Double.NaN
                : law.probability(site, observed ? states[site] : 0));
  }

  private Panel residuals(SiteProbabilities laws, byte[] states) {
    boolean two = data.labels().names().size() == 2;
    IntToDoubleFunction residual =
        site -> laws.residual(sample, site, two ? 1 : states[site], states[site]);
    HeatmapBuilder map =
        sites().map(Colours.of("Residual", two ? Scale.DIVERGING : Scale.PROBABILITY), residual);
    int[] largest = LargestValues.of(sites().count(), residual);
    Arrays.stream(largest).forEach(site -> sites().mark(map, site));
    String meaning =
        two
            ? " Observed (1 or 0) less the conditional probability."
            : " 1 less the conditional probability of the observed state.";
    String rings =
        switch (largest.length) {
          case 0 -> " No site stands out.";
          case 1 -> " A ring marks the largest.";
          default -> " Rings mark the " + largest.length + " largest.";
        };
    return map.build("Residual", note(which + meaning + rings));
  }

  private Panel map(String title, String note, Colours colours, IntToDoubleFunction value) {
    return sites().map(colours, value).build(title, note(note));
  }

  private String note(String text) {
    String name = data.samples().get(sample).name();
    return (text + (data.samples().size() == 1 ? "" : " Sample " + name + ".")).strip();
  }
}
