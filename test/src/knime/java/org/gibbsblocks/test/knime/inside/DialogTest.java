package org.gibbsblocks.test.knime.inside;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.gibbsblocks.core.ising.mcmc.SamplingMethod;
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
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.knime.core.node.NodeSettings;
import org.knime.core.node.workflow.FlowVariable;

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
      assertThat(Dialog.open(step).apply()).isEmpty();
      assertThat(step.model()).isEqualTo(defaults);
      // An empty store stands for a workflow that is older than all of the settings.
      for (Setting<?> setting : Nodes.byId(id).settings()) {
        if (!setting.about().unsaved().isEmpty()) {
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
        // The page finds no control for a field that the schema leaves out or gives no type.
        JsonNode schema =
            dialog.form().at("/schema/properties/model/properties/" + Dialog.field(setting.key()));
        assertThat(schema.has("type") || schema.has("oneOf")).as(setting.key()).isTrue();
        assertThat(dialog.isAdvanced(setting.key()))
            .as(setting.key())
            .isEqualTo(setting.about().advanced());
        if (setting instanceof ColumnSetting column) {
          String name = "Of " + column.port().name();
          List<String> offered =
              switch (column.kind()) {
                case KEY -> List.of("<row-keys>=RowID", name + "=" + name);
                case ANY, VALUE -> List.of(name + "=" + name);
                case NUMBER -> List.of();
              };
          List<String> choices = dialog.choices(column.key());
          assertThat(choices.subList(1, choices.size())).as(column.key()).isEqualTo(offered);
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
      String key = setting.key();
      boolean on = random.nextBoolean();
      if (setting instanceof ChoiceSetting<?> choice) {
        Enum<?> option = choice.options().get(random.nextInt(choice.options().size()));
        dialog.choose(key, option);
        texts.put(key, List.of(Option.idOf(option)));
      } else if (setting instanceof FlagSetting) {
        dialog.values().put(Dialog.field(key), on);
        texts.put(key, List.of(Boolean.toString(on)));
      } else if (setting instanceof OptionalWholeSetting whole) {
        dialog.number(key).put("mode", on ? "MANUAL" : "AUTOMATIC");
        texts.put(key, List.of(on ? Long.toString(whole.most()) : ""));
      }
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
          .containsExactly("<default>=Automatic: to", "<row-keys>=RowID", "from=from", "to=to");
    }
  }

  @Test
  void theGuessIsTheNodesOwnAndNotTheBestName() throws Exception {
    try (Flow flow = Flow.create()) {
      Step edges = Base.table(flow, "from,to,source", "a,b,survey");
      assertThat(Dialog.open(flow.add("sbm-vem").in("edges", edges.out())).choices("source-column"))
          .startsWith("<default>=Automatic: from");
    }
  }

  @Test
  void aColumnOfTextIsOfferedForNumbersOnlyWhereItIsTakenAlready() throws Exception {
    try (Flow flow = Flow.create()) {
      Step edges = Base.table(flow, "from,to,seen:int,note", "a,b,3,NA");
      Step vem = flow.add("sbm-vem").in("edges", edges.out());
      assertThat(Dialog.open(vem).choices("weight-column"))
          .containsExactly("<default>=Automatic", "seen=seen");
      assertThat(Dialog.open(vem.set("weight-column", "note")).choices("weight-column"))
          .contains("note=note");
    }
  }

  @Test
  void numbersThatAnNaHasTurnedIntoTextAreOffered() throws Exception {
    try (Flow flow = Flow.create()) {
      Step edges = Base.table(flow, "from,to,kg", "a,b,NA", "b,c,2.5");
      flow.run();
      assertThat(Dialog.open(flow.add("sbm-vem").in("edges", edges.out())).choices("weight-column"))
          .containsExactly("<default>=Automatic", "kg=kg");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "blocks,count",
    "max-iterations,count",
    "network,kind",
    "group-columns,name",
    "source-column,name"
  })
  void aVariableKeepsControlAfterOk(String key, String variable) throws Exception {
    try (Flow flow = Flow.create()) {
      flow.define(
          new FlowVariable("count", 3),
          new FlowVariable("kind", "directed"),
          new FlowVariable("name", "year"));
      Step.Output edges = Base.table(flow, "from,to,year", "a,b,1").out();
      Step vem = flow.add("sbm-vem").in("edges", edges).control(key, variable);
      NodeSettings controlled = vem.model();
      NodeSettings stored = vem.node().getNodeSettings().getNodeSettings("model");
      Dialog dialog = Dialog.open(vem);
      assertThat(
              dialog
                  .form()
                  .at(
                      "/persist/properties/model/properties/"
                          + Dialog.field(key)
                          + "/configPaths/0/0")
                  .asText())
          .isEqualTo(key);
      assertThat(dialog.apply()).isEmpty();
      assertThat(vem.model()).isEqualTo(controlled).isNotEqualTo(stored);
      assertThat(vem.node().getNodeSettings().getNodeSettings("model")).isEqualTo(stored);
    }
  }

  @Test
  void anAutomaticLayoutShowsTheColumnsThatItNeeds() throws Exception {
    try (Flow flow = Flow.create()) {
      Step fit =
          flow.add("ising-likelihood")
              .in("data", Base.table(flow, "Respondent,a,b", "1,0,1").out());
      Dialog dialog = Dialog.open(fit).updated();
      assertThat(dialog.isShown("item-columns")).isTrue();
      assertThat(dialog.isAdvanced("item-columns")).isFalse();
      assertThat(dialog.isShown("value-column")).isFalse();
    }
  }

  @Test
  void anOptionalNumberIsASwitchAndAFieldAndIsStoredAsOneText() throws Exception {
    try (Flow flow = Flow.create()) {
      Step vem = flow.add("sbm-vem").set("blocks", "auto");
      Dialog dialog = Dialog.open(vem);
      assertThat(dialog.control("blocks").at("/options/format").asText()).isEqualTo("valueSwitch");
      assertThat(dialog.number("blocks").get("mode").asText()).isEqualTo("AUTOMATIC");
      dialog.number("blocks").put("mode", "MANUAL").put("number", 7);
      assertThat(dialog.apply()).isEmpty();
      assertThat(vem.model().getString("blocks")).isEqualTo("7");
      dialog = Dialog.open(vem);
      assertThat(dialog.number("blocks").get("number").asInt()).isEqualTo(7);
      dialog.number("blocks").put("mode", "AUTOMATIC");
      assertThat(dialog.apply()).isEmpty();
      assertThat(vem.model().getString("blocks")).isEmpty();
    }
  }

  @Test
  void aBadVariableLeavesTheOtherControlsAlone() throws Exception {
    try (Flow flow = Flow.create()) {
      Step vem = flow.add("sbm-vem").set("seed", "7");
      vem.in("edges", Base.table(flow, "from,to", "a,b").out());
      flow.define(new FlowVariable("value", "plenty"));
      vem.control("blocks", "value");
      vem.control("law", "value");
      assertThat(Dialog.open(vem).values().get("seed").asInt()).isEqualTo(7);
    }
  }

  @Test
  void aPatternIsStoredAsTheColumnsThatItMatches() throws Exception {
    try (Flow flow = Flow.create()) {
      Step fit =
          flow.add("ising-likelihood").in("data", Base.table(flow, "Q1,Age,Q2", "0,31,1").out());
      Dialog dialog = Dialog.open(fit);
      ObjectNode filter = (ObjectNode) dialog.values().get("itemColumns");
      filter.put("mode", "WILDCARD").withObject("/patternFilter").put("pattern", "Q*");
      assertThat(dialog.apply()).isEmpty();
      assertThat(fit.model().getStringArray("item-columns")).containsExactly("Q1", "Q2");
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
      assertThat(
              dialog
                  .form()
                  .at("/schema/properties/model/properties/method")
                  .findValuesAsText("title"))
          .contains("Swendsen-Wang");
      dialog.choose("method", SamplingMethod.SWENDSEN_WANG);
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
