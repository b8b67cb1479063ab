package org.gibbsblocks.tables.ising.likelihood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gibbsblocks.tables.ising.likelihood.Tables.on;
import static org.gibbsblocks.tables.ising.likelihood.Tables.set;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the node says of probabilities that it leaves empty. */
class UnknownProbabilitiesTest {
  @Test
  void aQuestionnaireNamesItsRespondentsAndSpeaksOfNoMap() {
    List<String> answers = new ArrayList<>(Tables.survey(60, 18, 5, 1));
    for (int row : new int[] {7, 30}) {
      answers.set(row, row % 5 + ",".repeat(17));
    }
    assertThat(set(on(answers), "layout=items penalty=ridge").run().report().warnings())
        .anyMatch(text -> text.endsWith("no Conditional probability (Sample 7 and 30)."))
        .anyMatch(text -> text.startsWith("The items are too many for exact marginals"))
        .noneMatch(text -> text.contains("patch") || text.contains("wide"));
  }
}
