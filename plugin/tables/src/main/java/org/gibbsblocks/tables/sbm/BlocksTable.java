package org.gibbsblocks.tables.sbm;

import java.util.List;
import java.util.Optional;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.uncertainty.Interval;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.sbm.terms.Covariate;
import org.gibbsblocks.tables.sbm.terms.LayerNames;

/**
 * A block model as its table has it: one row for each layer and pair of blocks.
 *
 * @param sizes the nodes of each block, where they are known
 * @param correction whether degrees are corrected for, where the table says so
 * @param readAs the law that was named for a degree-corrected fit, which decides how weights and
 *     repeated edges are read
 * @param unobservedPairs how many pairs the fit left out
 * @param intervals of a fit's connectivities, by layer; none for a model that was read
 */
public record BlocksTable(
    Law law,
    List<BlockModel> layers,
    LayerNames layerNames,
    List<Covariate> covariates,
    BlockNames names,
    Optional<int[]> sizes,
    Optional<Boolean> correction,
    Optional<Law> readAs,
    long unobservedPairs,
    List<Interval[][]> intervals) {
  private static final Schema SCHEMA =
      Schema.of(
          Column.integer("Source block"),
          Column.integer("Target block"),
          Column.real("Connectivity"),
          Column.real("Variance"),
          Column.real("Presence probability"),
          Column.real("Source proportion"),
          Column.real("Target proportion"),
          Column.integer("Source size"),
          Column.integer("Target size"),
          Column.text("Law"),
          Column.text("Network"),
          Column.flag("Degree corrected"),
          Column.text("Edges read as"),
          Column.real("Std. error"),
          Column.real("Lower"),
          Column.real("Upper"),
          Column.longInteger("Unobserved pairs"));

  /** With the columns for a layer, if any, and for these covariates. */
  public static Schema schema(Optional<Column> layer, List<String> covariates) {
    return SCHEMA
        .plus(layer.stream().toList())
        .plus(covariates.stream().flatMap(name -> Covariate.columns(name).stream()).toList());
  }

  /** The first layer's model. All layers have its kind, law, blocks and proportions. */
  public BlockModel model() {
    return layers.get(0);
  }

  public List<Covariate> nodeCovariates() {
    return covariates.stream().filter(each -> each.kind() != Covariate.Kind.PAIR).toList();
  }

  public boolean degreeCorrected() {
    return correction.orElse(false);
  }

  /** The law by which edges are read for this model; empty where their values decide. */
  public Optional<Law> lawOfEdges() {
    return degreeCorrected() && law == Law.POISSON ? readAs : Optional.of(law);
  }

  /**
   * Writes a fit, which has its sizes and intervals. An undirected pair of blocks comes in both
   * orders.
   */
  public void write(TableWriter out, boolean withLayer) {
    for (int layer = 0; layer < layers.size(); layer++) {
      write(layer, out, withLayer);
    }
  }

  private void write(int layer, TableWriter out, boolean withLayer) {
    BlockModel model = layers.get(layer);
    int[] counts = sizes.orElseThrow();
    String lawName = Option.idOf(law);
    String kindName = Option.idOf(model.kind());
    for (int source = 0; source < model.blocks().sources(); source++) {
      for (int target = model.firstTarget(); target < model.blocks().total(); target++) {
        Connection connection = model.between(source, target);
        out.whole(names.number(source)).whole(names.number(target));
        out.real(connection.connectivity());
        out.realOrMissing(connection.variance()).realOrMissing(connection.presence());
        out.real(model.proportion(source)).real(model.proportion(target));
        out.whole(counts[source]).whole(counts[target]);
        out.text(lawName).text(kindName).flag(degreeCorrected());
        out.text(readAs.map(Option::idOf).orElse(""));
        Interval interval = intervals.get(layer)[source][target - model.firstTarget()];
        out.realOrMissing(interval.error());
        out.realOrMissing(interval.lower()).realOrMissing(interval.upper()).whole(unobservedPairs);
        if (withLayer) {
          out.text(layerNames.name(layer));
        }
        covariates.forEach(covariate -> covariate.write(out));
        out.endRow();
      }
    }
  }
}
