package org.gibbsblocks.tables.read;

import org.gibbsblocks.core.run.Run;

/** Claims memory for the names of nodes as they come: how many there are is not known before. */
public final class KeyBudget {
  private static final int KEYS_A_CLAIM = 1 << 10;

  private final Run run;
  private final String work;
  private final String remedy;
  private long covered;

  public KeyBudget(Run run, String work, String remedy) {
    this.run = run;
    this.work = work;
    this.remedy = remedy;
  }

  public void cover(int keys) {
    for (; covered < keys; covered += KEYS_A_CLAIM) {
      run.claim((double) KEYS_A_CLAIM * KeyIndex.BYTES_PER_KEY, work, remedy);
    }
  }
}
