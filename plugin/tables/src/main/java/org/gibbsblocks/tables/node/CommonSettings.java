package org.gibbsblocks.tables.node;

import java.util.List;
import java.util.Optional;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.input.MissingValues;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.ColumnKind;
import org.gibbsblocks.tables.settings.ColumnListSetting;
import org.gibbsblocks.tables.settings.Condition;
import org.gibbsblocks.tables.settings.Section;
import org.gibbsblocks.tables.settings.TextSetting;
import org.gibbsblocks.tables.settings.WholeSetting;

/** Settings that mean the same in every node that has them. */
public final class CommonSettings {
  public static final WholeSetting SEED =
      new WholeSetting(
          About.of(
                  "seed",
                  "Random seed",
                  "The same input, settings and seed give the same result with any number of threads and any heap.")
              .asAdvanced(),
          1L,
          Long.MIN_VALUE,
          Long.MAX_VALUE);

  public static final WholeSetting SAMPLES =
      new WholeSetting(
          About.of("samples", "Number of samples", "How many samples to draw."),
          1L,
          1,
          1_000_000_000);

  public static final WholeSetting FIRST_SAMPLE =
      new WholeSetting(
          About.of(
                  "first-sample",
                  "First sample",
                  "The number of the first sample. A sample depends only on the seed and its number,"
                      + " so vary this to share one study between loop iterations or machines.")
              .asAdvanced(),
          1L,
          1,
          1_000_000_000);

  public static final Section SAMPLING = Section.of("Samples", SAMPLES, FIRST_SAMPLE, SEED);

  public static final ChoiceSetting<OnFailure> ON_FAILURE =
      new ChoiceSetting<>(
          About.of(
                  "on-failure",
                  "If the work fails",
                  "With fail, the node stops. With missing it goes on: the group that failed, or the whole"
                      + " input where there are no groups, has no results, and Status in the summary, or a warning, says why.")
              .asAdvanced(),
          OnFailure.class);

  public enum OnFailure implements Option.Labelled {
    FAIL,
    MISSING;

    @Override
    public String label() {
      return this == FAIL ? "Stop the node" : "Go on with missing results";
    }
  }

  private CommonSettings() {}

  static Section section(NodeInfo node) {
    return Section.of("Groups and failures", groupColumns(node), ON_FAILURE)
        .and(missingValues(node).stream().toList());
  }

  static ColumnListSetting groupColumns(NodeInfo node) {
    return new ColumnListSetting(
        About.of(
                "group-columns",
                "Group columns",
                "Repeats the work for each group of rows. The columns are kept in the outputs and"
                    + " matched by name across the inputs; an input without them serves every"
                    + " group.")
            .asAdvanced()
            .onlyIf(hasAnyOf(node.inPorts())),
        node.inPorts(),
        ColumnKind.ANY);
  }

  /** For a node with an input of observations. */
  public static Optional<TextSetting> missingValues(NodeInfo node) {
    About about =
        About.of(
                MissingValues.KEY,
                "Codes for missing values",
                "Values that stand for no value, with commas between them, such as -9999, 99. The"
                    + " word none says that no other value is such a code, whatever it looks like.")
            .asAdvanced()
            .whenEmpty("empty cells and NA");
    List<InPort> ports = node.inPorts().stream().filter(InPort::observed).toList();
    return ports.isEmpty()
        ? Optional.empty()
        : Optional.of(new TextSetting(about.onlyIf(hasAnyOf(ports)), ""));
  }

  private static Condition hasAnyOf(List<InPort> ports) {
    return ports.stream().allMatch(InPort::optional)
        ? ports.stream().map(Condition::connected).reduce(Condition::or).orElse(Condition.always())
        : Condition.always();
  }
}
