package org.gibbsblocks.tables.chain.learner;

import java.util.List;
import java.util.stream.Stream;
import org.gibbsblocks.core.chain.learn.GibbsFit;
import org.gibbsblocks.core.chain.learn.ProbabilityEstimate;
import org.gibbsblocks.tables.chain.ChainExtent;
import org.gibbsblocks.tables.chain.EarlierStates;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.TableWriter;

/** Writes a fitted chain as the potentials table that the other chain nodes read. */
record PotentialsWriter(TableWriter out, ChainExtent extent, boolean cyclic) {
  /** The place of a row that holds at every position. */
  static final int EVERYWHERE = -1;

  static final List<Column> PROBABILITY =
      Stream.of("Probability", "Count", "Lower", "Upper").map(Column::real).toList();

  private static final List<Column> POTENTIAL =
      Stream.of("Potential", "Std. error", "Count", "Lower", "Upper").map(Column::real).toList();

  static Schema columns(boolean gibbs, Column position, Column state) {
    Column reach = gibbs ? Column.integer("Lag") : Column.text("Earlier states");
    return Schema.of(position, reach, state.named("Previous state"), state)
        .plus(gibbs ? POTENTIAL : PROBABILITY)
        .plus(ChainExtent.Columns.WRITTEN);
  }

  static TableWriter write(ProbabilityEstimate estimate, TableWriter out) {
    return out.real(estimate.value())
        .real(estimate.count())
        .realOrMissing(estimate.lower())
        .realOrMissing(estimate.upper());
  }

  /**
   * One probability.
   *
   * @param place the position, counted from 0
   * @param context the states before, the oldest first
   */
  void probability(int place, List<String> context, String state, ProbabilityEstimate estimate) {
    int last = context.size() - 1;
    begin(place)
        .text(EarlierStates.join(context.subList(0, Math.max(0, last))))
        .text(last < 0 ? "" : context.get(last))
        .text(state);
    write(estimate, out);
    end();
  }

  void potential(GibbsFit.Potential potential, List<String> names) {
    begin(potential.position());
    if (potential.lag() == 0) {
      out.missing().missing();
    } else {
      out.whole(potential.lag()).text(names.get(potential.previous()));
    }
    double margin = ProbabilityEstimate.Z * potential.error();
    out.text(names.get(potential.state()))
        .real(potential.value())
        .realOrMissing(potential.error())
        .real(potential.count())
        .realOrMissing(potential.value() - margin)
        .realOrMissing(potential.value() + margin);
    end();
  }

  private TableWriter begin(int place) {
    return place < 0 ? out.missing() : out.whole(extent.first() + place);
  }

  private void end() {
    out.whole(extent.first()).whole(extent.length()).flag(cyclic).endRow();
  }
}
