package org.gibbsblocks.tables.isingsampler;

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
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.ising.Coding;
import org.gibbsblocks.tables.ising.ModelSpec;
import org.gibbsblocks.tables.ising.StateLabels;
import org.gibbsblocks.tables.ising.StateSpec;
import org.gibbsblocks.tables.ising.ValueCodes;
import org.gibbsblocks.tables.node.Job;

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

  SiteValues(ModelSpec model, List<Field> carriedFields, Job job) {
    this.job = job;
    this.carriedFields = carriedFields;
    states = model.states();
    fixedField = SamplerSettings.FIXED_COLUMN.find(job.headers(), job.settings());
    boolean needsRing =
        model.sites().boundary() == Boundary.FIXED
            && job.get(SamplerSettings.BOUNDARY_VALUE).isEmpty();
    observedField = needsRing ? valueColumn(model, job) : Optional.empty();
    carried = new MemoryTable(new Schema(carriedFields.stream().map(Field::column).toList()));
    long bound = job.input(SamplerPorts.SITES).rowBound();
    job.run().claim(2.0 * bound, "Reading the sites table", Scene.SMALLER);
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
    codes.readOtherGroups(
        Stream.concat(fixedField.stream(), observedField.stream()).toList(), states, job);
    Coding coding = Coding.of(codes, states, job.get(SamplerSettings.POSITIVE_VALUE));
    for (int row = 0; row < rows; row++) {
      fixed[row] = coding.state(fixed[row]);
      observed[row] = coding.state(observed[row]);
    }
    if (states.isPotts()) {
      return coding.labels();
    }
    // Sites that are all held at 1 don't say what the other state is called.
    StateLabels own = states.resolve();
    boolean alike =
        Arrays.stream(coding.stateOfCode())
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

  private static Optional<Field> valueColumn(ModelSpec model, Job job) {
    Header header = job.headers().get(SamplerPorts.SITES);
    Field[] covariates =
        model.sites().covariates().stream()
            .flatMap(name -> header.find(name).stream())
            .toArray(Field[]::new);
    boolean fitted =
        job.get(SamplerSettings.VALUE_COLUMN).isEmpty() && !model.valueColumn().isEmpty();
    return (fitted ? header.find(model.valueColumn()) : Optional.<Field>empty())
        .or(() -> SamplerSettings.VALUE_COLUMN.find(job.headers(), job.settings(), covariates));
  }
}
