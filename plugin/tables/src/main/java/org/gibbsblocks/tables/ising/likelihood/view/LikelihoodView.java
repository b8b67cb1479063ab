package org.gibbsblocks.tables.ising.likelihood.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.tables.ising.dataset.Dataset;
import org.gibbsblocks.tables.ising.likelihood.ModelAnalysis;
import org.gibbsblocks.tables.ising.model.TermKind;
import org.gibbsblocks.tables.ising.model.TermName;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.ising.sites.Sites;
import org.gibbsblocks.tables.view.Choice;
import org.gibbsblocks.tables.view.Heatmap;
import org.gibbsblocks.tables.view.HeatmapBuilder;
import org.gibbsblocks.tables.view.Intervals;
import org.gibbsblocks.tables.view.Panel;
import org.gibbsblocks.tables.view.Subject;

/** The panels of the view. */
public final class LikelihoodView {
  /** More estimates than this are listed by their strength. */
  private static final int MOST_UNSORTED = 40;

  private static final int MOST_SIDE_BY_SIDE = 6;

  /** The summary's column, so that its line follows the choice. */
  private static final String MODEL = "Model";

  private LikelihoodView() {}

  /** Of several models: their curve, and then each one, the most likely first. */
  public static List<Panel> of(List<ModelAnalysis> analyses) {
    if (analyses.size() == 1) {
      return ofModel(analyses.get(0), "");
    }
    ModelCurve curve = new ModelCurve(analyses);
    List<ModelAnalysis> ranked = curve.ranked();
    return List.of(
        curve.panel(),
        new Choice(
            MODEL,
            names(ranked),
            k -> ofModel(ranked.get(k), "Model " + ranked.get(k).name() + ".")));
  }

  private static List<Panel> ofModel(ModelAnalysis shown, String which) {
    List<Panel> panels = new ArrayList<>(CouplingNetworks.of(List.of(shown)));
    panels.add(estimates(shown, which));
    if (shown.data().isPresent()) {
      Dataset data = shown.data().get();
      Sites sites = data.sitesOf(data.samples().get(0));
      if (sites instanceof LatticeSites) {
        panels.addAll(MapPanels.of(data, shown.probabilities(), which));
      } else {
        couplingMatrix(shown, sites, which).ifPresent(panels::add);
        panels.addAll(new SiteSharesPanel(data, sites, which).panels(shown.probabilities()));
      }
    }
    return panels;
  }

  /** Of compared groups: networks and estimates, side by side where they are few, then maps. */
  public static List<Panel> ofGroups(List<ModelAnalysis> groups, double differenceP) {
    String test =
        Double.isNaN(differenceP)
            ? ""
            : String.format(
                Locale.ROOT, " Test of equal couplings in all groups: p = %.2g.", differenceP);
    List<Panel> panels = new ArrayList<>();
    List<Panel> networks = CouplingNetworks.of(groups);
    List<Panel> estimates =
        groups.stream()
            .map(group -> estimates(group, "Group " + group.name() + "." + test))
            .toList();
    for (List<Panel> ofEach : List.of(networks, estimates)) {
      if (ofEach.size() > MOST_SIDE_BY_SIDE && ofEach.size() == groups.size()) {
        panels.add(new Choice(MODEL, names(groups), k -> List.of(ofEach.get(k))));
      } else {
        panels.addAll(ofEach);
      }
    }
    Dataset first = groups.get(0).data().orElseThrow();
    if (first.sitesOf(first.samples().get(0)) instanceof LatticeSites) {
      panels.add(new Choice(MODEL, names(groups), k -> maps(groups.get(k))));
    }
    return panels;
  }

  private static List<Panel> maps(ModelAnalysis group) {
    return MapPanels.of(
        group.data().orElseThrow(), group.probabilities(), "Group " + group.name() + ".");
  }

  private static List<String> names(List<ModelAnalysis> analyses) {
    return analyses.stream().map(ModelAnalysis::name).toList();
  }

  private static Panel estimates(ModelAnalysis analysis, String which) {
    List<Estimate> shown = analysis.estimates();
    boolean intervals = shown.stream().anyMatch(estimate -> estimate.lower().isPresent());
    String note = which + (intervals ? " With 95% intervals." : "");
    if (shown.size() > MOST_UNSORTED) {
      note += " Couplings first, the strongest on top.";
      shown =
          shown.stream()
              .sorted(
                  Comparator.comparing((Estimate e) -> !analysis.termOf(e).kind().isCoupling())
                      .thenComparingDouble(e -> -Math.abs(e.value())))
              .toList();
    }
    return new Intervals(
        analysis.summary().fit().isPresent() ? "Estimates" : "Parameters",
        note.strip(),
        "Estimate",
        shown.stream()
            .map(estimate -> Intervals.Estimate.of(analysis.termOf(estimate).describe(), estimate))
            .toList());
  }

  private static Optional<Panel> couplingMatrix(ModelAnalysis analysis, Sites sites, String which) {
    HeatmapBuilder.Axis axis =
        HeatmapBuilder.Axis.of("Site or item", sites.count(), sites::name).of(Subject.ITEM);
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
