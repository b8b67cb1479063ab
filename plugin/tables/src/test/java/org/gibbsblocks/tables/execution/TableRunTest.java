package org.gibbsblocks.tables.execution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.node.Outputs;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.node.TableNode;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.FlagSetting;
import org.gibbsblocks.tables.settings.Section;
import org.gibbsblocks.tables.settings.Settings;
import org.gibbsblocks.tables.settings.WholeSetting;
import org.gibbsblocks.tables.view.Panel;
import org.junit.jupiter.api.Test;

/** Groups, settings and column guesses, on a node that adds up a column. */
class TableRunTest {
  private static final InPort DATA = InPort.required("data", "");
  private static final InPort OFFSET = InPort.optional("offset", "");
  private static final OutPort SUMMARY = OutPort.summary("");
  private static final ColumnSetting VALUE =
      ColumnSetting.guessed(About.of("value-column", "Value", ""), DATA, "Value", "amount", "x");
  private static final FlagSetting SCALED =
      new FlagSetting(About.of("scaled", "Scaled", ""), false);
  private static final WholeSetting FACTOR =
      new WholeSetting(About.of("factor", "Factor", "").onlyIf(SCALED.isOn()), 1L, 1, 1000);

  private static final class Adder implements TableNode {
    @Override
    public NodeInfo info() {
      return new NodeInfo(
          "adder", "Adder", "", "", List.of(), List.of(DATA, OFFSET), List.of(SUMMARY), "");
    }

    @Override
    public List<Section> ownSections() {
      return List.of(Section.of("Test", VALUE, SCALED, FACTOR));
    }

    @Override
    public Map<OutPort, Schema> configure(Headers headers, Settings settings) {
      new ColumnRoles(headers.get(DATA), settings).get(VALUE);
      return Map.of(SUMMARY, Schema.of(Column.real("Total")));
    }

    @Override
    public Result compute(Job job) {
      DoubleStream.Builder values = DoubleStream.builder();
      Field value = job.roles(DATA).get(VALUE);
      job.input(DATA).forEach(job.run(), row -> values.add(value.finite(row)));
      job.find(OFFSET)
          .ifPresent(
              input ->
                  input.forEach(job.run(), row -> values.add(input.header().field(0).finite(row))));
      double total = values.build().sum() * job.get(FACTOR);
      if (total == 0) {
        job.warn("Nothing adds up.");
      }
      return new Result() {
        @Override
        public void write(Outputs outputs, Run run) {
          outputs.writer(SUMMARY).real(total).endRow();
        }

        @Override
        public List<Panel> panels() {
          return List.of();
        }
      };
    }
  }

  private static Trial adding(String... data) {
    return Trial.of(new Adder()).table(DATA, data);
  }

  @Test
  void groupsComeInKeyOrderAndMatchAcrossPortsInAnySpelling() {
    Trial trial =
        adding("my site,year,x", "b,10,1", "a,9.0,2", ",,", "a,10,3", "a,9,4")
            .table(OFFSET, "My_Site,by", "a,100")
            .set("group-columns", "my site", "year");
    assertThat(trial.run().lines("summary"))
        .containsExactly(
            "my site,year,Total,Status,Column roles",
            "a,9,106,OK,data: Value = x",
            "a,10,103,OK,data: Value = x",
            "b,10,1,OK,data: Value = x");
  }

  @Test
  void aPortWithoutTheGroupColumnsServesEveryGroup() {
    Trial trial = adding("g,x", "a,1", "b,2").table(OFFSET, "by", "10").set("group-columns", "g");
    assertThat(trial.run().numbers("summary", "Total")).containsExactly(11, 12);
  }

  @Test
  void manyGroupsOnManyThreadsKeepTheirOrderAndWarnOnce() {
    String rows =
        IntStream.range(0, 300).mapToObj(i -> i + "," + i % 100).collect(Collectors.joining("\n"));
    Trial.Ran ran = adding("g,x", rows).set("group-columns", "g").threads(4).run();
    assertThat(ran.numbers("summary", "Total"))
        .containsExactly(IntStream.range(0, 300).mapToDouble(i -> i % 100).toArray());
    assertThat(ran.report().warnings()).containsExactly("In 3 groups: Nothing adds up.");
  }

  @Test
  void aFailureNamesItsGroupAndRowOrBecomesAStatus() {
    Trial trial = adding("g,x", "a,1", "b,oops").set("group-columns", "g");
    assertThatThrownBy(trial::run)
        .hasMessageStartingWith(
            "In the group g = b: The data table, row 2, column \"x\": \"oops\" is not a number");
    Trial.Ran ran = trial.set("on-failure", "missing").run();
    assertThat(ran.texts("summary", "Total")).containsExactly("1", "");
    assertThat(ran.texts("summary", "Status").get(1)).contains("row 2");
    assertThat(ran.report().warnings()).containsExactly("1 of 2 groups failed; Status says why.");
  }

  @Test
  void aGroupColumnMustExistAndNotHideAnOutput() {
    assertThatThrownBy(adding("x", "1").set("group-columns", "g")::configure)
        .hasMessageContaining("no input has");
  }

  @Test
  void aGroupColumnGivesWayToAnOutputColumnOfItsName() {
    Trial.Ran ran = adding("total,x", "a,1").set("group-columns", "total").run();
    assertThat(ran.texts("summary", "total (group)")).containsExactly("a");
    assertThat(ran.figure("Total")).isEqualTo(1);
  }

  @Test
  void theOwnNameWinsAndTwoSynonymsAreAmbiguous() {
    assertThat(adding("x, VALUE ", "1,2").run().figure("Total")).isEqualTo(2);
    assertThatThrownBy(adding("x,amount", "1,2")::configure).hasMessageContaining("value-column");
    assertThat(adding("x,amount", "1,2").set("value-column", "Amount").run().figure("Total"))
        .isEqualTo(2);
  }

  @Test
  void aSettingThatDoesNotApplyHasNoEffectAndOneThatDoesIsChecked() {
    Trial trial = adding("x", "2").set("factor", "1e3");
    assertThat(trial.run().figure("Total")).isEqualTo(2);
    assertThat(trial.configure().settings().idle()).containsExactly(FACTOR);
    assertThat(trial.set("scaled", "yes").run().figure("Total")).isEqualTo(2000);
    assertThatThrownBy(trial.set("factor", "1001")::configure)
        .hasMessageContaining("from 1 to 1000");
  }
}
