package org.gibbsblocks.tables.chain.learner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.Trial.Ran;
import org.gibbsblocks.tables.chain.ChainSettings;
import org.gibbsblocks.tables.chain.normaliser.ChainNormaliserNode;

/** Sequences as words, with a letter for each state and _ for a gap. */
final class Learning {
  private Learning() {}

  static Trial of(String kind, List<String> words) {
    return Trial.of(new ChainLearnerNode())
        .table(LearnerSettings.SEQUENCES, lines(words))
        .set("kind", kind);
  }

  static String[] lines(List<String> words) {
    List<String> lines = new ArrayList<>(List.of("Sequence,Position,State"));
    for (int i = 0; i < words.size(); i++) {
      for (int t = 0; t < words.get(i).length(); t++) {
        lines.add(i + "," + (t + 1) + "," + words.get(i).substring(t, t + 1).replace("_", ""));
      }
    }
    return lines.toArray(String[]::new);
  }

  /** Letters that tend to repeat. */
  static List<String> random(
      Random random, int states, int count, IntSupplier length, double gaps) {
    List<String> words = new ArrayList<>();
    while (words.size() < count) {
      StringBuilder word = new StringBuilder();
      for (int left = length.getAsInt(), state = random.nextInt(states); left > 0; left--) {
        state = random.nextInt(3) == 0 ? state : random.nextInt(states);
        word.append(random.nextDouble() < gaps ? '_' : (char) ('a' + state));
      }
      words.add(word.toString());
    }
    return words;
  }

  /** Every word that agrees with this one outside its gaps. */
  static List<String> completions(String word, int states) {
    return word.indexOf('_') < 0
        ? List.of(word)
        : IntStream.range(0, states)
            .mapToObj(z -> completions(word.replaceFirst("_", "" + (char) ('a' + z)), states))
            .flatMap(List::stream)
            .toList();
  }

  /** The sum of each sequence's last Log prefix probability, with no setting touched. */
  static double scored(Ran learnt, List<String> words) {
    Ran ran =
        Trial.of(new ChainNormaliserNode())
            .table(ChainSettings.POTENTIALS, learnt.table("potentials"))
            .table(ChainNormaliserNode.SEQUENCES, lines(words))
            .run();
    assertThat(ran.report().warnings()).isEmpty();
    Map<String, Double> last = new HashMap<>();
    List<String> names = ran.texts("scores", "Sequence");
    double[] logs = ran.numbers("scores", "Log prefix probability");
    IntStream.range(0, logs.length).forEach(row -> last.put(names.get(row), logs[row]));
    return last.values().stream().mapToDouble(Double::doubleValue).sum();
  }
}
