package org.gibbsblocks.tables.ising.likelihood.view;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.tables.ising.dataset.Dataset;
import org.gibbsblocks.tables.ising.dataset.Dataset.Sample;
import org.gibbsblocks.tables.ising.likelihood.SiteProbabilities;
import org.gibbsblocks.tables.ising.likelihood.SiteProbabilities.Law;
import org.gibbsblocks.tables.ising.sites.Sites;
import org.gibbsblocks.tables.view.Heatmap;
import org.gibbsblocks.tables.view.HeatmapBuilder;
import org.gibbsblocks.tables.view.Panel;
import org.gibbsblocks.tables.view.Subject;

/** For sites without a map: how often each has each state, in the data and under the model. */
record SiteSharesPanel(Dataset data, Sites sites, String which) {
  List<Panel> panels(Optional<SiteProbabilities> probabilities) {
    Map<String, Law> laws = new LinkedHashMap<>();
    if (data.hasValues()) {
      laws.put("Observed", observed());
    }
    probabilities
        .map(known -> known.marginal().get(0))
        .filter(law -> !Double.isNaN(law.probability(0, 0)))
        .ifPresent(law -> laws.put("Fitted", law));
    if (laws.isEmpty()) {
      return List.of();
    }
    List<String> states = data.labels().names();
    List<String> names = new ArrayList<>();
    List<IntToDoubleFunction> rows = new ArrayList<>();
    for (int k = states.size() == 2 ? 1 : 0; k < states.size(); k++) {
      int state = k;
      laws.forEach(
          (name, law) -> {
            names.add(name + " " + states.get(state));
            rows.add(site -> law.probability(site, state));
          });
    }
    HeatmapBuilder chart =
        new HeatmapBuilder(
            HeatmapBuilder.Axis.of("State", names.size(), names::get),
            HeatmapBuilder.Axis.of("Site or item", sites.count(), sites::name).of(Subject.ITEM),
            Heatmap.Colours.of("Probability", Heatmap.Scale.PROBABILITY));
    for (int row = 0; row < rows.size(); row++) {
      for (int site = 0; site < sites.count(); site++) {
        chart.add(row, site, rows.get(row).applyAsDouble(site));
      }
    }
    return List.of(chart.build("Probability of each site", which));
  }

  private Law observed() {
    int states = data.labels().names().size();
    long[] counts = new long[sites.count() * states];
    long[] totals = new long[sites.count()];
    for (Sample sample : data.samples()) {
      if (sample.design() == data.samples().get(0).design()) {
        for (int site = 0; site < totals.length; site++) {
          if (sample.states()[site] != IsingModel.FREE) {
            counts[site * states + sample.states()[site]] += sample.frequency();
            totals[site] += sample.frequency();
          }
        }
      }
    }
    return (site, state) -> (double) counts[site * states + state] / (double) totals[site];
  }
}
