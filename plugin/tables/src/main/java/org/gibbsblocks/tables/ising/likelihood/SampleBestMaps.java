package org.gibbsblocks.tables.ising.likelihood;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.best.BestMap;
import org.gibbsblocks.core.ising.best.BestMapSearch;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.ising.dataset.Dataset;
import org.gibbsblocks.tables.ising.dataset.Dataset.Sample;

/**
 * The most probable configuration of each sample, given its observed values.
 *
 * @param exponent of all samples, each as often as its frequency
 * @param proved for all samples
 */
record SampleBestMaps(List<byte[]> states, double exponent, boolean proved) {
  /** What is kept of a {@link BestMap}, in a quarter of its room. */
  private record Found(byte[] states, double exponent, boolean proved) {}

  /** {@code summedExactly} says that the missing sites were within the exact width. */
  static SampleBestMaps of(
      Dataset data, List<Family> families, double[] parameters, boolean summedExactly, Run run) {
    List<Sample> samples = data.samples();
    BestMapSearch search = summedExactly ? BestMapSearch.thorough() : BestMapSearch.quick();
    Map<Integer, List<Integer>> byDesign =
        IntStream.range(0, samples.size())
            .boxed()
            .collect(Collectors.groupingBy(k -> samples.get(k).design()));
    Found[] found = new Found[samples.size()];
    for (int design = 0; design < families.size(); design++) {
      IsingModel model = families.get(design).model(parameters);
      Map<ByteBuffer, Found> known = new HashMap<>();
      for (int k : Objects.requireNonNull(byDesign.get(design))) {
        run.checkCancelled();
        found[k] =
            known.computeIfAbsent(
                ByteBuffer.wrap(samples.get(k).states()),
                pattern -> find(search, model, samples.get(k).states(), run));
      }
    }
    List<byte[]> states = new ArrayList<>();
    double exponent = 0;
    for (Found own : found) {
      exponent += (double) samples.get(states.size()).frequency() * own.exponent;
      states.add(own.states);
    }
    return new SampleBestMaps(states, exponent, Arrays.stream(found).allMatch(Found::proved));
  }

  private static Found find(BestMapSearch search, IsingModel model, byte[] observed, Run run) {
    int[] held = new int[observed.length];
    Arrays.setAll(held, site -> observed[site]);
    BestMap best = search.find(model, held, run);
    byte[] states = new byte[held.length];
    for (int site = 0; site < states.length; site++) {
      states[site] = (byte) best.states()[site];
    }
    return new Found(states, best.exponent(), best.proved());
  }
}
