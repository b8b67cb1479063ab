package org.gibbsblocks.tables.ising.sitetable;

import java.util.Optional;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.ising.sites.LatticeAxis;
import org.gibbsblocks.tables.node.Job;

/**
 * The smallest distances between the rows, and between the columns, of all groups together. They
 * are infinite without groups.
 */
public record SharedSteps(double row, double column) {
  public static SharedSteps of(Optional<Field> row, Optional<Field> column, Job job) {
    return new SharedSteps(step(row, job), step(column, job));
  }

  private static double step(Optional<Field> coordinate, Job job) {
    return LatticeAxis.smallestGap(
        coordinate.stream()
            .flatMapToDouble(
                field ->
                    job.rowsWithEachValue(field).stream()
                        .mapToDouble(row -> field.cell(row).number()))
            .filter(Double::isFinite)
            .toArray());
  }
}
