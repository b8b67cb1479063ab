package org.gibbsblocks.tables.ising.sampler;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.states.StateCoding;
import org.gibbsblocks.tables.ising.states.StateLabels;
import org.gibbsblocks.tables.ising.states.StateSpec;
import org.gibbsblocks.tables.ising.states.ValueCodes;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.read.ColumnRoles;

/** What the sampler reads from the sites table beside the places: states, and cells to repeat. */
final class SiteValues {
  private static final long CLAIM_STEP = 4 << 20;

  private final Job job;
  private final StateSpec states;
  private final ValueCodes codes = new ValueCodes("Or choose another column.");
  private final Optional<Field> fixedField;
  private final Optional<Field> observedField;
  private final List<Field> carriedFields;
  private final MemoryTable carried;
  private final byte[] fixed;
  private final byte[] observed;
  private int rows;
  private long claimed = CLAIM_STEP / 64;

  SiteValues(ModelSpec model, List<Field> carriedFields, ColumnRoles roles, Job job) {
    this.job = job;
    this.carriedFields = carriedFields;
    states = model.states();

    boolean needsRing =
        model.sites().boundary() == Boundary.FIXED
            && job.get(IsingSamplerSettings.BOUNDARY_VALUE).isEmpty();
    model.fitted().remindOfValue(roles, IsingSamplerSettings.VALUE_COLUMN);
    observedField =
        needsRing
            ? roles.find(IsingSamplerSettings.VALUE_COLUMN).map(model.fitted()::withCodes)
            : Optional.empty();
    // One column may hold both the ring and the other sites.
    Optional<Field> held = roles.stated(IsingSamplerSettings.FIXED_COLUMN);
    held.filter(roles.unused()::contains).ifPresent(field -> roles.assign("Held value", field));
    fixedField = held.map(model.fitted()::withCodes);
    carried = new MemoryTable(new Schema(carriedFields.stream().map(Field::column).toList()));
    long bound = job.input(SamplerPorts.SITES).rowBound();
    job.run().claim(2.0 * bound, "Reading the sites table", SamplingInput.SMALLER);
    fixed = new byte[Math.toIntExact(bound)];
    observed = new byte[fixed.length];
  }

  void add(Row row) {
    fixed[rows] = code(fixedField, row);
    observed[rows++] = code(observedField, row);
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

  /** Once all rows are read: settles which value is which state, and gives their labels. */
  StateLabels decode() {
    List<Field> fields = Stream.concat(fixedField.stream(), observedField.stream()).toList();
    StateCoding coding =
        codes.coding(fields, states, job.get(IsingSamplerSettings.POSITIVE_VALUE), true, job);
    for (int row = 0; row < rows; row++) {
      fixed[row] = coding.state(fixed[row]);
      observed[row] = coding.state(observed[row]);
    }
    if (states.takesManyStates()) {
      return coding.labels();
    }
    // Sites that are all held at 1 don't say what the other state is called.
    StateLabels own = states.resolve();
    boolean alike =
        Arrays.stream(coding.stateOfCode())
            .filter(state -> state != ValueCodes.MISSING)
            .allMatch(state -> own.names().get(state).equals(coding.labels().names().get(state)));
    return alike ? own : coding.labels();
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

  private byte code(Optional<Field> field, Row row) {
    return field.isPresent() ? codes.read(field.get(), row) : ValueCodes.MISSING;
  }
}
