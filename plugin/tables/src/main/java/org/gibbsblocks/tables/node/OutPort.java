package org.gibbsblocks.tables.node;

/**
 * An output port. Its name is also its file on the command line.
 *
 * @param optional whether a KNIME node has the port only once the user adds it
 */
public record OutPort(String name, String help, boolean optional) {
  private static final String SUMMARY = "summary";

  public OutPort(String name, String help) {
    this(name, help, false);
  }

  /** Listed after the ports that are always there. The node writes to it like to any other. */
  public static OutPort optional(String name, String help) {
    return new OutPort(name, help, true);
  }

  /** The port that gets a Status column, and whose one row becomes flow variables. */
  public static OutPort summary(String help) {
    return new OutPort(SUMMARY, help);
  }

  public boolean isSummary() {
    return name.equals(SUMMARY);
  }
}
