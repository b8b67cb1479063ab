package org.gibbsblocks.tables.chain.learner;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.gibbsblocks.core.chain.learn.ModelScore;
import org.gibbsblocks.core.chain.learn.ObservedSequences;
import org.gibbsblocks.core.chain.learn.ProbabilityEstimate;
import org.gibbsblocks.core.chain.learn.hidden.HiddenMarkovFit;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.Outputs;
import org.gibbsblocks.tables.view.HeatmapBuilder;
import org.gibbsblocks.tables.view.Intervals;
import org.gibbsblocks.tables.view.Panel;

/** The kind hidden. Its states are numbered from 1. */
final class FittedHiddenChain implements FittedChain {
  private static final int MOST_CHOSEN = 12;

  private final TrainingSequences sequences;
  private final boolean gaussian;
  private final HiddenMarkovFit fit;
  private final List<String> hidden;

  FittedHiddenChain(TrainingSequences sequences, Job job, Run run) {
    this.sequences = sequences;
    gaussian = sequences.states().isEmpty();
    OptionalLong given = job.get(LearnerSettings.HIDDEN_STATES);
    fit =
        new HiddenMarkovFit(
            sequences.data(),
            (int) given.orElse(1),
            (int) given.orElse(MOST_CHOSEN),
            job.get(LearnerSettings.RESTARTS).intValue(),
            job.get(LearnerSettings.SEED),
            run);
    hidden = IntStream.rangeClosed(1, fit.score().size()).mapToObj(Integer::toString).toList();
    if (fit.hasCollapsed()) {
      job.warn(
          "A hidden state has closed in on a single reading, so its standard deviation and the"
              + " log-likelihood mean little. Use fewer hidden states, or remove the outlier.");
    }
    if (given.isEmpty() && hidden.size() == MOST_CHOSEN) {
      job.warn("BIC was still falling at 12 hidden states. Set hidden-states to try more.");
    }
    if (fit.score().parameters() >= fit.score().observations()) {
      job.warn(
          "There are no more observations than parameters, so the data do not settle the model.");
    }
  }

  @Override
  public ModelScore score() {
    return fit.score();
  }

  @Override
  public List<ModelScore> compared() {
    return fit.compared();
  }

  @Override
  public String model() {
    return gaussian ? "hidden, gaussian" : "hidden, categorical";
  }

  @Override
  public boolean converged() {
    return fit.converged();
  }

  @Override
  public void write(PotentialsWriter potentials, Outputs outputs, Run run) {
    for (int state = 0; state < hidden.size(); state++) {
      potentials.probability(0, List.of(), hidden.get(state), fit.start(state));
    }
    for (int previous = 0; previous < hidden.size(); previous++) {
      List<ProbabilityEstimate> law = fit.transitions(previous);
      for (int state = 0; state < hidden.size(); state++) {
        potentials.probability(
            PotentialsWriter.EVERYWHERE,
            List.of(hidden.get(previous)),
            hidden.get(state),
            law.get(state));
      }
    }
    writeEmissions(outputs.writer(ChainLearnerNode.EMISSIONS));
    writeStates(outputs.writer(ChainLearnerNode.STATES), run);
  }

  private void writeEmissions(TableWriter out) {
    for (int state = 0; state < hidden.size(); state++) {
      if (gaussian) {
        out.whole(state + 1L).missing().missing().real(fit.visits(state)).missing().missing();
        out.real(fit.mean(state)).real(fit.standardDeviation(state)).endRow();
        continue;
      }
      List<ProbabilityEstimate> law = fit.emissions(state);
      for (int symbol = 0; symbol < law.size(); symbol++) {
        out.whole(state + 1L).text(sequences.states().get(symbol));
        PotentialsWriter.write(law.get(symbol), out).missing().missing().endRow();
      }
    }
  }

  private void writeStates(TableWriter out, Run run) {
    ObservedSequences data = sequences.data();
    for (int sequence = 0; sequence < data.count(); sequence++) {
      for (int t = sequences.entries()[sequence]; t < data.length(sequence); t++) {
        int cell = data.starts()[sequence] + t;
        run.progress((double) cell / data.cells().length, "Writing the hidden states");
        for (int state = 0; state < hidden.size(); state++) {
          out.text(sequences.names().get(sequence))
              .whole(sequences.extent().first() + t)
              .whole(state + 1L)
              .real(fit.posterior(cell, state))
              .flag(fit.isOnBestPath(cell, state))
              .endRow();
        }
      }
    }
  }

  @Override
  public List<Panel> panels() {
    return List.of(
        LearnerCharts.laws(
            "Transition probabilities", axis("Previous state"), "State", hidden, fit::transitions),
        gaussian
            ? new Intervals(
                "What each hidden state emits",
                "The mean, with a standard deviation on either side.",
                "Observation",
                IntStream.range(0, hidden.size()).mapToObj(this::spread).toList())
            : LearnerCharts.laws(
                "What each hidden state emits",
                axis("Hidden state"),
                "Observation",
                sequences.states(),
                fit::emissions),
        LearnerCharts.shares("hidden state", sequences, hidden, fit::posterior));
  }

  private HeatmapBuilder.Axis axis(String label) {
    return HeatmapBuilder.Axis.of(label, hidden.size(), hidden::get);
  }

  private Intervals.Estimate spread(int state) {
    double mean = fit.mean(state);
    double deviation = fit.standardDeviation(state);
    return new Intervals.Estimate(
        "State " + hidden.get(state), mean, mean - deviation, mean + deviation);
  }
}
