package org.gibbsblocks.tables.ising.sampler;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.mcmc.SamplingReport;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.ising.sites.Sites;
import org.gibbsblocks.tables.ising.states.StateLabels;
import org.gibbsblocks.tables.view.Heatmap;
import org.gibbsblocks.tables.view.HeatmapBuilder;
import org.gibbsblocks.tables.view.Lines;
import org.gibbsblocks.tables.view.Panel;

/** Keeps a little of the samples as they pass, and makes the view's panels from it. */
final class SamplerView {
  private static final int MOST_MAPS = 3;
  private static final int MOST_CHAINS = 4;
  private static final int MOST_LISTED = 100;
  private static final int MOST_LISTED_VALUES = 1 << 22;
  private static final int MOST_TRACED = 10_000;

  private final Sites sites;
  private final StateLabels labels;
  private final int watchedState;
  private final int[] timesInState;
  private final int mostKept;
  private final List<DrawnSample> kept = new ArrayList<>();
  private final List<Point> traced = new ArrayList<>();
  private List<SamplingReport.Trace> pilot = List.of();
  private long samples;

  private record Point(double sample, StatisticsWriter.Figures figures) {}

  SamplerView(SamplingInput input) {
    sites = input.design(input.templates().get(0)).sites();
    labels = input.labels();
    watchedState = labels.spins().hasFieldPerState() ? 0 : 1;
    timesInState = new int[sites.count()];
    int most = sites instanceof LatticeSites ? MOST_MAPS : MOST_LISTED;
    mostKept = Math.max(1, Math.min(most, MOST_LISTED_VALUES / sites.count()));
  }

  void add(DrawnSample draw, StatisticsWriter.Figures figures) {
    samples++;
    if (kept.size() < mostKept) {
      kept.add(draw);
    }
    if (traced.size() < MOST_TRACED) {
      traced.add(new Point(draw.number().number(), figures));
    }
    for (int site = 0; site < timesInState.length; site++) {
      timesInState[site] += draw.states()[site] == watchedState ? 1 : 0;
    }
  }

  void add(SamplingReport report) {
    pilot = report.chains().map(SamplingReport.Chains::pilot).orElse(List.of());
  }

  List<Panel> panels() {
    List<Panel> panels = new ArrayList<>();
    if (sites instanceof LatticeSites lattice) {
      for (DrawnSample draw : kept) {
        panels.add(lattice.map(states(), site -> draw.states()[site]).build(title(draw), ""));
      }
    } else {
      panels.add(list());
    }
    if (samples > 1) {
      panels.add(shares());
      String order = labels.spins().hasFieldPerState() ? "Largest share" : "Mean spin";
      panels.add(trace(order, point -> point.figures().order()));
      panels.add(trace("Energy", point -> point.figures().energy()));
    }
    if (!pilot.isEmpty()) {
      panels.add(chains("Energy a site", SamplingReport.Trace::energy));
      panels.add(chains("Mean state, counted from 0", SamplingReport.Trace::meanState));
    }
    return panels;
  }

  private static String title(DrawnSample draw) {
    return "Sample " + draw.number().text() + ofModel(draw);
  }

  private static String ofModel(DrawnSample draw) {
    return draw.model().isEmpty() ? "" : " of model " + draw.model();
  }

  private Heatmap.Colours states() {
    return Heatmap.Colours.states("Value", labels.names());
  }

  private HeatmapBuilder.Axis siteAxis() {
    return HeatmapBuilder.Axis.of("Site", sites.count(), sites::name);
  }

  private Panel list() {
    HeatmapBuilder list =
        new HeatmapBuilder(
            HeatmapBuilder.Axis.of("Sample", kept.size(), k -> kept.get(k).number().text()),
            siteAxis(),
            states());
    for (int k = 0; k < kept.size(); k++) {
      for (int site = 0; site < sites.count(); site++) {
        list.add(k, site, kept.get(k).states()[site]);
      }
    }
    return list.build("Samples" + ofModel(kept.get(0)), firstOf(kept.size()));
  }

  private Panel shares() {
    String state = labels.names().get(watchedState);
    Heatmap.Colours colours = Heatmap.Colours.of("Share", Heatmap.Scale.PROBABILITY);
    IntToDoubleFunction share = site -> (double) timesInState[site] / samples;
    String title = "Share of the samples" + ofModel(kept.get(0)) + " with the value " + state;
    if (sites instanceof LatticeSites lattice) {
      return lattice.map(colours, share).build(title, "");
    }
    HeatmapBuilder row =
        new HeatmapBuilder(HeatmapBuilder.Axis.of("Value", 1, k -> state), siteAxis(), colours);
    IntStream.range(0, sites.count()).forEach(site -> row.add(0, site, share.applyAsDouble(site)));
    return row.build(title, "");
  }

  private Panel trace(String name, ToDoubleFunction<Point> figure) {
    Lines.Series series =
        Lines.Series.of(
            name,
            Lines.Style.LINE,
            traced.stream().mapToDouble(Point::sample).toArray(),
            traced.stream().mapToDouble(figure).toArray());
    return new Lines(name + " by sample", firstOf(traced.size()), "Sample", name, List.of(series));
  }

  private Panel chains(String name, Function<SamplingReport.Trace, double[]> figure) {
    List<Lines.Series> series = new ArrayList<>();
    for (SamplingReport.Trace chain : pilot.stream().limit(MOST_CHAINS).toList()) {
      series.add(
          Lines.Series.of(chain.start(), Lines.Style.LINE, chain.sweeps(), figure.apply(chain)));
    }
    return new Lines(
        "Trial chains: " + name.toLowerCase(Locale.ROOT),
        "Chains from different starts. Once they overlap, the start is forgotten.",
        "Sweep",
        name,
        series);
  }

  private String firstOf(int shown) {
    return shown == samples
        ? ""
        : String.format(Locale.ROOT, "The first %,d of %,d samples.", shown, samples);
  }
}
