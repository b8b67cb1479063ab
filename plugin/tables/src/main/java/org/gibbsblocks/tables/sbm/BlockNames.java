package org.gibbsblocks.tables.sbm;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.tables.data.Keys;

/** The labels of the blocks on each side, and the numbers that outputs give them. */
public final class BlockNames {
  private static final Pattern NUMBER = Pattern.compile("0|-?[1-9]\\d{0,8}");

  private final SideSizes shape;
  private final List<String> labels = new ArrayList<>();
  private final List<Integer> numbers = new ArrayList<>();
  private final List<Map<String, Integer>> indices = new ArrayList<>();

  /** Orders distinct labels. Whole numbers keep their value; other labels are numbered from 1. */
  public BlockNames(Collection<String> sources, Collection<String> targets) {
    shape = new SideSizes(sources.size(), targets.size());
    for (Collection<String> side : List.of(sources, targets)) {
      int first = labels.size();
      boolean numbered = side.stream().allMatch(NUMBER.asMatchPredicate());
      for (String label : side.stream().sorted(Keys.ORDER).toList()) {
        labels.add(label);
        numbers.add(numbered ? Integer.parseInt(label) : labels.size() - first);
      }
      indices.add(
          IntStream.range(first, labels.size())
              .boxed()
              .collect(Collectors.toMap(labels::get, Function.identity())));
    }
  }

  /** Blocks numbered from 1 on each side. */
  public static BlockNames counting(SideSizes shape) {
    return new BlockNames(upTo(shape.sources()), upTo(shape.targets()));
  }

  private static List<String> upTo(int count) {
    return IntStream.rangeClosed(1, count).mapToObj(Integer::toString).toList();
  }

  public SideSizes shape() {
    return shape;
  }

  /** The index of a block, or -1. */
  public int find(int side, String label) {
    return indices.get(side).getOrDefault(label, -1);
  }

  public String label(int block) {
    return labels.get(block);
  }

  public int number(int block) {
    return numbers.get(block);
  }
}
