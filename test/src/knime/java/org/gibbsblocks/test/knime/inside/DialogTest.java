package org.gibbsblocks.test.knime.inside;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.gibbsblocks.tables.Nodes;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.FlagSetting;
import org.gibbsblocks.tables.settings.OptionalWholeSetting;
import org.gibbsblocks.tables.settings.Setting;
import org.gibbsblocks.tables.settings.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.knime.core.node.NodeSettings;

class DialogTest {
  static Stream<String> nodes() {
    return Nodes.all().stream().map(node -> node.info().id());
  }

  @ParameterizedTest
  @MethodSource("nodes")
  void okOnAFreshDialogStoresTheNodesOwnDefaults(String id) throws Exception {
    try (Flow flow = Flow.create()) {
      Step step = flow.add(id);
      NodeSettings defaults = step.model();
      // An empty store stands for a workflow that is older than all of the settings.
      for (Setting<?> setting : Nodes.byId(id).settings()) {
        if (!setting.about().unsaved().isEmpty()) {
          assertThat(Dialog.open(step).values().get(Dialog.field(setting.key())).asText())
              .isEqualTo(defaults.getString(setting.key()));
          defaults.addString(setting.key(), setting.about().unsaved());
        }
      }
      step.edit(model -> List.copyOf(model.keySet()).forEach(key -> model.removeConfig(key)));
      assertThat(Dialog.open(step).apply()).isEmpty();
      assertThat(step.node().getNodeSettings().getNodeSettings("model")).isEqualTo(defaults);
    }
  }

  @ParameterizedTest
  @MethodSource("nodes")
  void columnsComeFromTheRightPortAndAdvancedSettingsAreSetApart(String id) throws Exception {
    NodeDefinition node = Nodes.byId(id);
    try (Flow flow = Flow.create()) {
      Step step = flow.add(id);
      for (InPort port : node.info().inPorts()) {
        step.in(port.name(), Base.table(flow, "Of " + port.name(), "x").out());
      }
      Dialog dialog = Dialog.open(step);
      for (Setting<?> setting : node.settings()) {
        assertThat(dialog.isAdvanced(setting.key()))
            .as(setting.key())
            .isEqualTo(setting.about().advanced());
        if (setting instanceof ColumnSetting column) {
          String name = "Of " + column.port().name();
          assertThat(dialog.choices(column.key())).hasSize(2).endsWith(name + "=" + name);
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("nodes")
  void exactlyTheSettingsThatApplyAreShown(String id) throws Exception {
    NodeDefinition node = Nodes.byId(id);
    List<InPort> ports = node.info().inPorts();
    Random random = new Random(1);
    for (int subset = 0; subset < 1 << ports.size(); subset++) {
      try (Flow flow = Flow.create()) {
        Step step = flow.add(id);
        // Some ports have no columns yet, as behind a reader that has not run.
        Step.Output known = Base.table(flow, "Any", "x").out();
        Step.Output unknown = Base.add(flow, "preproc.groupby.GroupByNodeFactory").out();
        Set<InPort> connected = new HashSet<>();
        for (int port = 0; port < ports.size(); port++) {
          if ((subset >> port & 1) == 1) {
            connected.add(ports.get(port));
            step.in(port + 1, random.nextBoolean() ? known : unknown);
          }
        }
        Dialog dialog = Dialog.open(step);
        for (int trial = 0; trial < 50; trial++) {
          Map<String, List<String>> texts = fillIn(dialog, node, random);
          Settings settings = Settings.of(node.settings(), texts, connected);
          for (Setting<?> setting : node.settings()) {
            assertThat(dialog.isShown(setting.key()))
                .as("%s with %s and ports %d", setting.key(), texts, subset)
                .isEqualTo(setting.about().applies().holds(settings));
          }
        }
      }
    }
  }

  /** Gives random values to all that a condition can depend on. */
  private static Map<String, List<String>> fillIn(
      Dialog dialog, NodeDefinition node, Random random) {
    Map<String, List<String>> texts = new HashMap<>();
    for (Setting<?> setting : node.settings()) {
      String field = Dialog.field(setting.key());
      if (setting instanceof ChoiceSetting<?> choice) {
        dialog
            .values()
            .put(field, Option.idOf(choice.options().get(random.nextInt(choice.options().size()))));
      } else if (setting instanceof FlagSetting) {
        dialog.values().put(field, random.nextBoolean());
      } else if (setting instanceof OptionalWholeSetting whole) {
        dialog
            .values()
            .put(field, List.of("", "auto", Long.toString(whole.most())).get(random.nextInt(3)));
      } else {
        continue;
      }
      texts.put(setting.key(), List.of(dialog.values().get(field).asText()));
    }
    return texts;
  }

  @Test
  void theFirstChoiceOfAColumnSaysWhatIsGuessed() throws Exception {
    try (Flow flow = Flow.create()) {
      Dialog dialog =
          Dialog.open(flow.add("sbm-vem").in("edges", Base.table(flow, "from,to", "a,b").out()));
      assertThat(dialog.values().get("targetColumn").asText()).isEqualTo("<default>");
      assertThat(dialog.choices("target-column"))
          .containsExactly("<default>=(guessed: to)", "from=from", "to=to");
    }
  }

  @Test
  void noGuessIsShownWhereTheNodeMayMakeAnother() throws Exception {
    try (Flow flow = Flow.create()) {
      Step edges = Base.table(flow, "from,to,source", "a,b,survey");
      assertThat(Dialog.open(flow.add("sbm-vem").in("edges", edges.out())).choices("source-column"))
          .startsWith("<default>=(automatic)");
    }
  }

  @Test
  void anImportedExampleShowsTheFormForItsDataBeforeItHasRun() throws Exception {
    Path example = Application.ROOT.resolve("examples/questionnaire-network.knwf");
    try (Flow flow = Flow.importFrom(example)) {
      assertThat(flow.step("CSV Reader").out().spec()).isNull();
      Dialog dialog = Dialog.open(flow.step("Ising Exact Likelihood"));
      assertThat(dialog.isShown("layout")).isTrue();
      assertThat(dialog.isShown("rows")).isFalse();
    }
  }

  @Test
  void choicesAreShownInWordsAndStoredByTheirNames() throws Exception {
    try (Flow flow = Flow.create()) {
      Step step = flow.add("ising-sampler");
      Dialog dialog = Dialog.open(step);
      assertThat(dialog.choices("method")).contains("swendsen-wang=Swendsen-Wang");
      dialog.values().put("method", "swendsen-wang");
      assertThat(dialog.apply()).isEmpty();
      assertThat(step.model().getString("method")).isEqualTo("swendsen-wang");
    }
  }

  @Test
  void aValueOutOfRangeIsRefusedWhenOkIsPressed() throws Exception {
    try (Flow flow = Flow.create()) {
      Step step = flow.add("ising-sampler");
      Dialog dialog = Dialog.open(step);
      dialog.values().put("samples", 0);
      assertThat(dialog.apply()).contains("samples", "from 1 to");
      assertThat(step.model().getLong("samples")).isEqualTo(1);
    }
  }
}
