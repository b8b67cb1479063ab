package org.gibbsblocks.tables.ising.likelihood.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.tables.ising.dataset.Dataset;
import org.gibbsblocks.tables.ising.likelihood.SiteProbabilities;
import org.gibbsblocks.tables.ising.likelihood.SiteProbabilities.Law;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.view.Heatmap.Colours;
import org.gibbsblocks.tables.view.Heatmap.Scale;
import org.gibbsblocks.tables.view.Panel;

/** The maps of a lattice's first sample. {@code which} names the model, where there are several. */
record MapPanels(Dataset data, LatticeSites sites, String which) {
  List<Panel> panels(Optional<SiteProbabilities> probabilities) {
    byte[] states = data.samples().get(0).states();
    boolean observed = data.samples().get(0).observed() > 0;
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
          Law marginal = laws.marginal().get(0);
          if (!Double.isNaN(marginal.probability(0, 0))) {
            panels.add(law("Fitted probability", "From the model alone.", marginal, observed));
          }
          if (observed) {
            Law conditional = laws.conditional().get(0);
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
    byte[] states = data.samples().get(0).states();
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
    return map(
        "Residual",
        which
            + (two
                ? " Observed (1 or 0) less the conditional probability."
                : " 1 less the conditional probability of the observed state."),
        Colours.of("Residual", two ? Scale.DIVERGING : Scale.PROBABILITY),
        site -> laws.residual(0, site, two ? 1 : states[site], states[site]));
  }

  private Panel map(String title, String note, Colours colours, IntToDoubleFunction value) {
    int count = data.samples().size();
    String sample =
        count == 1 ? "" : " Sample " + data.samples().get(0).name() + " of " + count + ".";
    return sites.map(colours, value).build(title, (note + sample).strip());
  }
}
