package org.gibbsblocks.tables.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.gibbsblocks.tables.Nodes;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.junit.jupiter.api.Test;

class SectionsTest {
  /** KNIME hides a section by one condition, whether or not it shows the advanced settings. */
  @Test
  void noHeadingStandsAboveNothingWhileTheAdvancedSettingsAreHidden() {
    Random random = new Random(1);
    for (NodeDefinition node : Nodes.all()) {
      for (int trial = 0; trial < 200; trial++) {
        Settings settings = any(node, random);
        for (Section section : node.sections()) {
          List<About> applying =
              section.settings().stream()
                  .map(Setting::about)
                  .filter(about -> about.applies().holds(settings))
                  .toList();
          if (!section.advanced() && !applying.isEmpty()) {
            assertThat(applying)
                .as("%s: %s", node.info().id(), section.title())
                .anyMatch(about -> !about.advanced());
          }
        }
      }
    }
  }

  @Test
  void anOptionalNumberStartsWithinItsRange() {
    for (NodeDefinition node : Nodes.all()) {
      for (Setting<?> setting : node.settings()) {
        String suggested = setting.about().suggested();
        if (!suggested.isEmpty()) {
          assertThat(setting.parse(List.of(suggested))).isNotEqualTo(setting.defaultValue());
        }
      }
    }
  }

  private static Settings any(NodeDefinition node, Random random) {
    Map<String, List<String>> texts = new HashMap<>();
    for (Setting<?> setting : node.settings()) {
      if (setting instanceof ChoiceSetting<?> choice) {
        int option = random.nextInt(choice.options().size());
        texts.put(setting.key(), List.of(Option.idOf(choice.options().get(option))));
      } else if (setting instanceof FlagSetting) {
        texts.put(setting.key(), List.of(Boolean.toString(random.nextBoolean())));
      } else if (setting instanceof OptionalWholeSetting whole && random.nextBoolean()) {
        texts.put(setting.key(), List.of(Long.toString(whole.most())));
      }
    }
    Set<InPort> connected =
        node.info().inPorts().stream()
            .filter(port -> !port.optional() || random.nextBoolean())
            .collect(Collectors.toSet());
    return Settings.of(node.settings(), texts, connected);
  }
}
