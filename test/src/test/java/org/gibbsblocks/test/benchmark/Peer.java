package org.gibbsblocks.test.benchmark;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Program;

/** Another program that does the same work. It is timed where it is installed, on one thread. */
record Peer(String name, List<String> versionCommand, List<String> command) {
  private static final Path SCRIPTS = Available.ROOT.resolve("test/src/test/peers");
  private static final String PYTHON = System.getenv().getOrDefault("PYTHON", "/usr/bin/python3");

  static final Peer GIRAF = inR("GiRaF");
  static final Peer GLM = inR("stats");
  static final Peer ISING_SAMPLER = inR("IsingSampler");
  static final Peer ISING_FIT = inR("IsingFit");
  static final Peer BAYES_IMAGE = inR("bayesImageS");
  static final Peer BLOCKMODELS = inR("blockmodels");
  static final Peer GRAPH_TOOL =
      new Peer(
          "graph-tool",
          List.of(PYTHON, "-c", "import graph_tool; print(graph_tool.__version__.split()[0])"),
          List.of(PYTHON, SCRIPTS.resolve("blocks.py").toString()));

  static final Peer HMMLEARN =
      new Peer(
          "hmmlearn",
          List.of(PYTHON, "-c", "import hmmlearn; print(hmmlearn.__version__)"),
          List.of(PYTHON, SCRIPTS.resolve("hidden.py").toString()));

  private static Peer inR(String name) {
    return new Peer(
        name,
        List.of("Rscript", "-e", "cat(packageDescription('" + name + "')$Version)"),
        List.of("Rscript", SCRIPTS.resolve("peers.R").toString()));
  }

  /** Its name and version, where it is installed. */
  Optional<String> installed() {
    Program asked = Program.run(SCRIPTS, onOneThread(versionCommand.stream()));
    return asked.exitCode() == 0 ? Optional.of(name + " " + asked.out().strip()) : Optional.empty();
  }

  /**
   * Does the work in the folder. The script's last line is its own timing of it, and its answer.
   */
  Timing time(Path folder, List<String> work) {
    List<String> lines =
        Program.ok(folder, onOneThread(Stream.concat(command.stream(), work.stream())))
            .out()
            .lines()
            .toList();
    String[] figures = lines.get(lines.size() - 1).split(" ", -1);
    return new Timing(Double.parseDouble(figures[0]), Double.parseDouble(figures[1]));
  }

  private static List<String> onOneThread(Stream<String> words) {
    return Stream.concat(Stream.of("env", "OMP_NUM_THREADS=1", "OPENBLAS_NUM_THREADS=1"), words)
        .toList();
  }
}
