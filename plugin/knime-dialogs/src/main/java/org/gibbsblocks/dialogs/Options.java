package org.gibbsblocks.dialogs;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.settings.ChoiceSetting;

/**
 * The options of a choice, as a switch where they are few and short, and else as a drop-down list.
 */
record Options(ChoiceSetting<?> choice) {
  /** In letters, what a switch has in KNIME's side panel at its default width. */
  private static final int WIDTH = 52;

  private static final int PADDING = 4;

  /** The label of the switch's position at which the node chooses a number. */
  static String automatic(String meaning) {
    String label = "Automatic: " + meaning;
    return !meaning.isEmpty() && fit(Stream.of(label, "Manual")) ? label : "Automatic";
  }

  boolean fitSideBySide() {
    return fit(choice.options().stream().map(this::brief));
  }

  private static boolean fit(Stream<String> labels) {
    return labels.mapToInt(label -> label.length() + PADDING).sum() <= WIDTH;
  }

  String source(String type) {
    return choice.options().stream()
        .map(
            option ->
                "@Label("
                    + JavaText.literal(fitSideBySide() ? brief(option) : label(option))
                    + ") "
                    + option.name())
        .collect(Collectors.joining(", ", "enum " + type + " { ", " }"));
  }

  private String label(Enum<?> option) {
    return Option.idOf(option).equals("auto") ? "Automatic" : choice.label(option);
  }

  /** Without the explanation after a colon, which the help repeats. */
  private String brief(Enum<?> option) {
    return label(option).replaceFirst(": .*", "");
  }
}
