package org.gibbsblocks.tables.input;

/** An input port. Its name is also its option on the command line. */
public record InPort(String name, boolean optional, String help) {
  public static InPort required(String name, String help) {
    return new InPort(name, false, help);
  }

  public static InPort optional(String name, String help) {
    return new InPort(name, true, help);
  }
}
