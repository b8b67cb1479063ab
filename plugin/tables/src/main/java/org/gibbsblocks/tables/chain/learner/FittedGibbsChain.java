package org.gibbsblocks.tables.chain.learner;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.gibbsblocks.core.chain.learn.GibbsFit;
import org.gibbsblocks.core.chain.learn.GibbsOptions;
import org.gibbsblocks.core.chain.learn.ModelScore;
import org.gibbsblocks.core.chain.learn.ObservedSequences;
import org.gibbsblocks.core.chain.learn.ProbabilityEstimate;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.Outputs;
import org.gibbsblocks.tables.view.Heatmap;
import org.gibbsblocks.tables.view.HeatmapBuilder;
import org.gibbsblocks.tables.view.Intervals;
import org.gibbsblocks.tables.view.Panel;

/** The kind gibbs. */
final class FittedGibbsChain implements FittedChain {
  private final TrainingSequences sequences;
  private final GibbsOptions options;
  private final GibbsFit fit;

  FittedGibbsChain(TrainingSequences sequences, Job job, Run run) {
    this.sequences = sequences;
    ObservedSequences data = sequences.data();
    long order = job.get(LearnerSettings.ORDER).orElse(Math.min(1, data.longest() - 1));
    options =
        new GibbsOptions(
            LearnerResult.checkedOrder(order, data),
            job.get(LearnerSettings.CYCLIC),
            job.get(LearnerSettings.THETA) == LearnerSettings.Theta.PER_POSITION,
            job.get(LearnerSettings.ENDS));
    fit = new GibbsFit(data, options, this::describe, run);
    List<GibbsFit.Potential> forbidden =
        fit.potentials().stream().filter(one -> Double.isInfinite(one.value())).toList();
    if (!forbidden.isEmpty()) {
      job.warn(
          String.format(
              Locale.ROOT,
              "What was never observed has no finite potential, and is forbidden: %s%s.",
              describe(forbidden.get(0)),
              forbidden.size() > 1 ? ", and " + (forbidden.size() - 1) + " more" : ""));
    }
  }

  private String describe(GibbsFit.Potential potential) {
    List<String> states = sequences.states();
    return (potential.lag() == 0 ? "" : Names.quote(states.get(potential.previous())) + " then ")
        + Names.quote(states.get(potential.state()))
        + (potential.lag() > 1 ? " at lag " + potential.lag() : "")
        + (potential.position() < 0
            ? ""
            : " at position " + (sequences.extent().first() + potential.position()));
  }

  @Override
  public ModelScore score() {
    return fit.score();
  }

  @Override
  public List<ModelScore> compared() {
    return List.of(fit.score());
  }

  @Override
  public String model() {
    String shape = options.cyclic() ? ", cyclic" : "";
    if (options.perPosition()) {
      return "gibbs, per-position" + shape;
    }
    return "gibbs, shared"
        + (options.cyclic() ? shape : fit.hasFreeEnds() ? ", free ends" : ", plain ends");
  }

  @Override
  public boolean converged() {
    return true;
  }

  @Override
  public void write(PotentialsWriter potentials, Outputs outputs, Run run) {
    fit.potentials().forEach(potential -> potentials.potential(potential, sequences.states()));
  }

  @Override
  public List<Panel> panels() {
    List<String> states = sequences.states();
    List<Panel> panels = new ArrayList<>();
    if (options.order() > 0) {
      HeatmapBuilder pairs =
          new HeatmapBuilder(
              HeatmapBuilder.Axis.of("Previous state", states.size(), states::get),
              HeatmapBuilder.Axis.of("State", states.size(), states::get),
              Heatmap.Colours.of("Potential", Heatmap.Scale.DIVERGING));
      fit.potentials().stream()
          .filter(one -> one.lag() == 1)
          .forEach(one -> pairs.add(one.previous(), one.state(), one.value()));
      panels.add(pairs.build("Potentials of the transitions", ""));
    }
    List<Intervals.Estimate> estimates = new ArrayList<>();
    for (GibbsFit.Potential one : fit.potentials()) {
      double margin = ProbabilityEstimate.Z * one.error();
      if (margin > 0 && one.position() < 0) {
        estimates.add(
            new Intervals.Estimate(
                describe(one), one.value(), one.value() - margin, one.value() + margin));
      }
    }
    if (!estimates.isEmpty()) {
      panels.add(new Intervals("Estimates", "With 95% intervals.", "Potential", estimates));
    }
    panels.add(LearnerCharts.observedShares(sequences));
    return panels;
  }
}
