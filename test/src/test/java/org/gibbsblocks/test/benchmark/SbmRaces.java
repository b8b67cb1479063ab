package org.gibbsblocks.test.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.test.Command;
import org.gibbsblocks.test.Program;
import org.openjdk.jmh.runner.RunnerException;

/** The block model lines of the table. */
record SbmRaces(Path folder) {
  private static final int PLANTED_BLOCKS = 5;
  private static final double ROUNDING = 0.001;

  Line againstBlockmodels() throws IOException {
    Path edges = new Planted(2_000, PLANTED_BLOCKS).write(folder.resolve("edges.csv"));
    Timing ours = new Timing(wholeCommand(edges, 5), selectedIcl());
    Optional<String> name = Peer.BLOCKMODELS.installed();
    if (name.isEmpty()) {
      return Line.alone(ours, Peer.BLOCKMODELS);
    }
    Timing theirs = Peer.BLOCKMODELS.time(folder, List.of("blocks", edges.toString()));
    String answers =
        "ICL " + Line.digits(ours.answer(), 9) + " / " + Line.digits(theirs.answer(), 9);
    return Line.faster(
        ours, name.get(), theirs, 100, answers, ours.answer() >= theirs.answer() - ROUNDING);
  }

  Line withCovariate() throws IOException {
    Path edges = new DistanceNetwork(81, 3).write(folder.resolve("edges.csv"));
    Timing ours =
        new Timing(
            wholeCommand(edges, 5, "--covariates=Distance"),
            Double.parseDouble(output("effects").get(0).get("Estimate")));
    Optional<String> name = Peer.BLOCKMODELS.installed();
    if (name.isEmpty()) {
      return Line.alone(ours, Peer.BLOCKMODELS);
    }
    Timing theirs = Peer.BLOCKMODELS.time(folder, List.of("covariate", edges.toString()));
    String answers =
        "effect " + Line.digits(ours.answer(), 4) + " / " + Line.digits(theirs.answer(), 4);
    return Line.faster(
        ours, name.get(), theirs, 20, answers, Math.abs(ours.answer() - theirs.answer()) < 0.05);
  }

  Line againstGraphTool() throws IOException {
    Planted network = new Planted(10_000, PLANTED_BLOCKS);
    Path edges = network.write(folder.resolve("edges.csv"));
    Timing ours = new Timing(wholeCommand(edges, 5), network.adjustedRandIndex(output("nodes")));
    Optional<String> name = Peer.GRAPH_TOOL.installed();
    if (name.isEmpty()) {
      return Line.alone(ours, Peer.GRAPH_TOOL);
    }
    Path labels = folder.resolve("labels.csv");
    Timing theirs =
        Peer.GRAPH_TOOL.time(folder, List.of("plain", edges.toString(), labels.toString()));
    double theirIndex = network.adjustedRandIndex(Command.read(labels));
    String answers = "ARI " + Line.digits(ours.answer(), 4) + " / " + Line.digits(theirIndex, 4);
    return Line.faster(ours, name.get(), theirs, 40, answers, ours.answer() >= theirIndex);
  }

  /** Against the quicker of graph-tool's two searches, with both of its description lengths. */
  Line enron() {
    Optional<String> name = Peer.GRAPH_TOOL.installed();
    if (name.isEmpty()) {
      return new Line(
          "", "graph-tool, which has the network, is not installed", "", "", true, "", true);
    }
    String edges = folder.resolve("edges.csv").toString();
    Peer.GRAPH_TOOL.time(folder, List.of("enron", edges));
    Timing ours =
        new Timing(wholeCommand(Path.of(edges), 3), length("nested", edges, "fit/nodes.csv"));
    Timing theirs = Peer.GRAPH_TOOL.time(folder, List.of("corrected", edges, "labels.csv"));
    double theirLength = length("nested", edges, "labels.csv");
    String answers =
        String.format(
            Locale.ROOT,
            "description length, nested %.0f / %.0f, flat %.0f / %.0f",
            ours.answer(),
            theirLength,
            length("flat", edges, "fit/nodes.csv"),
            theirs.answer());
    return Line.faster(ours, name.get(), theirs, 5, answers, ours.answer() <= 1.005 * theirLength);
  }

  private double length(String kind, String edges, String labels) {
    return Peer.GRAPH_TOOL.time(folder, List.of(kind, edges, labels)).answer();
  }

  Line growth() throws IOException, RunnerException {
    Timing tenth = Warm.time(Workload.SBM_TENTH, 1, folder);
    Timing whole = Warm.time(Workload.SBM_MILLION, 1, folder);
    double ratio = whole.seconds() / tenth.seconds();
    return new Line(
        Line.duration(whole.seconds()),
        "a tenth of the size: " + Line.duration(tenth.seconds()),
        Line.times(ratio),
        "at most 15 x",
        ratio <= 15,
        "ARI " + Line.digits(whole.answer(), 4) + " / " + Line.digits(tenth.answer(), 4),
        Math.min(whole.answer(), tenth.answer()) >= 0.99);
  }

  Line million() throws IOException {
    Planted network = Planted.large(1_000_000);
    double seconds = wholeCommand(network.write(folder.resolve("edges.csv")), 1, "--blocks=10");
    double index = network.adjustedRandIndex(output("nodes"));
    return new Line(
        Line.duration(seconds),
        "",
        "",
        "under 300 s",
        seconds < 300,
        "ARI " + Line.digits(index, 4),
        index >= 0.99);
  }

  /** The hundred likeliest missing links, against the fit that they come from. */
  Line missingLinks() throws IOException {
    Path edges = Planted.large(100_000).write(folder.resolve("edges.csv"));
    Timing fit = new Timing(wholeCommand(edges, 3), 0);
    List<String> words =
        List.of(
            "sbm-predictor",
            "--edges=" + edges,
            "--memberships=fit/memberships.csv",
            "--blocks=fit/blocks.csv",
            "--out=links");
    return Line.faster(new Timing(seconds(words, 3), 0), "the fit", fit, 1, "", true);
  }

  private double wholeCommand(Path edges, int repeats, String... settings) {
    List<String> words = new ArrayList<>(List.of("sbm-vem", "--edges=" + edges, "--out=fit"));
    words.addAll(List.of(settings));
    return seconds(words, repeats);
  }

  /** The median time of the command, from starting Java to its end. */
  private double seconds(List<String> words, int repeats) {
    List<String> command =
        new ArrayList<>(List.of(Program.JAVA, "-Xmx2048m", "-jar", Program.JAR.toString()));
    command.addAll(words);
    command.add("--threads=1");
    double[] seconds = new double[repeats];
    for (int i = 0; i < repeats; i++) {
      long start = System.nanoTime();
      Program.ok(folder, command);
      seconds[i] = (System.nanoTime() - start) / 1e9;
    }
    Arrays.sort(seconds);
    return seconds[repeats / 2];
  }

  private double selectedIcl() {
    return output("selection").stream()
        .filter(row -> Boolean.parseBoolean(row.get("Selected")))
        .mapToDouble(row -> Double.parseDouble(row.get("ICL")))
        .findFirst()
        .orElseThrow();
  }

  private List<Map<String, String>> output(String port) {
    return Command.read(folder.resolve("fit/" + port + ".csv"));
  }
}
