package org.gibbsblocks.core.run;

/**
 * Work that cannot be done as asked: bad input, a size past a limit, an estimate that does not
 * exist. The message is shown as it is, so it names the cause and the remedy in the user's words.
 */
public class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public Refusal(String message) {
    super(message);
  }
}
