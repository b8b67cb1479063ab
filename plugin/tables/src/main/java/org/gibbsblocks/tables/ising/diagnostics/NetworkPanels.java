package org.gibbsblocks.tables.ising.diagnostics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.stability.Centrality;
import org.gibbsblocks.core.ising.stability.NetworkStability;
import org.gibbsblocks.core.ising.stability.NetworkStability.Drop;
import org.gibbsblocks.core.ising.stability.Predictability;
import org.gibbsblocks.core.ising.stability.Spread;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.view.Intervals;
import org.gibbsblocks.tables.view.Lines;
import org.gibbsblocks.tables.view.Panel;
import org.gibbsblocks.tables.view.Subject;

/** Charts of a network's edges, its items, and the stability of their centralities. */
record NetworkPanels(ModelDiagnosis diagnosis, ItemNetwork network) {
  List<Panel> all() {
    List<Panel> panels = new ArrayList<>();
    for (Centrality centrality : Centrality.values()) {
      network.stability().ifPresent(stability -> panels.add(drops(stability, centrality)));
    }
    for (Centrality centrality : Centrality.values()) {
      panels.add(ranked(Option.labelOf(centrality), "", network.centrality(centrality)));
    }
    panels.add(
        ranked(
            "Predictability",
            "What the other answers get right, of what guessing the commonest answer gets wrong.",
            network.predictability().stream()
                .mapToDouble(Predictability::normalisedAccuracy)
                .toArray()));
    if (network.bootstrapped(0).isPresent()) {
      panels.add(edges());
    }
    return panels;
  }

  private Panel drops(NetworkStability stability, Centrality centrality) {
    List<Drop> drops = stability.drops(centrality);
    String envelope = "95% of subsets";
    return new Lines(
        diagnosis.title("Stability of " + Option.labelOf(centrality).toLowerCase(Locale.ROOT)),
        String.format(
            Locale.ROOT,
            "The CS coefficient is %.2f. Above 0.5 is good; below 0.25, do not rank the items.",
            stability.coefficient(centrality)),
        "Share of respondents dropped",
        "Correlation with all respondents",
        List.of(
            series("Mean", Lines.Style.LINE, drops, Spread::mean),
            series(envelope, Lines.Style.BOUND, drops, Spread::upper),
            series(envelope, Lines.Style.BOUND, drops, Spread::lower)));
  }

  private static Lines.Series series(
      String name, Lines.Style style, List<Drop> drops, ToDoubleFunction<Spread> y) {
    return Lines.Series.of(
        name,
        style,
        drops.stream().mapToDouble(Drop::dropped).toArray(),
        drops.stream().map(Drop::correlation).mapToDouble(y).toArray());
  }

  private Panel ranked(String label, String note, double[] values) {
    List<Intervals.Estimate> items =
        IntStream.range(0, values.length)
            .filter(item -> !Double.isNaN(values[item]))
            .mapToObj(
                item ->
                    new Intervals.Estimate(
                        network.names().get(item), values[item], Double.NaN, Double.NaN))
            .sorted(Comparator.comparingDouble(item -> -item.value()))
            .toList();
    return new Intervals(diagnosis.title(label), note, label, items, Subject.ITEM);
  }

  private Panel edges() {
    List<Intervals.Estimate> strongest =
        IntStream.range(0, network.couplings().length)
            .mapToObj(this::edge)
            .sorted(Comparator.comparingDouble(edge -> -Math.abs(edge.value())))
            .toList();
    return new Intervals(
        diagnosis.title("The strongest edges"),
        "Bars hold 95% of the bootstrap resamples.",
        "Coupling",
        strongest);
  }

  private Intervals.Estimate edge(int edge) {
    Spread spread = network.bootstrapped(edge).orElseThrow().coupling();
    return new Intervals.Estimate(
        network.source(edge) + " - " + network.target(edge),
        network.couplings()[edge],
        spread.lower(),
        spread.upper());
  }
}
