package org.gibbsblocks.tables.chain;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.node.NodeDefinition;

/** A random chain on the positions 1 to T, with its law by brute force in exact decimals. */
public final class SmallChain {
  public final int states;
  public final int length;
  public final boolean cyclic;
  private final boolean weights;
  private final List<Entry> entries = new ArrayList<>();
  private final Map<List<Integer>, Entry> byKey = new HashMap<>();
  private final List<Path> paths = new ArrayList<>();

  /** Position 0 is everywhere, and lag 0 a single state. */
  private record Entry(int position, int lag, int previous, int state, double value) {}

  /** An allowed sequence, by position from 1, and the sum of its potentials. */
  public record Path(int[] z, BigDecimal energy) {}

  /** The log of a total weight, as the largest energy in it and the rest. */
  private record Total(BigDecimal top, double rest) {}

  public SmallChain(Random random) {
    states = 1 + random.nextInt(10) / 3;
    length = 1 + random.nextInt(states == 4 ? 5 : 7);
    cyclic = random.nextInt(3) == 0;
    weights = random.nextInt(5) == 0;
    int order = states < 4 && random.nextInt(3) == 0 ? 2 + random.nextInt(states == 3 ? 1 : 2) : 1;
    double[] sizes = {0, 0, 0, 64, 1000, 1e12, 1e30, 1e300};
    double size = sizes[random.nextInt(sizes.length)];
    double forbidden = random.nextBoolean() ? 0 : 0.15;
    double local = random.nextBoolean() ? 0.1 : 0.6;
    for (int position = 0; position <= length; position++) {
      for (int lag = 0; lag <= order; lag++) {
        boolean fits = position == 0 || cyclic || position > lag;
        if (!fits || random.nextDouble() > (position == 0 ? 0.9 : local)) {
          continue;
        }
        for (int cell = 0; cell < (lag == 0 ? states : states * states); cell++) {
          if (random.nextInt(8) > 0) {
            double value = value(random, size, forbidden);
            entries.add(new Entry(position, lag, cell / states, cell % states, value));
          }
        }
      }
    }
    for (int state = 0; state < states; state++) {
      Entry neutral = new Entry(0, 0, 0, state, weights ? 1 : 0);
      if (entries.stream()
          .noneMatch(e -> e.position() + e.lag() == 0 && e.state() == neutral.state())) {
        entries.add(neutral);
      }
    }
    Collections.shuffle(entries, random);
    entries.forEach(e -> byKey.put(List.of(e.position(), e.lag(), e.previous(), e.state()), e));
    for (int[] z : sequences()) {
      energy(z, 1, length).ifPresent(energy -> paths.add(new Path(z, energy)));
    }
  }

  private double value(Random random, double size, double forbidden) {
    if (random.nextDouble() < forbidden) {
      return weights ? 0 : Double.NEGATIVE_INFINITY;
    }
    if (weights) {
      return (1 + random.nextInt(20)) / 10.0 * (size == 1e300 && random.nextBoolean() ? 1e-300 : 1);
    }
    double small = (random.nextInt(41) - 20) / 10.0;
    double large = (random.nextInt(3) - 1) * size;
    return large == 0 || size > 1000 ? (large == 0 ? small : large) : large + small;
  }

  public Trial trial(NodeDefinition node) {
    return Trial.of(node)
        .table(ChainSettings.POTENTIALS, lines().toArray(String[]::new))
        .set("length", "" + length)
        .set("cyclic", "" + cyclic);
  }

  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    lines.add("Position,Lag,Previous state,State," + (weights ? "Weight" : "Potential"));
    for (Entry entry : entries) {
      String position = entry.position() == 0 ? "" : "" + entry.position();
      String pair = entry.lag() == 0 ? "," : entry.lag() + "," + entry.previous();
      lines.add(position + "," + pair + "," + entry.state() + "," + entry.value());
    }
    return lines;
  }

  public boolean isMarkov() {
    return !cyclic && entries.stream().allMatch(entry -> entry.lag() < 2);
  }

  public List<Path> paths() {
    return paths;
  }

  /** The position that stands so many before another, round the ring. */
  public int before(int position, int lag) {
    return Math.floorMod(position - lag - 1, length) + 1;
  }

  /** Every sequence, allowed or not. */
  public List<int[]> sequences() {
    List<int[]> all = new ArrayList<>();
    for (int number = 0; number < Math.pow(states, length); number++) {
      int[] z = new int[length + 1];
      for (int t = 1, rest = number; t <= length; t++, rest /= states) {
        z[t] = rest % states;
      }
      all.add(z);
    }
    return all;
  }

  /** The sum of the potentials that end at these positions; empty where one forbids. */
  public Optional<BigDecimal> energy(int[] z, int from, int to) {
    BigDecimal sum = BigDecimal.ZERO;
    for (int t = from; t <= to; t++) {
      for (int lag = 0; lag <= (cyclic ? 3 : Math.min(3, t - 1)); lag++) {
        int previous = lag == 0 ? 0 : z[before(t, lag)];
        List<Entry> found = new ArrayList<>();
        find(0, lag, previous, z[t]).ifPresent(found::add);
        find(t, lag, previous, z[t]).ifPresent(found::add);
        if (found.isEmpty() && mustBeListed(t, lag)) {
          return Optional.empty();
        }
        for (Entry entry : found) {
          double potential = weights ? Math.log(entry.value()) : entry.value();
          if (Double.isInfinite(potential)) {
            return Optional.empty();
          }
          sum = sum.add(new BigDecimal(potential));
        }
      }
    }
    return Optional.of(sum);
  }

  private boolean mustBeListed(int position, int lag) {
    return weights
        && lag > 0
        && entries.stream()
            .anyMatch(
                e -> e.lag() == lag && (lag == 1 || e.position() == 0 || e.position() == position));
  }

  private Optional<Entry> find(int position, int lag, int previous, int state) {
    return Optional.ofNullable(byKey.get(List.of(position, lag, previous, state)));
  }

  private static Optional<Total> total(List<BigDecimal> energies) {
    return energies.stream()
        .max(BigDecimal::compareTo)
        .map(
            top ->
                new Total(
                    top,
                    Math.log(
                        energies.stream()
                            .mapToDouble(energy -> Math.exp(energy.subtract(top).doubleValue()))
                            .sum())));
  }

  private Optional<Total> total(Predicate<int[]> event) {
    return total(paths.stream().filter(path -> event.test(path.z())).map(Path::energy).toList());
  }

  public static double logSum(List<BigDecimal> energies) {
    return total(energies)
        .map(total -> total.top().doubleValue() + total.rest())
        .orElse(Double.NEGATIVE_INFINITY);
  }

  public double logZ() {
    return logSum(paths.stream().map(Path::energy).toList());
  }

  /** NaN where what is given is impossible. */
  public double logProbability(Predicate<int[]> event, Predicate<int[]> given) {
    return total(given)
        .map(
            whole ->
                total(event.and(given))
                    .map(
                        part ->
                            part.top().subtract(whole.top()).doubleValue()
                                + (part.rest() - whole.rest()))
                    .orElse(Double.NEGATIVE_INFINITY))
        .orElse(Double.NaN);
  }

  /** The log probability of each of the paths. */
  public double[] logProbabilities() {
    Total all = total(z -> true).orElseThrow();
    return paths.stream()
        .mapToDouble(path -> path.energy().subtract(all.top()).doubleValue() - all.rest())
        .toArray();
  }

  @Override
  public String toString() {
    return "length " + length + ", cyclic " + cyclic + "\n" + String.join("\n", lines());
  }
}
