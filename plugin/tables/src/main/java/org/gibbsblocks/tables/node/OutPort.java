package org.gibbsblocks.tables.node;

import java.util.List;
import java.util.stream.Stream;

/**
 * An output port. Its name is also its file on the command line, and all that identifies it.
 *
 * @param optional whether a KNIME node has the port only once the user adds it
 */
public record OutPort(String name, String help, boolean optional, List<ColumnHelp> columns) {
  private static final String SUMMARY = "summary";

  /** What some columns mean. {@code names} has commas between them. */
  public record ColumnHelp(String names, String meaning) {
    @Override
    public String toString() {
      return names + ": " + meaning;
    }
  }

  public OutPort(String name, String help) {
    this(name, help, false, List.of());
  }

  /** Listed after the ports that are always there. The node writes to it like to any other. */
  public static OutPort optional(String name, String help) {
    return new OutPort(name, help, true, List.of());
  }

  /** The port that gets a Status column, and whose one row becomes flow variables. */
  public static OutPort summary(String help) {
    return new OutPort(SUMMARY, help);
  }

  /** Explains columns in KNIME's description of the node, the command's help and the manual. */
  public OutPort column(String names, String meaning) {
    return new OutPort(
        name,
        help,
        optional,
        Stream.concat(columns.stream(), Stream.of(new ColumnHelp(names, meaning))).toList());
  }

  public boolean isSummary() {
    return name.equals(SUMMARY);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof OutPort port && name.equals(port.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }
}
