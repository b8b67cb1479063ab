package org.gibbsblocks.core.chain.learn.hidden;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.chain.learn.ObservedSequences;

/** A probability for each hidden state and symbol. Row 0 is that of the gaps. */
final class CategoricalEmissions implements Emissions {
  private final int symbols;
  private final int hidden;
  private final int[] rows;
  private final double[] counts;

  CategoricalEmissions(ObservedSequences data, int hidden) {
    symbols = data.states();
    this.hidden = hidden;
    rows = Arrays.stream(data.cells()).map(cell -> cell + 1).toArray();
    counts = data.fullCounts(0);
  }

  @Override
  public int[] rows() {
    return rows;
  }

  @Override
  public int rowCount() {
    return symbols + 1;
  }

  @Override
  public int width() {
    return symbols;
  }

  @Override
  public boolean areLaws() {
    return true;
  }

  @Override
  public double densities(double[] parameters, int offset, double[] densities) {
    Arrays.fill(densities, 0, hidden, 1);
    for (int i = 0; i < hidden * symbols; i++) {
      densities[(i % symbols + 1) * ForwardBackward.stride(hidden) + i / symbols] =
          parameters[offset + i];
    }
    return 0;
  }

  @Override
  public void maximise(double[] sums, double[] next, int offset) {
    for (int i = 0; i < hidden * symbols; i++) {
      next[offset + i] = sums[(i % symbols + 1) * ForwardBackward.stride(hidden) + i / symbols];
    }
  }

  @Override
  public void start(int number, UniformRandomProvider random, double[] parameters, int offset) {
    int groups = Math.min(hidden, symbols);
    for (int i = 0; i < hidden * symbols; i++) {
      boolean own = i / symbols * groups / hidden == i % symbols * groups / symbols;
      double chance = -Math.log(1 - random.nextDouble());
      double tilt = number == 0 ? (own ? 5 : 0) + 0.5 * chance : chance * chance;
      parameters[offset + i] = tilt * (number % 2 == 0 ? counts[i % symbols] : 1);
    }
  }

  @Override
  public double mean(double[] parameters, int offset, int state) {
    return IntStream.range(0, symbols)
        .mapToDouble(symbol -> symbol * parameters[offset + state * symbols + symbol])
        .sum();
  }
}
