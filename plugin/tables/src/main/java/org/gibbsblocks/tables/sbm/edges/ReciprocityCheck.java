package org.gibbsblocks.tables.sbm.edges;

import java.util.function.IntFunction;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.settings.About;

/** Counts the pairs that are listed in one direction and in both, to tell the kind of network. */
final class ReciprocityCheck {
  private final IntFunction<String> names;
  private String oneWay = "";
  private String mirrored = "";
  private String unequal = "";

  ReciprocityCheck(IntFunction<String> names) {
    this.names = names;
  }

  void add(DyadIndex.Dyad dyad) {
    DyadIndex.Arc up = dyad.up;
    DyadIndex.Arc down = dyad.down;
    if (up.unobserved || down.unobserved || (up.weight == 0 && down.weight == 0)) {
      return;
    }
    if (!up.listed || !down.listed) {
      oneWay = oneWay.isEmpty() ? describe(dyad, "row " + (up.listed ? up : down).row) : oneWay;
    } else if (up.weight == down.weight) {
      mirrored = mirrored.isEmpty() ? describeBoth(dyad) : mirrored;
    } else {
      unequal = unequal.isEmpty() ? describeBoth(dyad) : unequal;
    }
  }

  /** Adds what another layer shows. */
  void add(ReciprocityCheck other) {
    oneWay = oneWay.isEmpty() ? other.oneWay : oneWay;
    mirrored = mirrored.isEmpty() ? other.mirrored : mirrored;
    unequal = unequal.isEmpty() ? other.unequal : unequal;
  }

  /** Whether every edge is there twice, once from each end. */
  boolean isMirrored() {
    return oneWay.isEmpty() && unequal.isEmpty();
  }

  /** Whether the two directions of some pair have to be combined into one edge. */
  boolean isMixed() {
    return !isMirrored() && !(mirrored + unequal).isEmpty();
  }

  Refusal question(About kindSetting, boolean layered) {
    String evidence =
        unequal.isEmpty()
            ? mirrored + " are listed in both directions, but " + oneWay + " in one"
            : unequal + " have different weights in the two directions";
    return kindSetting.refusal(
        "is needed: is the network directed or undirected? In the edges table "
            + evidence
            + ". Set it to directed, or to undirected to combine the two directions."
            + (layered
                ? " It holds for all layers: beside a directed layer, list each edge of an undirected one in both directions."
                : ""));
  }

  private String describeBoth(DyadIndex.Dyad dyad) {
    return describe(dyad, "rows " + dyad.up.row + " and " + dyad.down.row);
  }

  private String describe(DyadIndex.Dyad dyad, String rows) {
    return String.format(
        "%s and %s (%s)",
        Names.quote(names.apply(dyad.low)), Names.quote(names.apply(dyad.high)), rows);
  }
}
