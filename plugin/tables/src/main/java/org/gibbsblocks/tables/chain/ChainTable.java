package org.gibbsblocks.tables.chain;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.gibbsblocks.core.chain.model.GibbsChain;
import org.gibbsblocks.core.chain.model.PotentialScale;
import org.gibbsblocks.core.chain.model.TransitionLaws;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.input.MissingValues;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.read.KeyIndex;

/** The chain that a potentials table and the settings describe, with the names of its states. */
public record ChainTable(
    GibbsChain chain, PotentialScale scale, KeyIndex states, List<String> names) {
  /** Reads a chain. The {@code observed} positions are its extent where nothing else gives one. */
  public static ChainTable read(Job job, ChainExtent.Observed observed, Run run) {
    InPort port = ChainSettings.POTENTIALS;
    PotentialRows rows = PotentialRows.read(job.input(port), job.roles(port), run);
    List<String> names = rows.names();
    refuseNoDataWord(names, job);
    boolean cyclic = job.get(ChainSettings.CYCLIC) || rows.statedExtent().cyclic();
    ChainExtent extent = ChainExtent.of(rows, observed, cyclic, job.settings());
    if (job.get(ChainSettings.LENGTH).isEmpty() && rows.statedExtent().length().isEmpty()) {
      warnOfGuessedExtent(rows, extent, job);
    }
    GibbsChain chain =
        new GibbsChain(names.size(), extent.first(), extent.length(), cyclic, rows.terms(run));
    PotentialScale scale = ScaleGuess.of(rows, chain, job, run);
    if (!scale.isLogarithmic()) {
      rows.refuseNegative();
    }
    if (scale.isMarkov()) {
      chain = TransitionLaws.of(chain, scale, state -> Names.quote(names.get(state)), run);
    } else if (scale == PotentialScale.WEIGHTS) {
      chain = chain.with(chain.terms().asWeights());
    }
    chain
        .terms()
        .firstPartialLaw(chain.states())
        .ifPresent(
            position ->
                job.warn(
                    "The states that are not listed at position "
                        + position
                        + " keep the weight 1. To rule them out, list them with 0."));
    warnOfLookalikes(rows.states().keys(), job);
    return new ChainTable(chain, scale, rows.states(), names);
  }

  // A cross table of data with gaps has a row and a column for them.
  private static void refuseNoDataWord(List<String> states, Job job) {
    List<String> words =
        states.stream().filter(name -> !Double.isFinite(Numbers.parse(name, '.'))).toList();
    if (words.size() == 1 && states.size() > 2 && MissingValues.meansNoNumber(words.get(0))) {
      throw job.headers()
          .get(ChainSettings.POTENTIALS)
          .refusal(
              Names.quote(words.get(0))
                  + " among numbered states looks like a code for no value. Remove its rows or, if"
                  + " it is a state, rename it.");
    }
  }

  private static void warnOfGuessedExtent(PotentialRows rows, ChainExtent extent, Job job) {
    if (IntStream.range(0, rows.count()).allMatch(row -> rows.position(row) < extent.last())) {
      job.warn(
          String.format(
              Locale.ROOT,
              "The chain runs from %d to %d, as the sequences do. Set length for another.",
              extent.first(),
              extent.last()));
    } else if (extent.length() == 1
        && IntStream.range(0, rows.count()).anyMatch(row -> rows.reach(row) > 0)) {
      job.warn("The chain has one position, as no other is given. Set length for a longer one.");
    }
  }

  /** Short names, such as the genotypes Aa and AA, differ in case on purpose. */
  public static void warnOfLookalikes(List<String> states, Job job) {
    Map<String, String> seen = new HashMap<>();
    for (String state : states) {
      String plain = Normalizer.normalize(state, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
      String twin = seen.put(plain.replaceFirst("\\.$", ""), state);
      if (twin != null && state.length() > 2) {
        job.warn(
            Names.quote(twin)
                + " and "
                + Names.quote(state)
                + " are two states. If they are one, spell them alike.");
        return;
      }
    }
  }

  public ChainExtent extent() {
    return new ChainExtent(chain.first(), chain.last());
  }

  public String name(int state) {
    return names.get(state);
  }
}
