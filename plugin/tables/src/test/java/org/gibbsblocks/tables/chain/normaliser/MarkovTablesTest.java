package org.gibbsblocks.tables.chain.normaliser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.Trial.Ran;
import org.gibbsblocks.tables.chain.ChainSettings;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.data.Schema;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Markov chains as people write them down. */
class MarkovTablesTest {
  /** From a to a 0.75 and from b to a 0.5, so a has 0.5, 0.625 and 0.65625. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          probabilities | From,To,Probability;a,a,0.75;a,b,0.25;b,a,0.5;b,b,0.5
          probabilities | From,To,p;a,a,0.75;a,b,0.25;b,a,0.5;b,b,0.5
          probabilities | From,To,Value;a,a,0.75;a,b,0.25;b,a,0.5;b,b,0.5
          probabilities | State,Next state,Percent;a,a,75;a,b,25;b,a,50;b,b,50
          probabilities | From,To,Probability;a,a,75%;a,b,25%;b,a,50%;b,b,50%
          probabilities | From,To,State,Count,Probability;a,a,NY,1,0.75;a,b,NY,1,0.25;b,a,NY,1,0.5;b,b,NY,1,0.5
          probabilities | Position,From,To,Prob;1,-,a,0.5;1,.,b,0.5;,a,a,0.75;,a,b,0.25;,b,a,0.5;,b,b,0.5
          counts | From,To,Count;a,a,3;a,b,1;b,a,7;b,b,7
          counts | From,To,n;a,a,3;a,b,1;b,a,7;b,b,7
          log-probabilities | From,To,Log probability;a,a,-0.28768207245178;a,b,-1.38629436111989;b,a,-0.693147180559945;b,b,-0.693147180559945
          probabilities | Row names,a,b;a,0.75,0.25;b,0.5,0.5
          probabilities | State,b,a;a,25,75;b,50,50
          probabilities | a,b;0.75,0.25;0.5,0.5
          counts | From,a,b;b,12,12;a,30,10
          """)
  void oneChainInManyForms(String scale, String table) {
    Ran ran = Chains.of(3, table.split(";")).run();
    assertThat(ran.texts("summary", "Scale")).containsExactly(scale);
    assertThat(ran.numbers("marginals", "Probability"))
        .containsExactly(new double[] {0.5, 0.5, 0.625, 0.375, 0.65625, 0.34375}, within(1e-13));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          out of "b" add up to 0.6, not 1 | From,To,Probability;a,b,1;b,a,0.5;b,b,0.1
          out of "b" add up to 0.9, not 1 | From,To,Probability;a,b,1;b,a,0.5;b,b,0.4
          out of "b" add up to 0.998, not 1 | From,To,Probability;a,b,1;b,a,0.501;b,b,0.497
          out of "b" add up to 60, not 100 | From,To,Percent;a,b,100;b,a,50;b,b,10
          out of "b" add up to 0, | From,To,Probability;a,a,0.5;a,b,0.5
          out of "b" add up to 0, | From,To,Count;a,a,5;a,b,5
          out of "b" add up to 0, | From,To,Log prob;a,a,-0.69;a,b,-0.69
          out of "b" add up to 0, | From,a,b;a,0.5,0.5
          out of "b" add up to 0. | From,a,b;a,20,5;b,0,0
          swap the previous | From,a,b;a,0.9,0.5;b,0.1,0.5
          out of "b" at position 3 add up to 0, | t,From,To,Probability;1,,a,1;2,a,b,1;3,a,a,1
          at position 1 add up to 0.8 | t,From,To,Probability;1,,a,0.5;1,,b,0.3;,a,b,1;,b,a,1
          give them Position 1 | From,To,Probability;,a,0.3;,b,0.7;a,b,1;b,a,1
          at position 2 are multiplied | t,From,To,Probability;,a,b,1;,b,a,1;2,a,a,1
          another lag | Lag,From,To,Probability;1,a,b,1;1,b,a,1;2,a,a,1;2,b,b,1
          out of "b" then "b" add up to 0, | Earlier states,From,To,Probability;a,a,b,1;a,b,b,1
          Say which with the setting scale | From,a,b;a,2,1;b,1,0
          "NaN" among numbered states | From,To,Weight;1,2,1;2,NaN,1
          """)
  void whatIsNoMarkovChainStopsTheNode(String problem, String table) {
    assertThatThrownBy(Chains.of(3, table.split(";"))::run)
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(problem);
  }

  @Test
  void asWeightsTheSameRowsMakeAGibbsChain() {
    Trial trial = Chains.of(2, "From,To,Probability", "a,b,1", "b,a,0.5", "b,b,0.1");
    assertThat(trial.set("scale", "weights").run().figure("Z")).isCloseTo(1.6, within(1e-14));
  }

  @Test
  void roundingDoesNotAddUpAlongTheChain() {
    Ran ran =
        Chains.of(
                1000,
                "From,a,b,c,d",
                "a,.33,.33,.33,",
                "b,.33,.33,.33,",
                "c,.33,.33,.33,",
                "d,,,,1")
            .set("positions", "1000")
            .run();
    assertThat(ran.numbers("marginals", "Probability"))
        .containsExactly(new double[] {0.25, 0.25, 0.25, 0.25}, within(1e-12));
  }

  @Test
  void aStartingLawNeedNotListItsZeros() {
    Ran ran = Chains.of(2, Chains.PROBABILITIES, "1,,a,1", ",a,b,1", ",b,a,1").run();
    assertThat(ran.numbers("marginals", "Probability")).containsExactly(1, 0, 0, 1);
    assertThat(ran.report().warnings()).isEmpty();
  }

  @Test
  void aStateThatCannotBeReachedNeedsNoRow() {
    Ran ran =
        Chains.unbounded(
                Chains.PROBABILITIES, "1,,a,1", "2,a,b,0.4", "2,a,c,0.6", "3,b,d,1", "3,c,d,1")
            .run();
    assertThat(ran.figure("Log Z")).isZero();
  }

  @Test
  void singleStatesStillForbid() {
    Ran ran = Chains.of(2, Chains.PROBABILITIES, "2,,a,0", ",a,b,1", ",b,a,0.5", ",b,b,0.5").run();
    assertThat(ran.figure("Z")).isCloseTo(1.5, within(1e-14));
  }

  @Test
  void aColumnThatIsChosenAndHoldsNoLawsHoldsPotentials() {
    Ran ran =
        Chains.of(10, "From,To,J", ",0,0", ",1,1", "1,1,0.7").set("potential-column", "J").run();
    assertThat(ran.figure("Log Z")).isEqualTo(Chains.paper(10).run().figure("Log Z"));
  }

  @Test
  void aMatrixMayHaveItsRowNamesInTheRowIds() {
    MemoryTable matrix = new MemoryTable(Schema.of(Column.real("1"), Column.real("2")));
    matrix.add(1, "2", new Cell[] {Cells.real(0.5), Cells.real(0.5)});
    matrix.add(2, "1", new Cell[] {Cells.real(0.75), Cells.real(0.25)});
    Ran ran =
        Trial.of(new ChainNormaliserNode())
            .table(ChainSettings.POTENTIALS, matrix)
            .set("length", "2")
            .run();
    assertThat(ran.numbers("marginals", "Probability")).containsExactly(0.5, 0.5, 0.625, 0.375);
    assertThat(ran.table("marginals").schema().column(1).type()).isEqualTo(ColumnType.INT);
  }

  @Test
  void aFullTableDependsOnAllOfTheLastStates() {
    // A potential of 1 for each "a > 1", b, b: of the 16 sequences, 4 have one.
    Ran ran = Chains.of(4, "Earlier states,From,To,Potential", "\"a > 1\",b,b,1").run();
    assertThat(ran.figure("Z")).isCloseTo(12 + 4 * Math.E, within(1e-13));
  }
}
