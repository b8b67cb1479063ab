package org.gibbsblocks.tables.chain.normaliser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.Trial.Ran;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.view.Intervals;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The sequences a, b, b and b, (gap), a in the forms that people bring. */
class SequenceFormsTest {
  private static Trial scoring(String table) {
    return Chains.unbounded(
            Chains.PROBABILITIES,
            "1,,a,0.4",
            "1,,b,0.6",
            ",a,a,0.75",
            ",a,b,0.25",
            ",b,a,0.5",
            ",b,b,0.5")
        .table(ChainNormaliserNode.SEQUENCES, table.split(";"));
  }

  private static void assertScores(Ran ran) {
    assertThat(ran.numbers("scores", "Position")).containsExactly(1, 2, 3, 1, 3);
    assertThat(
            Arrays.stream(ran.numbers("scores", "Log prefix probability")).map(Math::exp).toArray())
        .containsExactly(new double[] {0.4, 0.1, 0.05, 0.6, 0.375}, within(1e-14));
  }

  /**
   * The long one has the least probability in all, 0.4 x 0.75^5, but the most for each position.
   */
  @Test
  void theViewRanksSequencesByTheirProbabilityForEachObservedPosition() {
    String view =
        scoring("id,t1,t2,t3,t4,t5,t6;steady,a,a,a,a,a,a;gapped,b,,a,,,;odd,a,b,,,,")
            .run()
            .report()
            .view()
            .json();
    assertThat(view)
        .containsSubsequence(
            "Unusual sequences", "odd", "-1.15129", "gapped", "-0.49041", "steady", "-0.39245");
  }

  @Test
  void theViewNamesImpossibleSequencesAndKeepsTheLeastProbableOfMany() {
    UnusualSequences unusual = new UnusualSequences();
    IntStream.range(1, 150).forEach(k -> unusual.add("s" + k, -k, 2));
    unusual.add("last", Double.NEGATIVE_INFINITY, 2);
    Intervals chart = (Intervals) unusual.panel().orElseThrow();
    assertThat(chart.note()).contains("100 least probable of 150", "chain: 1.");
    assertThat(chart.estimates())
        .extracting(Intervals.Estimate::name)
        .startsWith("last (impossible)", "s149")
        .endsWith("s51");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Sequence,Position,State;2,3,a;1,1,a;1,2,b;1,3,b;2,1,b",
        "Patient,Day,Weather;1,1,a;1,2,b;1,3,b;2,1,b;2,2,.;2,3,a",
        "Id,State;1,a;2,b;1,b;2,NA;1,b;2,a",
        "id,t1,t2,t3;1,a,b,b;2,b,,a",
        "t0,t1,t2;a,b,b;b,*,a",
        "Row names,Age,2001,2002,2003;x,31,a,b,b;y,32,b,-,a",
        "V2,V3,V4;a,b,b;b,,a",
        "y2000,y2010,y2005;a,b,b;b,a,",
        "id,Nov.93,Dec.93,Jan.94,male;1,a,b,b,no;2,b,,a,yes",
        "id,Mon,Tue,Wed;1,a,b,b;2,b,,a",
        "1+First(State),3+First(State),2+First(State),Count;a,b,b,4;b,a,,2"
      })
  void allGiveTheSameScores(String table) {
    assertScores(scoring(table).run());
  }

  @Test
  void aCodeForNoValueIsAGapOnceItIsNamed() {
    Trial trial = scoring("t1,t2,t3;a,b,b;b,-99,a");
    assertThatThrownBy(trial::run).hasMessageContainingAll("row 2", "\"t2\"", "missing-values");
    assertScores(trial.set("missing-values", "-99").run());
  }

  @Test
  void aFrequencyIsCopiedToTheScores() {
    assertThat(scoring("t1,t2,Freq;a,b,4;b,,2").run().numbers("scores", "Frequency"))
        .containsExactly(4, 4, 2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "baseline,week1,week2;a,b,b;b,,a",
        "job1,job2,pay1,pay2;a,b,1,2",
        "Date,Weather;May 1,a;May 2,b;May 3,b"
      })
  void columnsThatCanBeReadInTwoWaysStopTheNode(String table) {
    assertThatThrownBy(scoring(table)::run).hasMessageContaining("sequence-state-columns");
  }

  @Test
  void listedColumnsSettleIt() {
    assertScores(
        scoring("baseline,week1,week2;a,b,b;b,,a")
            .set("sequence-state-columns", "baseline", "week1", "week2")
            .run());
  }

  @Test
  void yearsInTheNamesArePositionsWhereTheChainHasThem() {
    Ran ran =
        Chains.unbounded("Year,State,Potential", "2001,a,1", "2005,b,1")
            .table(ChainNormaliserNode.SEQUENCES, "2003,2004", "a,b")
            .run();
    assertThat(ran.numbers("scores", "Position")).containsExactly(2003, 2004);
  }

  @Test
  void theScoresKeepTheTypesOfTheSequences() {
    Schema keys =
        Schema.of(Column.integer("Sequence"), Column.integer("Position"), Column.integer("State"));
    MemoryTable sequences = new MemoryTable(keys);
    sequences.add(new Cell[] {Cells.whole(7), Cells.whole(1), Cells.whole(0)});
    Ran ran = Chains.paper(3).table(ChainNormaliserNode.SEQUENCES, sequences).run();
    assertThat(ran.table("scores").schema().columns())
        .startsWith(keys.columns().toArray(Column[]::new));
  }
}
