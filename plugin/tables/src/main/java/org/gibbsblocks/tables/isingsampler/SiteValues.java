package org.gibbsblocks.tables.isingsampler;

import java.util.List;
import java.util.Optional;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.ising.ModelSpec;
import org.gibbsblocks.tables.ising.StateLabels;
import org.gibbsblocks.tables.node.Job;

/** What the sampler reads from the sites table beside the places: states, and cells to repeat. */
final class SiteValues {
  private static final long CLAIM_STEP = 4 << 20;

  private final Job job;
  private final StateLabels labels;
  private final Optional<Field> fixedField;
  private final Optional<Field> observedField;
  private final List<Field> carriedFields;
  private final MemoryTable carried;
  private final byte[] fixed;
  private final byte[] observed;
  private int rows;
  private long claimed = CLAIM_STEP / 64;

  SiteValues(ModelSpec model, List<Field> carriedFields, Job job) {
    this.job = job;
    this.carriedFields = carriedFields;
    labels = model.states().resolve();
    Header header = job.headers().get(SamplerPorts.SITES);
    fixedField = SamplerSettings.FIXED_COLUMN.find(job.headers(), job.settings());
    boolean needsRing =
        model.sites().boundary() == Boundary.FIXED
            && job.get(SamplerSettings.BOUNDARY_VALUE).isEmpty();
    observedField =
        needsRing
            ? header.find(model.valueColumn()).or(() -> header.find("Value"))
            : Optional.empty();
    carried = new MemoryTable(new Schema(carriedFields.stream().map(Field::column).toList()));
    long bound = job.input(SamplerPorts.SITES).rowBound();
    job.run().claim(2.0 * bound, "Reading the sites table", Scene.SMALLER);
    fixed = new byte[Math.toIntExact(bound)];
    observed = new byte[fixed.length];
  }

  void add(Row row) {
    fixed[rows] = state(fixedField, row);
    observed[rows++] = state(observedField, row);
    if (!carriedFields.isEmpty()) {
      for (; carried.bytes() > claimed; claimed += CLAIM_STEP) {
        job.run()
            .claim(
                (double) CLAIM_STEP,
                "Holding the sites table",
                "Remove the columns that are not covariates.");
      }
      carried.add(carriedFields.stream().map(field -> field.cell(row)).toArray(Cell[]::new));
    }
  }

  StateLabels labels() {
    return labels;
  }

  MemoryTable carried() {
    return carried;
  }

  /** The row's state in the fixed column, or {@link IsingModel#FREE}. */
  int fixed(int row) {
    return fixed[row];
  }

  /** The row's observed state, which is read only for a fixed boundary. */
  int observed(int row) {
    return observed[row];
  }

  private byte state(Optional<Field> field, Row row) {
    return (byte) (field.isPresent() ? labels.read(field.get(), row) : IsingModel.FREE);
  }
}
