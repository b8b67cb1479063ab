package org.gibbsblocks.core.ising.adequacy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.moment.StandardDeviation;
import org.gibbsblocks.core.adequacy.Check;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Run;

/**
 * For questionnaires: the share of each answer, the respondents with each sum score and the scores'
 * standard deviation, and the mean product of the standardised answers to each pair of items (their
 * correlation) and to triples (their co-skewness). Unordered answers are standardised as vectors of
 * indicators, and their score counts the respondent's most frequent answer.
 */
public final class ItemStatistics implements CheckedStatistics {
  /** Enough for every triple of 20 items, each of which is met three times. */
  private static final int MOST_TRIPLES = 3500;

  private static final String WORK = "Listing the pairs of items";

  private final ModelSimulation data;
  private final List<int[]> itemOfSite;
  private final int items;
  private final int respondents;
  private final int states;
  private final int firstShown;
  private final int indicators;
  private final int[] answers;
  private final List<Product> products = new ArrayList<>();
  private final List<Check> checks = new ArrayList<>();

  /** Two or three items, and how many respondents answered them all. */
  private record Product(int[] items, int respondents) {}

  /** {@code itemOfSite} gives, for each cohort, its sites' places among the names. */
  public ItemStatistics(
      ModelSimulation data,
      List<int[]> itemOfSite,
      List<String> names,
      List<String> stateNames,
      Run run) {
    this.data = data;
    this.itemOfSite = itemOfSite;
    items = names.size();
    respondents = data.observed().length;
    Spins spins = data.model(0).spins();
    states = spins.states();
    firstShown = states == 2 ? 1 : 0;
    indicators = spins.pairPotential().ordersStates(states) ? 1 : states;
    run.claim(150.0 * items * items + scratchBytes(), WORK, "Use fewer items.");
    List<BitSet> answered = Arrays.stream(byItem(data.observed())).map(this::present).toList();
    answers = answered.stream().mapToInt(BitSet::cardinality).toArray();
    for (int item = 0; item < items; item++) {
      for (String state : stateNames.subList(firstShown, states)) {
        String answer = names.get(item) + " = " + state;
        checks.add(new Check(Check.Kind.PREVALENCE, answer, Double.NaN, share(1, item)));
      }
    }
    for (int score = 0; score <= highestScore(); score++) {
      checks.add(new Check(Check.Kind.SUM_SCORE, "", score, 1));
    }
    checks.add(Check.of(Check.Kind.SUM_SCORE_SPREAD, ""));
    for (int first = 0; first < items; first++) {
      run.checkCancelled();
      for (int second = first + 1; second < items; second++) {
        addProduct(Check.Kind.PAIR, new int[] {first, second}, answered, names);
      }
    }
    triples().forEach(triple -> addProduct(Check.Kind.TRIPLE, triple, answered, names));
  }

  @Override
  public List<Check> checks() {
    return checks;
  }

  @Override
  public double scratchBytes() {
    return (double) respondents * ((items + 1) * (1 + 8.0 * indicators) + 8);
  }

  @Override
  public double seconds() {
    return 1e-9 * products.size() * respondents * indicators;
  }

  @Override
  public double[] of(byte[][] samples) {
    DoubleStream.Builder all = DoubleStream.builder();
    byte[][] columns = byItem(samples);
    double[][] standard = new double[items][];
    for (int item = 0; item < items; item++) {
      double[] shares = shares(columns[item], item);
      Arrays.stream(shares).skip(firstShown).forEach(all);
      standard[item] = standardised(columns[item], shares);
    }
    double[] scores = Arrays.stream(samples).mapToDouble(this::score).toArray();
    double[] histogram = new double[highestScore() + 1];
    Arrays.stream(scores).forEach(score -> histogram[(int) score]++);
    Arrays.stream(histogram).forEach(all);
    all.add(new StandardDeviation().evaluate(scores));
    double[] ones = new double[respondents * indicators];
    Arrays.fill(ones, 1);
    for (Product product : products) {
      int[] of = product.items;
      double[] third = of.length == 2 ? ones : standard[of[2]];
      all.add(sumOfProducts(standard[of[0]], standard[of[1]], third) / product.respondents);
    }
    return all.build().toArray();
  }

  private void addProduct(Check.Kind kind, int[] of, List<BitSet> answered, List<String> names) {
    BitSet complete = (BitSet) answered.get(of[0]).clone();
    Arrays.stream(of).forEach(item -> complete.and(answered.get(item)));
    if (!complete.isEmpty()) {
      products.add(new Product(of, complete.cardinality()));
      String name = Arrays.stream(of).mapToObj(names::get).collect(Collectors.joining(" - "));
      checks.add(Check.of(kind, name));
    }
  }

  /** Each item with any two of the items that the model ties to it most strongly. */
  private Set<int[]> triples() {
    double[][] ties = new double[items][items];
    for (int cohort = 0; cohort < data.cohorts(); cohort++) {
      IsingModel model = data.model(cohort);
      for (int edge = 0; edge < model.graph().edges(); edge++) {
        int a = itemOfSite.get(cohort)[model.graph().source(edge)];
        int b = itemOfSite.get(cohort)[model.graph().target(edge)];
        ties[a][b] = Math.max(ties[a][b], Math.abs(model.couplings()[edge]));
        ties[b][a] = ties[a][b];
      }
    }
    long partners = Math.max(2, (long) (0.5 + Math.sqrt(0.25 + 2.0 * MOST_TRIPLES / items)));
    Set<int[]> triples = new TreeSet<>(Arrays::compare);
    for (int item = 0; item < items; item++) {
      int own = item;
      List<Integer> closest =
          IntStream.range(0, items)
              .filter(other -> other != own)
              .boxed()
              .sorted(Comparator.comparingDouble(other -> -ties[own][other]))
              .limit(partners)
              .toList();
      for (int i = 0; i < closest.size(); i++) {
        for (int other : closest.subList(0, i)) {
          triples.add(IntStream.of(item, closest.get(i), other).sorted().toArray());
        }
      }
    }
    return triples;
  }

  private byte[][] byItem(byte[][] samples) {
    byte[][] columns = new byte[items][respondents];
    Arrays.stream(columns).forEach(column -> Arrays.fill(column, (byte) IsingModel.FREE));
    for (int sample = 0; sample < respondents; sample++) {
      int[] item = itemOfSite.get(data.cohortOf(sample));
      for (int site = 0; site < item.length; site++) {
        columns[item[site]][sample] = samples[sample][site];
      }
    }
    return columns;
  }

  private BitSet present(byte[] column) {
    BitSet present = new BitSet();
    IntStream.range(0, respondents).filter(k -> column[k] != IsingModel.FREE).forEach(present::set);
    return present;
  }

  private double share(int count, int item) {
    return count / (double) Math.max(1, answers[item]);
  }

  private double[] shares(byte[] column, int item) {
    int[] counts = new int[states + 1];
    for (byte state : column) {
      counts[state + 1]++;
    }
    return Arrays.stream(counts).skip(1).mapToDouble(count -> share(count, item)).toArray();
  }

  /** Mean 0 and variance 1 over those who answered. A gap is 0, as is all of a constant item. */
  private double[] standardised(byte[] column, double[] shares) {
    double[][] centred = new double[indicators][states + 1];
    double mean = IntStream.range(0, states).mapToDouble(state -> state * shares[state]).sum();
    double variance = 0;
    for (int k = 0; k < indicators; k++) {
      for (int state = 0; state < states; state++) {
        double value = indicators == 1 ? state - mean : (state == k ? 1 : 0) - shares[k];
        centred[k][state + 1] = value;
        variance += shares[state] * value * value;
      }
    }
    double scale = variance > 0 ? 1 / Math.sqrt(variance) : 0;
    double[] standard = new double[respondents * indicators];
    for (int k = 0; k < indicators; k++) {
      for (int sample = 0; sample < respondents; sample++) {
        standard[k * respondents + sample] = scale * centred[k][column[sample] + 1];
      }
    }
    return standard;
  }

  private int highestScore() {
    return indicators == 1 ? items * (states - 1) : items;
  }

  private int score(byte[] sample) {
    int[] counts = new int[states + 1];
    for (byte state : sample) {
      counts[state + 1]++;
    }
    int score = 0;
    for (int state = 0; state < states; state++) {
      int count = counts[state + 1];
      score = indicators == 1 ? score + state * count : Math.max(score, count);
    }
    return score;
  }

  /** Two running sums, as one would have to wait for each addition. */
  private static double sumOfProducts(double[] a, double[] b, double[] c) {
    int last = a.length - 1;
    double even = last % 2 == 0 ? a[last] * b[last] * c[last] : 0;
    double odd = 0;
    for (int k = 0; k < last; k += 2) {
      even += a[k] * b[k] * c[k];
      odd += a[k + 1] * b[k + 1] * c[k + 1];
    }
    return even + odd;
  }
}
