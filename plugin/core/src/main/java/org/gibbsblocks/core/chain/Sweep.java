package org.gibbsblocks.core.chain;

import java.util.function.Consumer;
import org.gibbsblocks.core.run.Run;

/** The laws at some positions, made one after another so that they need not be held. */
public final class Sweep {
  private final Steps steps;
  private final Route route;
  private final Positions stops;
  private final Futures futures;

  Sweep(Steps steps, Route route, Positions stops, Run run) {
    this.steps = steps;
    this.route = route;
    this.stops = stops;
    String remedy = "List a few positions in the setting positions, or score shorter sequences.";
    Plan.singleSteps(steps, stops.size()).orRefuse(remedy);
    run.claim(
        Futures.bytes(steps, stops.size(), Futures.USUAL_BYTES), "Computing the marginals", remedy);
    futures = new Futures(steps, route, stops, Futures.USUAL_BYTES, run);
  }

  /** Visits the positions in increasing order. */
  public void forEach(Run run, Consumer<PositionLaw> visitor) {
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
      Transfer step = steps.at(position);
      past = step.forward(before, Fold.SUM, quiet);
      reached = position + 1;
      visitor.accept(
          new PositionLaw(steps, index, before, step, past, futures.after(index, quiet)));
    }
  }
}
