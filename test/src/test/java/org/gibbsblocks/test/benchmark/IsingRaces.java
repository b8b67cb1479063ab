package org.gibbsblocks.test.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.ising.mcmc.SamplingMethod;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Command;
import org.openjdk.jmh.runner.RunnerException;

/** The Ising lines of the table. */
record IsingRaces(Path folder) {
  private static final double EXACT = 1e-7;

  Line logZ(Workload work, int rows, int columns, int states, double target)
      throws IOException, RunnerException {
    List<String> peerWork =
        lattice("constant", rows, columns, IsingWork.COUPLING, IsingWork.potentials(states));
    return race(work, Peer.GIRAF, peerWork, UnaryOperator.identity(), target, EXACT);
  }

  /** GiRaF gives the constant at the estimate, in Potts form and shifted to stay finite. */
  Line endive() throws IOException, RunnerException {
    Available.reference("ising/endive.csv");
    double field = -0.375459;
    double coupling = 0.201112;
    double shift = -1.3;
    List<String> peerWork =
        lattice("constant", 14, 179, 2 * coupling, shift - field, shift + field);
    double offset = 14 * 179 * shift + (14 * 178 + 13 * 179) * coupling;
    UnaryOperator<Timing> inSpins = potts -> new Timing(potts.seconds(), potts.answer() - offset);
    // The estimate above has six decimals, and Log Z moves by some thousand times their error.
    return race(Workload.ENDIVE_FIT, Peer.GIRAF, peerWork, inSpins, 1, 0.005);
  }

  /** The answers are shares of like neighbours; the tolerances are five standard deviations. */
  Line exactSample() throws IOException, RunnerException {
    List<String> peerWork = lattice("sample", 19, 19, IsingWork.COUPLING, IsingWork.potentials(2));
    return race(Workload.EXACT_SAMPLE, Peer.GIRAF, peerWork, UnaryOperator.identity(), 15, 0.2);
  }

  Line chain(Workload work, String method, int sweeps, double target)
      throws IOException, RunnerException {
    List<String> peerWork =
        List.of(method, "" + IsingWork.CHAIN_SIDE, "" + IsingWork.COUPLING, "" + sweeps);
    return race(work, Peer.BAYES_IMAGE, peerWork, UnaryOperator.identity(), target, 0.012);
  }

  Line items() throws IOException, RunnerException {
    return race(
        Workload.ITEMS,
        Peer.ISING_SAMPLER,
        List.of("items", "20"),
        UnaryOperator.identity(),
        200,
        EXACT);
  }

  /** The answers are the edges kept, which may differ by {@code edges}. */
  Line lasso(Workload work, double target, int edges) throws IOException, RunnerException {
    List<String> peerWork = List.of("network", Available.reference(ItemWork.EPI).toString());
    return race(work, Peer.ISING_FIT, peerWork, UnaryOperator.identity(), target, edges);
  }

  Line strongCouplings() throws IOException, RunnerException {
    double strong = Warm.time(Workload.STRONG_COUPLINGS, 1, folder).seconds();
    double ordinary = Warm.time(Workload.ORDINARY_COUPLINGS, 1, folder).seconds();
    return Line.atMost(strong, "couplings of ±0.5", ordinary, 5, "", true);
  }

  /** All that precedes the first sweep counts as the check. */
  Line burnInCheck(SamplingMethod method) {
    long start = System.nanoTime();
    Command whole =
        Command.ok(
            folder.resolve("checked"),
            ("ising-sampler --rows=2000 --columns=2000 --coupling=0.25 --burn-in=20 --threads=1 --method="
                    + method.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .split(" "));
    double seconds = (System.nanoTime() - start) / 1e9;
    double check = IsingWork.planningSeconds(method, 2000, 0.25, 20);
    String converged = whole.rows("summary").get(0).get("Converged");
    return Line.atMost(
        check, "the whole node", seconds, 0.5, "Converged " + converged, "true".equals(converged));
  }

  Line costOfWidth() throws IOException, RunnerException {
    double narrow =
        1e9 * Warm.time(Workload.LOG_Z_WIDTH_16, 1, folder).seconds() / (16 * 64 * 0x1p16);
    double wide =
        1e9 * Warm.time(Workload.LOG_Z_WIDTH_24, 1, folder).seconds() / (24 * 96 * 0x1p24);
    return new Line(
        Line.digits(wide, 3) + " ns",
        "width 16: " + Line.digits(narrow, 3) + " ns",
        Line.times(wide / narrow),
        "at most 2.5 x",
        wide / narrow <= 2.5,
        "",
        true);
  }

  private Line race(
      Workload work,
      Peer peer,
      List<String> peerWork,
      UnaryOperator<Timing> toOurForm,
      double target,
      double tolerance)
      throws IOException, RunnerException {
    Timing ours = Warm.time(work, 1, folder);
    Optional<String> name = peer.installed();
    if (name.isEmpty()) {
      return Line.alone(ours, peer);
    }
    Timing theirs = toOurForm.apply(peer.time(folder, peerWork));
    int digits = tolerance == EXACT ? 10 : tolerance < 0.01 ? 7 : 3;
    String answers =
        Line.digits(ours.answer(), digits) + " / " + Line.digits(theirs.answer(), digits);
    boolean agree = Math.abs(ours.answer() - theirs.answer()) <= tolerance;
    return Line.faster(ours, name.get(), theirs, target, answers, agree);
  }

  private static List<String> lattice(
      String work, int rows, int columns, double coupling, double... potentials) {
    DoubleStream numbers =
        DoubleStream.concat(DoubleStream.of(rows, columns, coupling), Arrays.stream(potentials));
    return Stream.concat(Stream.of(work), numbers.mapToObj(Double::toString)).toList();
  }
}
