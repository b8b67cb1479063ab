package org.gibbsblocks.tables.node;

/** An output port. Its name is also its file on the command line. */
public record OutPort(String name, String help) {
  private static final String SUMMARY = "summary";

  /** The port that gets a Status column, and whose one row becomes flow variables. */
  public static OutPort summary(String help) {
    return new OutPort(SUMMARY, help);
  }

  public boolean isSummary() {
    return name.equals(SUMMARY);
  }
}
