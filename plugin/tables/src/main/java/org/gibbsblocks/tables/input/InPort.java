package org.gibbsblocks.tables.input;

/**
 * An input port. Its name is also its option on the command line, and all that identifies it: nodes
 * that share a reader can each declare its ports with their own help.
 *
 * @param observed whether it takes observations, in which a code may stand for no value
 */
public record InPort(String name, boolean optional, String help, boolean observed) {
  public InPort ofObservations() {
    return new InPort(name, optional, help, true);
  }

  public static InPort required(String name, String help) {
    return new InPort(name, false, help, false);
  }

  public static InPort optional(String name, String help) {
    return new InPort(name, true, help, false);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof InPort port && name.equals(port.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }
}
