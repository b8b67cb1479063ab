package org.gibbsblocks.tables.chain.normaliser;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gibbsblocks.core.chain.ChainMethod;
import org.gibbsblocks.core.chain.ChainNormaliser;
import org.gibbsblocks.core.chain.MarginalSweep;
import org.gibbsblocks.core.chain.PositionLaw;
import org.gibbsblocks.core.chain.SequenceScorer;
import org.gibbsblocks.core.chain.model.GibbsChain;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.chain.ChainExtent;
import org.gibbsblocks.tables.chain.ChainTable;
import org.gibbsblocks.tables.chain.sequences.SequenceRows;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.Outputs;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.view.Panel;

/** One group's chain, summed; the rows of its tables are computed as they are written. */
final class NormalisedChain implements Result {
  private final ChainTable table;
  private final ReportedPositions reported;
  private final ChainNormaliser normaliser;
  private final short[] bestPath;
  private final MarginalSweep sweep;
  private final Optional<Scoring> scoring;
  private final NormaliserCharts charts;
  private final UnusualSequences unusual = new UnusualSequences();

  private record Scoring(ScoredSequences observations, SequenceScorer scorer) {}

  NormalisedChain(Job job) {
    Run run = job.run();
    Optional<SequenceRows> rows =
        job.find(ChainNormaliserNode.SEQUENCES)
            .map(
                any ->
                    SequenceRows.read(
                        ChainNormaliserNode.SEQUENCE_COLUMNS, false, job, run.part(0, 0.1)));
    ChainExtent.Observed observed =
        rows.map(SequenceRows::observed).orElse(ChainExtent.Observed.NOWHERE);
    ChainTable read = ChainTable.read(job, observed, run.part(0.1, 0.2));
    table = read;
    Optional<ScoredSequences> observations = rows.map(all -> new ScoredSequences(all, read, run));
    reported = ReportedPositions.of(table, job);
    ChainMethod asked = job.get(ChainNormaliserNode.METHOD);
    ChainNormaliser summed = ChainNormaliser.of(table.chain(), asked, run.part(0.2, 0.5));
    normaliser = summed;
    if (asked == ChainMethod.DIAGONALISATION && summed.method() != asked) {
      job.warn(
          "Diagonalisation does not suit this chain, so "
              + Option.idOf(summed.method())
              + " ran instead. The results are exact.");
    }
    bestPath = summed.bestPath(reported.marginals(), run.part(0.5, 0.7));
    sweep = summed.sweep(reported.marginals(), run.part(0.7, 0.9));
    scoring =
        observations.map(all -> new Scoring(all, summed.scorer(all.positions(), run.part(0.9, 1))));
    charts = new NormaliserCharts(table, reported.marginals(), run);
  }

  @Override
  public void write(Outputs outputs, Run run) {
    GibbsChain chain = table.chain();
    outputs
        .writer(ChainNormaliserNode.SUMMARY)
        .real(normaliser.logZ())
        .realOrMissing(normaliser.z())
        .whole(chain.length())
        .whole(chain.states())
        .real(normaliser.entropy())
        .text(Option.idOf(normaliser.method()))
        .text(Option.idOf(table.scale()))
        .endRow();
    TableWriter marginals = outputs.writer(ChainNormaliserNode.MARGINALS);
    TableWriter transitions = outputs.writer(ChainNormaliserNode.TRANSITIONS);
    sweep.forEach(
        run.part(0, scoring.isPresent() ? 0.5 : 1),
        law -> {
          long position = reported.marginals().get(law.index());
          writeMarginals(position, law, marginals);
          if (position >= chain.firstTransition() && reported.transitions().contains(position)) {
            writeTransitions(position, law, transitions, run);
          }
        });
    TableWriter scores = outputs.writer(ChainNormaliserNode.SCORES);
    scoring.ifPresent(
        all -> all.observations().writeScores(all.scorer(), scores, unusual, run.part(0.5, 1)));
  }

  private void writeMarginals(long position, PositionLaw law, TableWriter out) {
    for (int state = 0; state < table.chain().states(); state++) {
      double probability = law.probability(state);
      charts.addMarginal(law.index(), state, probability);
      out.whole(position)
          .text(table.name(state))
          .real(probability)
          .realOrMissing(law.futurePotential(state))
          .flag(bestPath[law.index()] == state)
          .endRow();
    }
  }

  private void writeTransitions(long position, PositionLaw law, TableWriter out, Run run) {
    for (int previous = 0; previous < table.chain().states(); previous++) {
      PositionLaw.Pair[] pairs = law.pairsFrom(previous, run);
      charts.addPairs(previous, pairs);
      for (int state = 0; state < pairs.length; state++) {
        out.whole(position)
            .text(table.name(previous))
            .text(table.name(state))
            .real(pairs[state].joint())
            .realOrMissing(pairs[state].forward())
            .realOrMissing(pairs[state].backward())
            .endRow();
      }
    }
  }

  @Override
  public List<Panel> panels() {
    return Stream.concat(charts.panels().stream(), unusual.panel().stream()).toList();
  }
}
