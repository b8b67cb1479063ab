package org.gibbsblocks.test.knime.inside;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.gibbsblocks.tables.Nodes;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.ColumnListSetting;
import org.gibbsblocks.tables.settings.FlagSetting;
import org.gibbsblocks.tables.settings.OptionalRealSetting;
import org.gibbsblocks.tables.settings.OptionalWholeSetting;
import org.gibbsblocks.tables.settings.RealSetting;
import org.gibbsblocks.tables.settings.Setting;
import org.gibbsblocks.tables.settings.WholeSetting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.knime.core.node.workflow.FlowVariable;
import org.knime.core.node.workflow.VariableType;

class VariablesTest {
  private static final String NODES = "org.gibbsblocks.test.knime.inside.DialogTest#nodes";

  @ParameterizedTest
  @MethodSource(NODES)
  void everySettingFollowsAVariableAndRefusesABadValue(String id) throws Exception {
    for (Setting<?> setting : Nodes.byId(id).settings()) {
      try (Flow flow = Flow.create()) {
        Step step = flow.add(id);
        Step.Output table = Base.table(flow, "Any", "x").out();
        for (InPort port : Nodes.byId(id).info().inPorts()) {
          step.in(port.name(), table);
        }
        String key = setting.key();
        FlowVariable good = good(setting);
        flow.define(good);
        step.control(key, "value");
        String stored =
            setting instanceof ColumnListSetting
                ? String.join(",", step.model().getStringArray(key))
                : step.model().getEntry(key).toStringValue();
        assertThat(stored).as(key).isEqualTo(good.getValueAsString());

        Optional<FlowVariable> bad = bad(setting);
        if (bad.isPresent()) {
          flow.define(bad.get());
          assertThat(step.node().getNodeContainerState().isIdle()).as(key).isTrue();
          assertThat(step.message()).contains("\" (" + key + ") must be ");
        }
      }
    }
  }

  /** Not the default, where there is another value. */
  private static FlowVariable good(Setting<?> setting) {
    if (setting instanceof ChoiceSetting<?> choice) {
      return new FlowVariable(
          "value", Option.idOf(choice.options().get(choice.options().size() - 1)));
    } else if (setting instanceof WholeSetting whole) {
      return whole(whole.defaultValue() == whole.most() ? whole.least() : whole.most());
    } else if (setting instanceof OptionalWholeSetting whole) {
      return whole(whole.most());
    } else if (setting instanceof RealSetting real) {
      return new FlowVariable(
          "value", real.defaultValue() == real.most() ? real.least() : real.most());
    } else if (setting instanceof OptionalRealSetting real) {
      return new FlowVariable("value", real.most());
    } else if (setting instanceof FlagSetting flag) {
      return new FlowVariable("value", VariableType.BooleanType.INSTANCE, !flag.defaultValue());
    }
    return new FlowVariable("value", "Any");
  }

  private static Optional<FlowVariable> bad(Setting<?> setting) {
    if (setting instanceof WholeSetting whole) {
      return whole.least() == Long.MIN_VALUE
          ? Optional.empty()
          : Optional.of(whole(whole.least() - 1));
    } else if (setting instanceof RealSetting) {
      return Optional.of(new FlowVariable("value", Double.NaN));
    }
    boolean checked =
        setting instanceof ChoiceSetting<?>
            || setting instanceof OptionalWholeSetting
            || setting instanceof OptionalRealSetting;
    return checked ? Optional.of(new FlowVariable("value", "plenty")) : Optional.empty();
  }

  private static FlowVariable whole(long value) {
    return new FlowVariable("value", VariableType.LongType.INSTANCE, value);
  }

  @Test
  void theSummarysFiguresAreVariablesThatTheNextNodeCanUse() throws Exception {
    try (Flow flow = Flow.create()) {
      Step.Output potentials = Base.paperChain(flow).out();
      Step first = flow.add("chain-normaliser").set("length", "10").in("potentials", potentials);
      assertThat(first.variables()).containsKeys("Log Z", "Length", "Method");
      Step next =
          flow.add("chain-sampler").in("potentials", potentials).in(0, first.variablesOut());
      next.control("length", "Length");
      flow.run();

      Sheet summary = first.out("summary").sheet();
      assertThat(first.variables().get("Log Z").getDoubleValue())
          .isEqualTo(summary.number("Log Z", 0));
      assertThat(first.variables().get("Method").getStringValue())
          .isEqualTo(summary.column("Method").get(0));
      assertThat(next.out("sequences").table().size()).isEqualTo(10);
    }
  }

  @Test
  void aMissingFigureHidesAnEarlierNodesVariable() throws Exception {
    try (Flow flow = Flow.create()) {
      Step.Output potentials = Base.paperChain(flow).out();
      Step first = flow.add("chain-normaliser").set("length", "10").in("potentials", potentials);
      Step overflowing =
          flow.add("chain-normaliser").set("length", "1000").in("potentials", potentials);
      overflowing.in(0, first.variablesOut());
      flow.run();
      assertThat(first.variables().get("Z").getDoubleValue()).isFinite();
      assertThat(overflowing.variables().get("Z").getDoubleValue()).isNaN();
    }
  }
}
