package org.gibbsblocks.tables.ising;

import org.gibbsblocks.tables.data.Option;

/** The neighbourhoods of a lattice. */
public enum Neighbourhood implements Option {
  FOUR(4),
  EIGHT(8);

  private final int count;

  Neighbourhood(int count) {
    this.count = count;
  }

  public int count() {
    return count;
  }

  @Override
  public String id() {
    return Integer.toString(count);
  }
}
