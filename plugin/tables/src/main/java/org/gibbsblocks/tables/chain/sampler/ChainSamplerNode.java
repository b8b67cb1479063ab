package org.gibbsblocks.tables.chain.sampler;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.tables.chain.ChainSettings;
import org.gibbsblocks.tables.chain.PotentialColumns;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.node.CommonSettings;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.node.TableNode;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.settings.Section;
import org.gibbsblocks.tables.settings.Settings;

/** The Gibbs Chain Sampler: exact, independent sequences from a chain. */
public final class ChainSamplerNode implements TableNode {
  static final OutPort SEQUENCES =
      new OutPort(
              "sequences",
              "The samples. Gibbs Chain Normaliser and Gibbs Chain Learner take them as they "
                  + "are.")
          .column("Sequence, Position, State", "A row for each sample and position.");
  static final OutPort SUMMARY =
      OutPort.summary("The run in one row.")
          .column("Samples, Length, States", "Its size.")
          .column("Log Z, Scale", "The normalising constant, and how the potentials were read.");

  @Override
  public NodeInfo info() {
    return new NodeInfo(
        "chain-sampler",
        "Gibbs Chain Sampler",
        "Draws exact, independent sequences of states from a Gibbs chain.",
        """
        Draws sequences from the chain that a table of potentials describes, the same table that \
        Gibbs Chain Normaliser reads. The samples are exact and independent, so there is no \
        burn-in and nothing to tune.

        A sample depends only on the seed and its own number. To fix the state at a position, give \
        the other states a potential of -Infinity there.""",
        List.of("Markov chain", "simulate", "random", "sequence", "exact sampling"),
        List.of(ChainSettings.POTENTIALS),
        List.of(SEQUENCES, SUMMARY),
        "The samples, and the share of each state along the chain.");
  }

  @Override
  public List<Section> ownSections() {
    return List.of(ChainSettings.CHAIN, CommonSettings.SAMPLING, ChainSettings.COLUMNS);
  }

  @Override
  public Map<OutPort, Schema> configure(Headers headers, Settings settings) {
    Header header = headers.get(ChainSettings.POTENTIALS);
    Optional<PotentialColumns> potentials = PotentialColumns.of(new ColumnRoles(header, settings));
    PotentialColumns.requireLength(potentials, settings);
    return Map.of(
        SEQUENCES,
        Schema.of(
            Column.longInteger("Sequence"),
            Column.of(
                "Position", PotentialColumns.positionType(potentials, Optional.empty(), settings)),
            Column.of("State", PotentialColumns.stateType(potentials, header))),
        SUMMARY,
        Schema.of(
            Column.longInteger("Samples"),
            Column.longInteger("Length"),
            Column.integer("States"),
            Column.real("Log Z"),
            Column.text("Scale")));
  }

  @Override
  public Result compute(Job job) {
    return new SampledChain(job);
  }
}
