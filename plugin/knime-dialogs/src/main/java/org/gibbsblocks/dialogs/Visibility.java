package org.gibbsblocks.dialogs;

import java.util.stream.Collectors;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.settings.Condition;
import org.gibbsblocks.tables.settings.Setting;

/** Translates a condition into the source of a KNIME predicate on a dialog called "form". */
record Visibility(NodeDefinition node) {
  /** Where a setting applies, and the automatic choices have a use for it. */
  String of(Setting<?> setting) {
    Condition applies = setting.about().applies();
    String unneeded =
        "form.getString(UnneededValue.class).matchesPattern(\" " + setting.key() + " \")";
    return applies.equals(Condition.always())
        ? of(applies)
        : and(of(applies), unneeded + ".negate()");
  }

  private String of(Condition condition) {
    if (condition instanceof Condition.Chosen chosen) {
      String options =
          chosen.setting().options().stream()
              .filter(option -> chosen.ids().contains(Option.idOf(option)))
              .map(option -> JavaText.className(chosen.setting().key()) + "Option." + option.name())
              .collect(Collectors.joining(", "));
      boolean byDefault = chosen.ids().contains(Option.idOf(chosen.setting().defaultValue()));
      return onceShown(
          chosen.setting(), read("Enum", chosen.setting(), "isOneOf(" + options + ")"), byDefault);
    }
    if (condition instanceof Condition.Checked checked) {
      String test = read("Boolean", checked.setting(), "isTrue()");
      return onceShown(checked.setting(), test, checked.setting().defaultValue());
    }
    if (condition instanceof Condition.Given given) {
      String manual = JavaText.className(given.setting().key()) + "Mode.MANUAL";
      String test = read("Enum", given.setting(), "isOneOf(" + manual + ")");
      return onceShown(given.setting(), test, false);
    }
    if (condition instanceof Condition.Connected connected) {
      int port = node.info().inPorts().indexOf(connected.port());
      return "form.getConstant(input -> DialogInputs.of(NODE).has(" + port + "))";
    }
    if (condition instanceof Condition.Not not) {
      return of(not.condition()) + ".negate()";
    }
    return ((Condition.All) condition)
        .conditions().stream().map(this::of).reduce(Visibility::and).orElse("form.always()");
  }

  /** A hidden setting counts as having its default, whatever its control still holds. */
  private String onceShown(Setting<?> setting, String test, boolean byDefault) {
    // A node may declare its own copy of a shared setting, with another condition.
    Condition applies =
        node.settings().stream()
            .filter(declared -> declared.key().equals(setting.key()))
            .findFirst()
            .orElseThrow(() -> new IllegalStateException("Undeclared setting " + setting.key()))
            .about()
            .applies();
    if (applies.equals(Condition.always())) {
      return test;
    }
    return byDefault ? or(test, of(applies.negate())) : and(test, of(applies));
  }

  private static String read(String type, Setting<?> setting, String test) {
    return "form.get" + type + "(" + JavaText.className(setting.key()) + "Value.class)." + test;
  }

  private static String and(String first, String second) {
    return first + ".and(" + second + ")";
  }

  private static String or(String first, String second) {
    return first + ".or(" + second + ")";
  }
}
