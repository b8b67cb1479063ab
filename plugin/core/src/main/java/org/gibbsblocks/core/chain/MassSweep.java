package org.gibbsblocks.core.chain;

import java.util.function.Consumer;
import org.gibbsblocks.core.chain.mass.Mass;
import org.gibbsblocks.core.chain.mass.Semiring;
import org.gibbsblocks.core.chain.mass.TransferMatrix;
import org.gibbsblocks.core.chain.model.PositionSet;
import org.gibbsblocks.core.chain.route.BackwardMessages;
import org.gibbsblocks.core.chain.route.ChainSteps;
import org.gibbsblocks.core.chain.route.Route;
import org.gibbsblocks.core.chain.route.SquaringPlan;
import org.gibbsblocks.core.run.Run;

/**
 * A sweep with 28 digits, by any route.
 *
 * <p>The forward-backward recursion (Baum et al. 1970), at W·N a position with W windows of N
 * states.
 */
final class MassSweep implements MarginalSweep {
  private final ChainSteps steps;
  private final Route route;
  private final PositionSet stops;
  private final BackwardMessages futures;

  MassSweep(ChainSteps steps, Route route, PositionSet stops, Run run) {
    this.steps = steps;
    this.route = route;
    this.stops = stops;
    String remedy = "List a few positions in the setting positions, or score shorter sequences.";
    SquaringPlan.singleSteps(steps, stops.size()).orRefuse(remedy);
    run.claim(
        BackwardMessages.bytes(steps, stops.size(), BackwardMessages.USUAL_BYTES),
        "Computing the marginals",
        remedy);
    futures = new BackwardMessages(steps, route, stops, BackwardMessages.USUAL_BYTES, run);
  }

  @Override
  public void forEach(Run run, Consumer<PositionLaw> visitor) {
    visit(run, visitor::accept);
  }

  void visit(Run run, Consumer<MassPositionLaw> visitor) {
    Run quiet = run.quiet();
    long first = steps.chain().first();
    Mass[] past = steps.start();
    long reached = first;
    for (int index = 0; index < stops.size(); index++) {
      if (index % 64 == 0) {
        run.progress((double) index / stops.size(), "Computing the law at each position");
      }
      long position = stops.get(index);
      Mass[] before =
          route.startsAtTheEnds()
              ? route.forward(steps.start(), first, position, quiet)
              : route.forward(past, reached, position, quiet);
      TransferMatrix step = steps.at(position);
      past = step.forward(before, Semiring.SUM, quiet);
      reached = position + 1;
      visitor.accept(
          new MassPositionLaw(steps, index, before, step, past, futures.after(index, quiet)));
    }
  }
}
