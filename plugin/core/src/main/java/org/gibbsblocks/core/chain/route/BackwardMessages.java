package org.gibbsblocks.core.chain.route;

import org.gibbsblocks.core.chain.mass.Mass;
import org.gibbsblocks.core.chain.model.PositionSet;
import org.gibbsblocks.core.run.Run;

/**
 * The backward message just after each of some positions, to be read in increasing order. Where
 * they are too many to hold, one a block is kept and the others are made again.
 *
 * <p>Checkpointing as in Binder, Murphy and Russell 1997: √T messages, for one more pass.
 */
public final class BackwardMessages {
  /** Enough for most chains to need no second pass. */
  public static final int USUAL_BYTES = 32 << 20;

  private final ChainSteps steps;
  private final Route route;
  private final PositionSet stops;
  private final Mass[][] lastOfBlock;
  private final Mass[][] block;
  private int heldBlock;

  public BackwardMessages(
      ChainSteps steps, Route route, PositionSet stops, int blockBytes, Run run) {
    this.steps = steps;
    this.route = route;
    this.stops = stops;
    int count = stops.size();
    int size = blockSize(steps, count, blockBytes);
    block = new Mass[size][];
    lastOfBlock = new Mass[(count + size - 1) / size][];
    Run quiet = run.quiet();
    Mass[] future = steps.finish();
    for (int index = count - 1; index >= 0; index--) {
      if (index % 64 == 0) {
        run.progress(1 - (double) index / count, "Summing over the future of each position");
      }
      future = from(future, index, quiet);
      if (index == count - 1 || index % size == size - 1) {
        lastOfBlock[index / size] = future;
      }
      if (index < size) {
        block[index] = future;
      }
    }
  }

  public static double bytes(ChainSteps steps, int count, int blockBytes) {
    double size = blockSize(steps, count, blockBytes);
    return (size + Math.ceil(count / size)) * steps.messageBytes();
  }

  private static int blockSize(ChainSteps steps, int count, int blockBytes) {
    double size = Math.max(Math.sqrt(count), blockBytes / steps.messageBytes());
    return (int) Math.max(1, Math.min(count, size));
  }

  /** The run should be quiet. */
  public Mass[] after(int index, Run run) {
    int wanted = index / block.length;
    int offset = wanted * block.length;
    if (wanted != heldBlock) {
      int last = Math.min(stops.size() - offset, block.length) - 1;
      block[last] = lastOfBlock[wanted];
      for (int place = last - 1; place >= 0; place--) {
        block[place] = from(block[place + 1], offset + place, run);
      }
      heldBlock = wanted;
    }
    return block[index - offset];
  }

  private Mass[] from(Mass[] next, int index, Run run) {
    long cut = stops.get(index) + 1;
    return index == stops.size() - 1 || route.startsAtTheEnds()
        ? route.backward(steps.finish(), cut, steps.chain().end(), run)
        : route.backward(next, cut, stops.get(index + 1) + 1, run);
  }
}
