package org.gibbsblocks.core.ising.fit;

import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.gibbsblocks.core.ising.model.WeightedSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class ArgumentsTest {
  @Test
  void whatDoesNotMatchTheFamilyIsRejected() {
    Study pair = Study.items(2);
    Cohort cohort = pair.cohort(Study.typed("01"));
    List<Executable> calls =
        List.of(
            () -> pair.cohort(Study.typed("010")),
            () -> pair.cohort(Study.typed("02")),
            () -> new Cohort(pair.family(), cohort.samples(), new long[] {-1}, pair.fixed, k -> ""),
            () -> pair.pooled(List.of()),
            () -> ModelEvaluation.of(cohort, new double[] {0, 0, Double.NaN}),
            () -> Study.items(2).coupling("a second edge", WeightedSet.of(1)).family());

    calls.forEach(call -> assertThrows(IllegalArgumentException.class, call));
  }
}
