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
import org.gibbsblocks.tables.view.Choice;
import org.gibbsblocks.tables.view.Heatmap;
import org.gibbsblocks.tables.view.HeatmapBuilder;
import org.gibbsblocks.tables.view.Lines;
import org.gibbsblocks.tables.view.Panel;
import org.gibbsblocks.tables.view.Subject;

/** Keeps a little of the samples as they pass, and makes the view's panels from it. */
final class SamplerView {
  private static final int MOST_CHAINS = 4;
  private static final int MOST_SAMPLES = 10_000;

  // In all views together. However few its sites, a sample takes about 160 bytes.
  private static final int MOST_SAMPLES_IN_ALL = 100_000;
  private static final int MOST_STATES_IN_ALL = 1 << 24;

  /** The states that a list of samples, a row each, can show without merging. */
  private static final int MOST_LISTED_VALUES = 1 << 18;

  private final Sites sites;
  private final StateLabels labels;
  private final String model;
  private final String inputSample;
  private final int watchedState;
  private final int[] timesInState;
  private final int mostTraced;
  private final int mostKept;
  private final List<Kept> kept = new ArrayList<>();
  private final List<Point> traced = new ArrayList<>();
  private List<SamplingReport.Trace> pilot = List.of();
  private String exactness = "";
  private long samples;

  private record Point(double sample, StatisticsWriter.Figures figures) {}

  private record Kept(String number, byte[] states) {}

  /** One of so many views, which share their room equally. It keeps at least one sample. */
  SamplerView(SamplingInput input, SamplingInput.Template template, int views) {
    sites = input.design(template).sites();
    labels = input.labels();
    model = input.model().name();
    inputSample = input.templates().size() > 1 ? template.inputSample() : "";
    watchedState = labels.spins().hasFieldPerState() ? 0 : 1;
    timesInState = new int[sites.count()];
    mostTraced = Math.min(MOST_SAMPLES, MOST_SAMPLES_IN_ALL / views);
    int room = MOST_STATES_IN_ALL / views;
    int values = sites instanceof LatticeSites ? room : Math.min(room, MOST_LISTED_VALUES);
    mostKept = Math.max(1, Math.min(mostTraced, values / sites.count()));
  }

  String inputSample() {
    return inputSample;
  }

  void add(DrawnSample draw, StatisticsWriter.Figures figures) {
    samples++;
    if (kept.size() < mostKept) {
      byte[] states = new byte[sites.count()];
      for (int site = 0; site < states.length; site++) {
        states[site] = (byte) draw.states()[site];
      }
      kept.add(new Kept(draw.number().text(), states));
    }
    if (traced.size() < mostTraced) {
      traced.add(new Point(draw.number().number(), figures));
    }
    for (int site = 0; site < timesInState.length; site++) {
      timesInState[site] += draw.states()[site] == watchedState ? 1 : 0;
    }
  }

  void add(SamplingReport report) {
    pilot = report.chains().map(SamplingReport.Chains::pilot).orElse(List.of());
    exactness =
        report.chains().map(chains -> inexact(report, chains)).orElse("Exact and independent.");
  }

  private String inexact(SamplingReport report, SamplingReport.Chains chains) {
    String worth =
        samples > 1 && Double.isFinite(report.effectiveSamples())
            ? String.format(
                Locale.ROOT,
                " As independent samples, the %,d count for about %,.0f.",
                samples,
                report.effectiveSamples())
            : "";
    return "Not exact: from a Markov chain"
        + (chains.doubt().isPresent() ? " that has not converged." : ".")
        + worth;
  }

  List<Panel> panels() {
    List<Panel> panels = new ArrayList<>();
    if (sites instanceof LatticeSites lattice) {
      List<String> numbers = kept.stream().map(Kept::number).toList();
      panels.addAll(
          new Choice(Choice.SAMPLE, samples, numbers, k -> List.of(map(lattice, kept.get(k))))
              .orOnly());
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

  private Panel map(LatticeSites lattice, Kept sample) {
    return lattice
        .map(states(), site -> sample.states()[site])
        .build("Sample " + sample.number() + ofModel(), exactness);
  }

  private String ofModel() {
    return model.isEmpty() ? "" : " of model " + model;
  }

  private Heatmap.Colours states() {
    return Heatmap.Colours.states("Value", labels.names());
  }

  private HeatmapBuilder.Axis siteAxis() {
    return HeatmapBuilder.Axis.of("Site", sites.count(), sites::name).of(Subject.ITEM);
  }

  private Panel list() {
    HeatmapBuilder list =
        new HeatmapBuilder(
            HeatmapBuilder.Axis.of("Sample", kept.size(), k -> kept.get(k).number()),
            siteAxis(),
            states());
    for (int k = 0; k < kept.size(); k++) {
      for (int site = 0; site < sites.count(); site++) {
        list.add(k, site, kept.get(k).states()[site]);
      }
    }
    return list.build("Samples" + ofModel(), exactness + " " + firstOf(kept.size()));
  }

  private Panel shares() {
    String state = labels.names().get(watchedState);
    Heatmap.Colours colours = Heatmap.Colours.of("Share", Heatmap.Scale.PROBABILITY);
    IntToDoubleFunction share = site -> (double) timesInState[site] / samples;
    String title = "Share of the samples" + ofModel() + " with the value " + state;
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
