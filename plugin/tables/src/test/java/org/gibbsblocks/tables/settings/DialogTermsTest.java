package org.gibbsblocks.tables.settings;

import static org.assertj.core.api.Assertions.assertThat;

import org.gibbsblocks.tables.Nodes;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DialogTermsTest {
  private final DialogTerms terms = new DialogTerms(Nodes.byId("ising-likelihood").settings());

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          The setting draws (Simulated samples) is bad. | The setting "Simulated samples" (draws) is bad.
          The setting spins (Coding of the states (spins)) is bad. | The setting "Coding of the states (spins)" (spins) is bad.
          Name it in group-columns (a model each). | Name it in "Group columns" (group-columns) (a model each).
          The column "value-column" has $1 rows. | The column "value-column" has $1 rows.
          """)
  void givesTitlesAndLeavesTheUsersTextAndPlainWords(String message, String expected) {
    assertThat(terms.of(message)).isEqualTo(expected);
  }
}
