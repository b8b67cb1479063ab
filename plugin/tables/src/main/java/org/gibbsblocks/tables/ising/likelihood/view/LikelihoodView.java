package org.gibbsblocks.tables.ising.likelihood.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.tables.ising.dataset.Dataset;
import org.gibbsblocks.tables.ising.likelihood.ModelAnalysis;
import org.gibbsblocks.tables.ising.model.TermKind;
import org.gibbsblocks.tables.ising.model.TermName;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.ising.sites.Sites;
import org.gibbsblocks.tables.view.Heatmap;
import org.gibbsblocks.tables.view.HeatmapBuilder;
import org.gibbsblocks.tables.view.Intervals;
import org.gibbsblocks.tables.view.Panel;

/** The panels of the view. */
public final class LikelihoodView {
  private static final int MOST_ESTIMATES = 40;
  private static final int MOST_GROUPS = 6;

  private LikelihoodView() {}

  /** Of several models: their curve, and then the most likely one. */
  public static List<Panel> of(List<ModelAnalysis> analyses) {
    List<Panel> panels = new ArrayList<>();
    ModelAnalysis shown = analyses.get(0);
    String which = "";
    if (analyses.size() > 1) {
      ModelCurve curve = new ModelCurve(analyses);
      panels.add(curve.panel());
      shown = curve.best();
      which = "Model " + shown.name() + ".";
    }
    panels.addAll(CouplingNetworks.of(List.of(shown)));
    panels.add(estimates(shown, which));
    if (shown.data().isPresent()) {
      Dataset data = shown.data().get();
      Sites sites = data.sitesOf(data.samples().get(0));
      if (sites instanceof LatticeSites lattice) {
        panels.addAll(new MapPanels(data, lattice, which).panels(shown.probabilities()));
      } else {
        couplingMatrix(shown, sites, which).ifPresent(panels::add);
        panels.addAll(new SiteSharesPanel(data, sites, which).panels(shown.probabilities()));
      }
    }
    return panels;
  }

  /** Of compared groups: their networks side by side, then their estimates, then their maps. */
  public static List<Panel> ofGroups(List<ModelAnalysis> groups) {
    List<Panel> panels = new ArrayList<>(CouplingNetworks.of(groups));
    List<ModelAnalysis> shown = groups.stream().limit(MOST_GROUPS).toList();
    shown.forEach(group -> panels.add(estimates(group, "Group " + group.name() + ". ")));
    for (ModelAnalysis group : shown) {
      Dataset data = group.data().orElseThrow();
      if (data.sitesOf(data.samples().get(0)) instanceof LatticeSites lattice) {
        panels.addAll(
            new MapPanels(data, lattice, "Group " + group.name() + ".")
                .panels(group.probabilities()));
      }
    }
    return panels;
  }

  private static Panel estimates(ModelAnalysis analysis, String which) {
    List<Estimate> shown = analysis.estimates();
    boolean intervals = shown.stream().anyMatch(estimate -> estimate.lower().isPresent());
    String note = which + (intervals ? "With 95% intervals." : "");
    if (shown.size() > MOST_ESTIMATES) {
      note += " The " + MOST_ESTIMATES + " strongest of " + shown.size() + ", couplings first.";
      shown =
          shown.stream()
              .sorted(
                  Comparator.comparing((Estimate e) -> !analysis.termOf(e).kind().isCoupling())
                      .thenComparingDouble(e -> -Math.abs(e.value())))
              .limit(MOST_ESTIMATES)
              .toList();
    }
    return new Intervals(
        analysis.summary().fit().isPresent() ? "Estimates" : "Parameters",
        note.strip(),
        "Estimate",
        shown.stream()
            .map(
                estimate ->
                    new Intervals.Estimate(
                        analysis.termOf(estimate).describe(),
                        estimate.value(),
                        estimate.lower().orElse(Double.NaN),
                        estimate.upper().orElse(Double.NaN)))
            .toList());
  }

  private static Optional<Panel> couplingMatrix(ModelAnalysis analysis, Sites sites, String which) {
    HeatmapBuilder.Axis axis = HeatmapBuilder.Axis.of("Site or item", sites.count(), sites::name);
    HeatmapBuilder matrix =
        new HeatmapBuilder(axis, axis, Heatmap.Colours.of("Coupling", Heatmap.Scale.DIVERGING));
    double shared =
        analysis.estimates().stream()
            .filter(estimate -> analysis.termOf(estimate).equals(TermName.of(TermKind.COUPLING)))
            .mapToDouble(Estimate::value)
            .sum();
    boolean any = false;
    for (Estimate estimate : analysis.estimates()) {
      int[] ends = analysis.termOf(estimate).sites().stream().mapToInt(sites::find).toArray();
      if (ends.length == 2 && ends[0] >= 0 && ends[1] >= 0) {
        matrix.add(ends[0], ends[1], shared + estimate.value());
        matrix.add(ends[1], ends[0], shared + estimate.value());
        any = true;
      }
    }
    String note = which + " Above 0, the two tend to agree when all others are held the same.";
    return any ? Optional.of(matrix.build("Couplings", note.strip())) : Optional.empty();
  }
}
