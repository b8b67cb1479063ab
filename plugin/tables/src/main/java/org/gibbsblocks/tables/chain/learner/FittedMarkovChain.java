package org.gibbsblocks.tables.chain.learner;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import org.gibbsblocks.core.chain.learn.MarkovFit;
import org.gibbsblocks.core.chain.learn.MarkovOrders;
import org.gibbsblocks.core.chain.learn.ModelScore;
import org.gibbsblocks.core.chain.learn.ObservedSequences;
import org.gibbsblocks.core.chain.learn.ProbabilityEstimate;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.chain.EarlierStates;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.Outputs;
import org.gibbsblocks.tables.view.HeatmapBuilder;
import org.gibbsblocks.tables.view.Panel;

/** The kind markov. */
final class FittedMarkovChain implements FittedChain {
  private final TrainingSequences sequences;
  private final List<String> states;
  private final List<ModelScore> compared;
  private final int order;
  private final MarkovFit fit;

  FittedMarkovChain(TrainingSequences sequences, Job job, Run run) {
    this.sequences = sequences;
    states = sequences.states();
    ObservedSequences data = sequences.data();
    OptionalLong given = job.get(LearnerSettings.ORDER);
    if (given.isPresent()) {
      order = LearnerResult.checkedOrder(given.getAsLong(), data);
      fit = new MarkovFit(data, order, job.get(LearnerSettings.PSEUDO_COUNT), run);
      compared = MarkovOrders.upTo(data, order);
    } else {
      compared =
          MarkovOrders.compare(
              data, job.get(LearnerSettings.MAX_ORDER).intValue(), run.part(0, 0.3));
      order = ModelScore.best(compared).size();
      fit = new MarkovFit(data, order, job.get(LearnerSettings.PSEUDO_COUNT), run.part(0.3, 1));
    }
    List<String> lasting = Arrays.stream(fit.neverLeft()).mapToObj(states::get).toList();
    if (!lasting.isEmpty()) {
      job.warn(
          "Nothing was ever observed after "
              + Names.quote(lasting)
              + ", so the chain stays there.");
    }
  }

  @Override
  public ModelScore score() {
    return fit.score();
  }

  @Override
  public List<ModelScore> compared() {
    return compared;
  }

  @Override
  public String model() {
    return "markov";
  }

  @Override
  public boolean converged() {
    return fit.converged();
  }

  @Override
  public void write(PotentialsWriter potentials, Outputs outputs, Run run) {
    for (int table = 0; table <= order; table++) {
      int place = table == order ? PotentialsWriter.EVERYWHERE : table;
      for (int context = 0; context < contexts(table); context++) {
        List<ProbabilityEstimate> law = fit.law(table, context);
        List<String> before = names(table, context);
        for (int state = 0; state < states.size(); state++) {
          potentials.probability(place, before, states.get(state), law.get(state));
        }
      }
    }
  }

  private int contexts(int table) {
    return (int) Math.pow(states.size(), table);
  }

  private List<String> names(int table, int context) {
    List<String> names = new ArrayList<>();
    for (int rest = context; names.size() < table; rest /= states.size()) {
      names.add(0, states.get(rest % states.size()));
    }
    return names;
  }

  @Override
  public List<Panel> panels() {
    HeatmapBuilder.Axis before =
        HeatmapBuilder.Axis.of(
            order > 1 ? "Previous states" : "Previous state",
            contexts(order),
            context -> order == 0 ? "any" : EarlierStates.join(names(order, context)));
    return List.of(
        LearnerCharts.laws(
            "Transition probabilities",
            before,
            "State",
            states,
            context -> fit.law(order, context)),
        LearnerCharts.observedShares(sequences));
  }
}
