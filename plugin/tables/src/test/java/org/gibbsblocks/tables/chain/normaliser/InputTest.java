package org.gibbsblocks.tables.chain.normaliser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.Trial.Ran;
import org.gibbsblocks.tables.chain.ChainSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputTest {
  private static void assertRefused(Trial trial, String... parts) {
    assertThatThrownBy(trial::run).isInstanceOf(Refusal.class).hasMessageContainingAll(parts);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ,,a,2,         | repeats the entry of row 1
          ,,a,NaN,       | missing
          ,,b,high,      | is not a number
          ,,b,Infinity,  | cannot be +Infinity
          ,,,1,          | missing
          6,,b,1,        | position 6 is outside the chain, which runs from 1 to 5
          0,,b,1,        | position 0 is outside
          2.5,,b,1,      | not a whole number
          1,a,b,1,       | would stand at position 0
          2,a,b,1,2      | would stand at position 0
          ,a,b,1,0       | not a whole number from 1 to 23
          ,a,b,1,24      | not a whole number from 1 to 23
          ,,b,1,2        | a lag needs a Previous state
          ,NA,b,1,2      | a lag needs a Previous state
          """)
  void aBadPotentialIsNamedByItsRow(String row, String problem) {
    assertRefused(
        Chains.of(5, Chains.POTENTIALS + ",Lag", ",,a,1,", row),
        "potentials table, row 2",
        problem);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          s,2,7   | "7" is not a state of the chain, whose states are "0", "1"
          s,1,1   | repeats the sequence and position of row 1
          s,6,1   | position 6 is outside the chain
          s,,1    | missing
          ,2,1    | missing
          """)
  void aBadObservationIsNamedByItsRow(String row, String problem) {
    Trial trial =
        Chains.paper(5)
            .table(ChainNormaliserNode.SEQUENCES, "Sequence,Position,State", "s,1,0", row);
    assertRefused(trial, "sequences table, row 2", problem);
  }

  @Test
  void otherBadTablesAndSettings() {
    assertRefused(Chains.of(5, Chains.PROBABILITIES, ",a,a,-0.1"), "row 1", "not negative");
    assertRefused(Chains.of(5, Chains.POTENTIALS), "no rows");
    assertRefused(Chains.of(5, "State,To,Weight", "a,b,1"), "previous-state-column");
    assertRefused(Chains.of(5, "State,x,y", "a,1,2"), "no Potential column");
    assertRefused(Chains.unbounded(Chains.POTENTIALS, ",,a,1"), "length", "is needed");
    assertRefused(Chains.paper(5).set("positions", "4-6"), "position 6 is outside");
    assertRefused(Chains.of(5, Chains.POTENTIALS, ",,a,1e308"), "no number can hold");
    assertThatThrownBy(Chains.unbounded("State,Potential", "a,1")::configure)
        .hasMessageContaining("length");
  }

  @ParameterizedTest
  @ValueSource(strings = {"5-2", "1,000", "1.5", "two", "1-", "1e99", "1--2-3"})
  void badPositionsAreRefusedBeforeExecution(String positions) {
    assertThatThrownBy(Chains.paper(5).set("positions", positions)::configure)
        .hasMessageContaining("setting positions");
  }

  @Test
  void positionsAreReadAsPeopleTypeThem() {
    Trial trial = Chains.of(2000, Chains.POTENTIALS, ",,a,1").set("first-position", "-5");
    assertThat(
            trial
                .set("positions", "1e3; 7..8 2 to 3, -5--4, 3:4")
                .run()
                .texts("marginals", "Position"))
        .containsExactly("-5", "-4", "2", "3", "4", "7", "8", "1000");
    assertThat(trial.set("positions", "All").run().table("marginals").rowBound()).isEqualTo(2000);
  }

  @Test
  void aChainWithoutAPathSaysWhereTheLastOneEnds() {
    assertRefused(
        Chains.of(1_000_000_000_000L, Chains.WEIGHTS, ",a,b,1", ",b,c,1"),
        "the last one ends at position 3 ");
    assertRefused(
        Chains.of(1_000_000_000_000L, Chains.POTENTIALS, "123456789012,,a,-Infinity"),
        "the last one ends at position 123456789011 ");
    assertRefused(
        Chains.of(7, Chains.PROBABILITIES, ",a,b,1", ",b,a,1").set("cyclic", "true"),
        "ends at position 7 and cannot close the ring");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "note,POTENTIAL,state,previous_state;x, 0.7 ,1.0,1;,,,;y,1,1,;z,0,0,",
        "from,to,log weight;NA,0,0;NA,1,1;1,1,0.7",
        "From,To,Weight;0,0,1;0,1,1;1,0,1;1,1,2.0137527074704766;,1,2.718281828459045",
        "Prev,State,Potential,Lag;,0,0,0;,1,1,1;1,1,0.7,"
      })
  void thePapersChainAsOthersTypeIt(String table) {
    assertThat(Chains.of(10, table.split(";")).run().figure("Log Z"))
        .isCloseTo(Chains.paper(10).run().figure("Log Z"), within(1e-12));
  }

  @Test
  void sourceIsThePreviousStateOnlyBesideTarget() {
    assertThat(Chains.of(2, "State,Potential,Source", "a,1,survey").run().figure("States"))
        .isEqualTo(1);
    assertThat(Chains.of(2, "Target,Potential,Source", "a,1,b").run().figure("States"))
        .isEqualTo(2);
  }

  @Test
  void statesThatLookAlikeStayApartAndArePointedOut() {
    Ran ran = Chains.of(2, "State,Potential", "dry,1", "Dry.,2", "Aa,0", "AA,0").run();
    assertThat(ran.figure("States")).isEqualTo(4);
    assertThat(ran.report().warnings()).singleElement().asString().contains("\"Dry.\" and \"dry\"");
  }

  @Test
  void withoutALengthTheChainSpansItsPositions() {
    Trial years = Chains.unbounded("Year,State,Potential", "2003,wet,1", "2001,dry,1");
    assertThat(years.run().texts("marginals", "Position"))
        .containsExactly("2001", "2001", "2002", "2002", "2003", "2003");
    assertThat(years.set("first-position", "1999").run().figure("Length")).isEqualTo(5);
    assertThat(Chains.unbounded(Chains.POTENTIALS, "1,,a,0", ",a,b,1").run().report().warnings())
        .singleElement()
        .asString()
        .contains("Set length");
  }

  @Test
  void theTransitionsOutputDescribesAChain() {
    Ran first = Chains.paper(6).run();
    List<String> lines = new ArrayList<>(first.lines("transitions"));
    assertThat(again(lines).figure("Length")).isEqualTo(6);
    lines.add("1,,0,," + first.numbers("marginals", "Probability")[0] + ",");
    lines.add("1,,1,," + first.numbers("marginals", "Probability")[1] + ",");
    assertThat(again(lines).figure("Log Z")).isCloseTo(0, within(1e-14));
    assertThat(again(lines).figure("Entropy")).isCloseTo(first.figure("Entropy"), within(1e-13));
  }

  private static Ran again(List<String> lines) {
    return Chains.unbounded(lines.toArray(String[]::new))
        .set("potential-column", "Forward probability")
        .run();
  }

  @Test
  void aStartingLawThatOmitsAStateIsPointedOut() {
    Ran ran = Chains.of(3, Chains.WEIGHTS, "1,,a,1", ",a,b,1", ",b,a,1").run();
    assertThat(ran.report().warnings()).singleElement().asString().contains("at position 1 keep");
  }

  @Test
  void eachGroupIsAChainOfItsOwn() {
    Ran ran =
        Trial.of(new ChainNormaliserNode())
            .table(
                ChainSettings.POTENTIALS,
                "Site,State,Potential",
                "x,a,1",
                "y,a,-Inf",
                "z,a,0",
                "z,b,0")
            .table(ChainNormaliserNode.SEQUENCES, "Position,State", "1,a", "3,a")
            .set("group-columns", "Site")
            .set("on-failure", "missing")
            .threads(2)
            .run();
    assertThat(ran.numbers("summary", "Log Z")[0]).isCloseTo(3, within(1e-14));
    assertThat(ran.texts("summary", "Status").get(1)).contains("no allowed path");
    assertThat(ran.numbers("scores", "Log prefix probability"))
        .containsExactly(new double[] {0, 0, Math.log(0.5), Math.log(0.25)}, within(1e-14));
  }

  @Test
  void noSequencesGiveNoScores() {
    Ran ran = Chains.paper(3).table(ChainNormaliserNode.SEQUENCES, "Sequence,Position,State").run();
    assertThat(ran.table("scores").rowBound()).isZero();
  }

  @Test
  void yesAndNoAreStatesInAnyCase() {
    Trial.Ran ran =
        Chains.of(10, Chains.POTENTIALS, ",,No,0", ",,yes,1", ",YES,Yes,0.7")
            .table(ChainNormaliserNode.SEQUENCES, "Position,State", "1,NO")
            .run();

    assertThat(ran.figure("Log Z")).isEqualTo(Chains.paper(10).run().figure("Log Z"));
    assertThat(ran.texts("scores", "State")).containsExactly("No");
  }

  @Test
  void aStartingLawLeavesTheLengthToTheSequences() {
    Trial.Ran ran =
        Chains.unbounded(Chains.POTENTIALS, "1,,a,1", ",a,b,0.5")
            .table(ChainNormaliserNode.SEQUENCES, "Position,State", "1,a", "4,b")
            .run();

    assertThat(ran.figure("Length")).isEqualTo(4);
  }

  @Test
  void aLagLongerThanTheChainJoinsNothing() {
    Trial.Ran ran = Chains.of(3, Chains.POTENTIALS + ",Lag", ",a,b,1,20", ",c,d,1,20").run();

    assertThat(ran.figure("Z")).isEqualTo(64);
  }
}
